/**
 * The names and ECO codes of openings. They are the work of the contributors of
 * <a href="https://github.com/lichess-org/chess-openings">lichess-org/chess-openings</a>, under CC0, and are loaded from
 * the jar when one is first asked for.
 */
@NullMarked
package dev.sissa.chess.opening;

import org.jspecify.annotations.NullMarked;
