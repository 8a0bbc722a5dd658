package dev.sissa.chess.perft;

import static dev.sissa.chess.internal.Bitboards.RANK_8;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.hasSeveral;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.EnPassant;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.Sliders;
import dev.sissa.chess.internal.Targets;

/** Some of our moves, whose replies are counted by playing them. */
final class PlayedMoves {
    // The from-squares, and the to-squares of each. The other entries are left over from earlier boards.
    private long movers;
    private final long[] targets = new long[64];

    void clear() {
        movers = 0;
    }

    /** Takes the moves of a piece that has none here yet. */
    void add(int from, long squares) {
        targets[from & 63] = squares;
        movers |= bit(from);
    }

    /** Counts the replies to these moves, and to our captures en passant. */
    int countReplies(Board board, int ourKing) {
        int count = 0;
        for (long pieces = movers; pieces != 0; pieces = withoutFirst(pieces)) {
            int from = first(pieces);
            for (long rest = targets[from & 63]; rest != 0; rest = withoutFirst(rest)) {
                count += Targets.promotes(board, from)
                        ? repliesToPromotions(board, from, first(rest))
                        : replies(board, MoveCode.of(from, first(rest)));
            }
        }
        for (long rest = EnPassant.capturers(board, ourKing); rest != 0; rest = withoutFirst(rest)) {
            count += replies(board, MoveCode.of(first(rest), first(board.enPassant())));
        }
        return count;
    }

    /** Plays only one of the new pieces that trouble their king alike: by checks, by pins or by taking moves from it. */
    private static int repliesToPromotions(Board board, int from, int to) {
        int king = board.theirKing();
        long occupied = board.occupied() ^ bit(from);
        long castlingRank = board.theirCastlingRooks() == 0 ? 0 : RANK_8;
        long sensitive = bit(king) | (Attacks.king(king) & ~board.them) | castlingRank;
        long mayPinTo = hasSeveral(Attacks.between(king, to) & occupied) ? 0 : bit(king);
        boolean byLeap = (Attacks.knight(to) & sensitive) != 0;
        boolean byDiagonal = ((Sliders.diagonal(to, occupied) & sensitive) | (Attacks.diagonals(to) & mayPinTo)) != 0;
        boolean byStraight = ((Sliders.straight(to, occupied) & sensitive) | (Attacks.straights(to) & mayPinTo)) != 0;

        int bishop = replies(board, MoveCode.of(from, to, MoveCode.BISHOP));
        int rook = byDiagonal || byStraight ? replies(board, MoveCode.of(from, to, MoveCode.ROOK)) : bishop;
        boolean byBoth = byDiagonal && byStraight;
        int queen = byBoth ? replies(board, MoveCode.of(from, to, MoveCode.QUEEN)) : byDiagonal ? bishop : rook;
        int harmless = byDiagonal ? rook : bishop;
        int knight = byBoth || byLeap ? replies(board, MoveCode.of(from, to, MoveCode.KNIGHT)) : harmless;
        return bishop + rook + queen + knight;
    }

    private static int replies(Board board, int move) {
        return MoveCounter.count(board.play(move));
    }
}
