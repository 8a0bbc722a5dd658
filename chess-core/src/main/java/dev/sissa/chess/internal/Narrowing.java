package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.contains;

/**
 * Older rules for pawns, each of which only takes moves away from the modern ones.
 *
 * @param enPassant whether a pawn may capture en passant
 * @param passing whether a pawn may make its double step across a square that an enemy pawn attacks
 * @param underpromotion whether a pawn may become anything but a queen
 */
public record Narrowing(boolean enPassant, boolean passing, boolean underpromotion) {
    public static final Narrowing NONE = new Narrowing(true, true, true);

    public boolean isNone() {
        return enPassant && passing && underpromotion;
    }

    /** Whether a move that is legal today is legal here too. */
    public boolean allows(Board board, int move) {
        return !forbidsEnPassant(board, move) && !forbidsPassing(board, move) && !forbidsPromotion(move);
    }

    public boolean forbidsEnPassant(Board board, int move) {
        return !enPassant && board.isEnPassant(move);
    }

    public boolean forbidsPassing(Board board, int move) {
        int from = MoveCode.from(move);
        return !passing
                && contains(board.pawns, from)
                && MoveCode.to(move) == from + 16
                && contains(Attacks.ofTheirPawns(board.pawns & board.them), from + 8);
    }

    public boolean forbidsPromotion(int move) {
        int promotion = MoveCode.promotion(move);
        return !underpromotion && promotion != MoveCode.NO_PROMOTION && promotion != MoveCode.QUEEN;
    }

    /** As {@link MoveLister#list}, without the moves that these rules forbid. */
    public int list(Board board, short[] moves, int start) {
        int end = MoveLister.list(board, moves, start);
        if (isNone()) {
            return end;
        }
        int kept = start;
        for (int i = start; i < end; i++) {
            if (allows(board, moves[i])) {
                moves[kept++] = moves[i];
            }
        }
        return kept;
    }

    public boolean hasMove(Board board) {
        return isNone() ? MoveCounter.hasMove(board) : list(board, new short[MoveLister.capacity(board)], 0) != 0;
    }

    /** As {@link Board#normalized}: the en passant square stays only if these rules allow the capture. */
    public Board normalized(Board board) {
        return enPassant ? board.normalized() : board.withoutEnPassant();
    }
}
