/**
 * A client for chess engines that speak UCI. Start at {@link dev.sissa.chess.engine.UciEngine}.
 *
 * <p>The hidden package {@code process} runs the program and moves its lines. Here those lines become typed options,
 * search lines and results, in which every move has been checked.
 */
@NullMarked
package dev.sissa.chess.engine;

import org.jspecify.annotations.NullMarked;
