package dev.sissa.chess.perft;

import static dev.sissa.chess.internal.Bitboards.FLIP;
import static dev.sissa.chess.internal.Bitboards.allIfContains;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.flip;
import static dev.sissa.chess.internal.Bitboards.hasSeveral;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Castling;
import dev.sissa.chess.internal.Threats;

/** Counts their castlings that answer a table of our moves. */
final class CastlingReplies {
    private CastlingReplies() {}

    static int count(Board board, MoveTable moves, int theirKing) {
        int count = 0;
        for (long rest = flip(board.theirCastlingRooks()); rest != 0; rest = withoutFirst(rest)) {
            // Castling takes the king and the rook as they see them.
            int king = theirKing ^ FLIP;
            int rook = first(rest);
            long clearance = flip(Castling.clearance(king, rook));
            // Capturing a piece of theirs that is in the way only puts one of ours there.
            if ((clearance & board.them) == 0) {
                long path = flip(Castling.kingPath(king, rook));
                count += count(board, moves, path, clearance | flip(bit(rook)), flip(Castling.behind(rook)));
            }
        }
        return count;
    }

    /**
     * Counts the moves after which we attack no square of the king's path, have no piece on the barred squares, and have
     * no rook or queen behind their rook.
     */
    private static int count(Board board, MoveTable moves, long path, long barred, long behind) {
        long obstacles = board.us & (barred | (behind & board.straightSliders));
        long leapers = (Attacks.ofTheirPawns(path) & board.pawns)
                | (Attacks.ofKnights(path) & board.knights)
                | (Attacks.ofKings(path) & board.kings());
        long mustLeave = obstacles | (leapers & board.us);
        if (mustLeave != 0) {
            return hasSeveral(mustLeave) ? 0 : singly(board, moves, mustLeave, path, barred, behind);
        }
        long involved = 0;
        long blocks = ~barred;
        for (long squares = path; squares != 0; squares = withoutFirst(squares)) {
            int square = first(squares);
            for (long rest = Threats.slidersAimedAt(board, square) & board.us; rest != 0; rest = withoutFirst(rest)) {
                long between = Attacks.between(square, first(rest));
                long shields = between & board.occupied();
                if (shields == 0) {
                    involved |= Long.lowestOneBit(rest);
                    blocks &= between;
                } else if (!hasSeveral(shields)) {
                    involved |= shields;
                }
            }
        }
        return singly(board, moves, involved, path, barred, behind)
                + together(board, moves, moves.movers & ~involved, blocks, path, behind);
    }

    /** Counts for the pieces whose leaving matters. */
    private static int singly(Board board, MoveTable moves, long pieces, long path, long barred, long behind) {
        int count = 0;
        for (long rest = pieces & moves.movers; rest != 0; rest = withoutFirst(rest)) {
            int from = first(rest);
            long safe = moves.targets(from) & ~barred & ~(behind & allIfContains(board.straightSliders, from));
            for (long squares = path; squares != 0 && safe != 0; squares = withoutFirst(squares)) {
                safe &= KingReplies.leavingSafe(board, from, first(squares));
            }
            count += bitCount(safe);
        }
        return count;
    }

    /** Counts for the other pieces, which must go to one of the given squares and not attack the path from there. */
    private static int together(Board board, MoveTable moves, long pieces, long to, long path, long behind) {
        if ((to & moves.targets) == 0) {
            return 0;
        }
        long bishopsTo = to & ~Threats.ofSliders(path, 0, board.occupied());
        long rooksTo = to & ~Threats.ofSliders(0, path, board.occupied()) & ~behind;
        return moves.countOfPawns(pieces, to & ~Attacks.ofTheirPawns(path))
                + moves.countOfPieces(pieces & board.knights, to & ~Attacks.ofKnights(path))
                + moves.countOfPieces(pieces & board.bishops(), bishopsTo)
                + moves.countOfPieces(pieces & board.rooks(), rooksTo)
                + moves.countOfPieces(pieces & board.queens(), bishopsTo & rooksTo)
                + moves.countOfPieces(pieces & board.kings(), to & ~Attacks.ofKings(path));
    }
}
