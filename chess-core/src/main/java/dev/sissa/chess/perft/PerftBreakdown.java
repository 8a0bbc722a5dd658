package dev.sissa.chess.perft;

import dev.sissa.chess.ChessValue;

/**
 * The leaves of a perft, sorted by the move that led to each, as the published tables sort them.
 *
 * @param leaves all leaves
 * @param captures those after a capture, en passant included
 * @param enPassant those after an en passant capture
 * @param castles those after castling
 * @param promotions those after a promotion
 * @param checks those in check, mates included
 * @param checkmates those in checkmate
 */
public record PerftBreakdown(
        long leaves, long captures, long enPassant, long castles, long promotions, long checks, long checkmates)
        implements ChessValue {}
