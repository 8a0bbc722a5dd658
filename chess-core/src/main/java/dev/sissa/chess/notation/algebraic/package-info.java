/**
 * Algebraic notation. {@code AlgebraicReader} turns text into a {@code WrittenMove}, which finds itself on the board;
 * {@code AlgebraicWriter} goes the other way, and both take their letters from {@code PieceLetters}. Not exported.
 */
@NullMarked
package dev.sissa.chess.notation.algebraic;

import org.jspecify.annotations.NullMarked;
