package dev.sissa.chess.perft;

import static dev.sissa.chess.internal.Bitboards.RANK_8;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.hasSeveral;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.EnPassant;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.Sliders;
import dev.sissa.chess.internal.Targets;

/** Some of our moves, whose replies are counted by playing them. */
final class PlayedMoves {
    // Sets of promotion pieces, with a bit for each piece's code.
    private static final int KNIGHT = 1 << MoveCode.KNIGHT;
    private static final int BISHOP = 1 << MoveCode.BISHOP;
    private static final int ROOK = 1 << MoveCode.ROOK;
    private static final int QUEEN = 1 << MoveCode.QUEEN;

    /** The to-squares of each of the {@link #movers}. The other entries are left over from earlier boards. */
    private final long[] targets = new long[64];

    private long movers;

    void clear() {
        movers = 0;
    }

    /** Takes the moves of a piece that has none here yet. */
    void add(int from, long squares) {
        targets[from & 63] = squares;
        movers |= bit(from);
    }

    /** Counts the replies to these moves, and to our captures en passant. */
    int countReplies(Board board) {
        int count = 0;
        for (long pieces = movers; pieces != 0; pieces = withoutFirst(pieces)) {
            int from = first(pieces);
            for (long rest = targets[from & 63]; rest != 0; rest = withoutFirst(rest)) {
                count += Targets.promotes(board, from)
                        ? repliesToPromotions(board, from, first(rest))
                        : replies(board, MoveCode.of(from, first(rest)));
            }
        }
        for (long rest = EnPassant.capturers(board, board.ourKing()); rest != 0; rest = withoutFirst(rest)) {
            count += replies(board, MoveCode.of(first(rest), first(board.enPassant())));
        }
        return count;
    }

    /** New pieces that do not trouble their king all leave the same replies, so only one of those is played. */
    private static int repliesToPromotions(Board board, int from, int to) {
        int troubling = troublingPieces(board, from, to);
        int harmless = (KNIGHT | BISHOP | ROOK | QUEEN) & ~troubling;
        int count = harmless == 0 ? 0 : bitCount(harmless) * replies(board, MoveCode.of(from, to, first(harmless)));
        for (long rest = troubling; rest != 0; rest = withoutFirst(rest)) {
            count += replies(board, MoveCode.of(from, to, first(rest)));
        }
        return count;
    }

    /** The new pieces that might give check, take a move from their king or pin a piece. */
    private static int troublingPieces(Board board, int from, int to) {
        int king = board.theirKing();
        long occupied = board.occupied() ^ bit(from);
        long castlingRank = board.theirCastlingRooks() == 0 ? 0 : RANK_8;
        long sensitive = bit(king) | (Attacks.king(king) & ~board.them) | castlingRank;
        long mayPinTo = hasSeveral(Attacks.between(king, to) & occupied) ? 0 : bit(king);
        boolean knight = (Attacks.knight(to) & sensitive) != 0;
        boolean diagonal = ((Sliders.diagonal(to, occupied) & sensitive) | (Attacks.diagonals(to) & mayPinTo)) != 0;
        boolean straight = ((Sliders.straight(to, occupied) & sensitive) | (Attacks.straights(to) & mayPinTo)) != 0;
        return (knight ? KNIGHT : 0) | (diagonal ? BISHOP | QUEEN : 0) | (straight ? ROOK | QUEEN : 0);
    }

    private static int replies(Board board, int move) {
        return MoveCounter.count(board.play(move));
    }
}
