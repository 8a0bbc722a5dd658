package dev.sissa.chess.perft;

import static dev.sissa.chess.internal.Bitboards.ALL;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.flip;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Castling;
import dev.sissa.chess.internal.Sliders;
import dev.sissa.chess.internal.Threats;

/**
 * Counts the replies of their king to a table of our moves. Most moves leave the king the replies that it has now. Only
 * those that might change our attacks on its zone, the squares that it could step to or castle across, are counted singly.
 */
final class KingReplies {
    /** The path of a castling that is impossible whatever we attack. */
    private static final long NO_CASTLING = ALL;

    /** The moves that might change the number of replies. */
    private final MoveMask relevant = new MoveMask();

    private long neighbours;
    private long kingsidePath;
    private long queensidePath;

    /** Our pieces that attack the zone, or would but for other pieces of ours. */
    private long attackers;

    /** The squares between those pieces and the zone. */
    private long lines;

    int count(Board board, MoveTable moves) {
        int king = board.theirKing();
        neighbours = Attacks.king(king);
        // The king can step to where a piece of its own stands if we capture that piece.
        long zone = (neighbours & (~board.them | moves.targets())) | findCastlings(board, king ^ Bitboards.FLIP);
        if (zone == 0) {
            return 0;
        }
        findRelevant(board, zone);
        long attacked = attacks(board, attackers, board.occupied());
        int unchanged = kingMoves(board.them, attacked);
        int count = unchanged * moves.size();
        for (long movers = moves.movers(board, relevant); movers != 0; movers = withoutFirst(movers)) {
            long targets = moves.targets(first(movers));
            count += repliesToPiece(board, first(movers), targets, attacked) - unchanged * bitCount(targets);
        }
        return count;
    }

    /** Returns the squares that the king would cross. It takes the king's square as they see it. */
    private long findCastlings(Board board, int king) {
        kingsidePath = NO_CASTLING;
        queensidePath = NO_CASTLING;
        long paths = 0;
        for (long rest = flip(board.theirCastlingRooks()); rest != 0; rest = withoutFirst(rest)) {
            int rook = first(rest);
            long obstacles = (flip(Castling.clearance(king, rook)) & board.occupied())
                    | (flip(Castling.behind(rook)) & board.straightSliders & board.us);
            if (obstacles == 0) {
                long path = flip(Castling.kingPath(king, rook));
                paths |= path;
                if (rook > king) {
                    kingsidePath = path;
                } else {
                    queensidePath = path;
                }
            }
        }
        return paths;
    }

    private void findRelevant(Board board, long zone) {
        // For each kind of piece, the squares from which it would attack the zone if no piece of ours were in the way.
        long pawns = Attacks.ofTheirPawns(zone);
        long knights = Attacks.ofKnights(zone);
        long kings = Attacks.ofKings(zone);
        long diagonals = (board.us & board.diagonalSliders) == 0 ? 0 : Threats.ofSliders(zone, 0, board.them);
        long straights = (board.us & board.straightSliders) == 0 ? 0 : Threats.ofSliders(0, zone, board.them);
        attackers = board.us & ((pawns & board.pawns) | (knights & board.knights) | (kings & board.kings()));
        addSliders(board, board.us & ((diagonals & board.diagonalSliders) | (straights & board.straightSliders)), zone);

        long blocksAndCaptures = lines | (neighbours & board.them);
        relevant.from = attackers | lines;
        relevant.pawnsTo = blocksAndCaptures | pawns;
        relevant.knightsTo = blocksAndCaptures | knights;
        relevant.diagonalSlidersTo = blocksAndCaptures | diagonals;
        relevant.straightSlidersTo = blocksAndCaptures | straights;
        relevant.kingTo = blocksAndCaptures | kings;
    }

    private void addSliders(Board board, long sliders, long zone) {
        lines = 0;
        for (long rest = sliders; rest != 0; rest = withoutFirst(rest)) {
            int slider = first(rest);
            for (long seen = zone & attacksFrom(board, slider, slider, board.them);
                    seen != 0;
                    seen = withoutFirst(seen)) {
                attackers |= bit(slider);
                lines |= Attacks.between(slider, first(seen));
            }
        }
    }

    /** Counts the replies to the moves of one piece, given what we attack before it moves. */
    private int repliesToPiece(Board board, int from, long targets, long attacked) {
        long others = attackers & ~bit(from);
        long occupied = board.occupied() ^ bit(from);
        long byOthers = contains(relevant.from, from) ? attacks(board, others, occupied) : attacked;
        long near = targets & relevant.to(board, from);
        int count = bitCount(targets ^ near) * kingMoves(board.them, byOthers);
        for (long rest = near; rest != 0; rest = withoutFirst(rest)) {
            long to = Long.lowestOneBit(rest);
            long byAll = attacksFrom(board, from, first(rest), occupied)
                    | ((lines & to) == 0 ? byOthers : attacks(board, others, occupied | to));
            count += kingMoves(board.them & ~to, byAll);
        }
        return count;
    }

    private int kingMoves(long them, long attacked) {
        return bitCount(neighbours & ~(them | attacked))
                + (canCastle(kingsidePath, attacked) ? 1 : 0)
                + (canCastle(queensidePath, attacked) ? 1 : 0);
    }

    private static boolean canCastle(long path, long attacked) {
        return path != NO_CASTLING && (path & attacked) == 0;
    }

    private static long attacks(Board board, long pieces, long occupied) {
        long attacked = Attacks.ofOurPawns(pieces & board.pawns);
        for (long rest = pieces & ~board.pawns; rest != 0; rest = withoutFirst(rest)) {
            attacked |= attacksFrom(board, first(rest), first(rest), occupied);
        }
        return attacked;
    }

    /** What the piece of ours that stands on one square would attack from another. */
    private static long attacksFrom(Board board, int piece, int square, long occupied) {
        if (contains(board.diagonalSliders | board.straightSliders, piece)) {
            return (contains(board.diagonalSliders, piece) ? Sliders.diagonal(square, occupied) : 0)
                    | (contains(board.straightSliders, piece) ? Sliders.straight(square, occupied) : 0);
        }
        if (contains(board.pawns, piece)) {
            return Attacks.ofOurPawns(bit(square));
        }
        return contains(board.knights, piece) ? Attacks.knight(square) : Attacks.king(square);
    }
}
