package dev.sissa.chess.perft;

import static dev.sissa.chess.internal.Bitboards.allIfContains;
import static dev.sissa.chess.internal.Bitboards.contains;

import dev.sissa.chess.internal.Board;

/** Selects moves of ours by their squares. Its owner fills it anew for each board. */
final class MoveMask {
    /** Every move from these squares is selected. */
    long from;

    // For each kind of piece, its moves to these squares are selected. A queen is both kinds of slider.
    long pawnsTo;
    long knightsTo;
    long diagonalSlidersTo;
    long straightSlidersTo;
    long kingTo;

    /** The to-squares that are selected for the kind of piece that stands on a square. */
    long to(Board board, int piece) {
        if (contains(board.diagonalSliders | board.straightSliders, piece)) {
            return (allIfContains(board.diagonalSliders, piece) & diagonalSlidersTo)
                    | (allIfContains(board.straightSliders, piece) & straightSlidersTo);
        }
        if (contains(board.pawns, piece)) {
            return pawnsTo;
        }
        return contains(board.knights, piece) ? knightsTo : kingTo;
    }
}
