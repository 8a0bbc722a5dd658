/**
 * Tells what a position means without a search: its {@link dev.sissa.chess.tactics.Material}, its
 * {@link dev.sissa.chess.tactics.PawnStructure}, and the exchanges, pins and forks that
 * {@link dev.sissa.chess.tactics.Tactics} finds.
 */
@NullMarked
package dev.sissa.chess.tactics;

import org.jspecify.annotations.NullMarked;
