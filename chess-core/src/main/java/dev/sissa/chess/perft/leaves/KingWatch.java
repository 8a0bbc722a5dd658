package dev.sissa.chess.perft.leaves;

import static dev.sissa.chess.internal.Bitboards.RANK_4;
import static dev.sissa.chess.internal.Bitboards.allIfContains;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.flip;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Castling;
import dev.sissa.chess.internal.Sliders;
import dev.sissa.chess.internal.Threats;

/**
 * Finds the moves of ours that might concern their king: that might give check, make or end a pin, or change where it
 * may step or castle. It errs only toward raising the alarm, and raises it too for castling and around en passant.
 */
public final class KingWatch {
    public static final int DOUBLE_STEP = 16;

    /** Squares that matter whichever piece leaves or enters them. */
    private long tripwires;

    // For each kind of piece, the squares from which it would bear on the king or on a square that the king can use.
    private long pawnPosts;
    private long knightPosts;
    private long diagonalPosts;
    private long straightPosts;
    private long kingPosts;

    /** The pieces that stand on a tripwire or a post, so that any move of theirs matters. */
    private long posted;

    /** Where a double step could be captured en passant. */
    private long besideTheirPawns;

    private long pawns;
    private long knights;
    private long diagonalSliders;
    private long straightSliders;
    private long kings;

    /** Looks at a board, given also as they would see it had we passed. */
    public void survey(Board board, Board passed) {
        int king = board.theirKing();
        long neighbours = Attacks.king(king);
        tripwires = neighbours & board.them; // capturing one of these gives the king another square
        diagonalPosts = 0;
        straightPosts = 0;
        long zone = (neighbours & ~board.them) | surveyCastling(passed);
        long obstacles = board.occupied() ^ bit(king);
        for (long rest = zone; rest != 0; rest = withoutFirst(rest)) {
            surveyLines(board, first(rest), obstacles, obstacles, 1);
        }
        // A slider pins through one piece of theirs, and a pin arises when one of two shields leaves.
        long shields = (Sliders.diagonal(king, obstacles) | Sliders.straight(king, obstacles)) & board.them;
        surveyLines(board, king, obstacles ^ shields, obstacles, 2);
        surveyLeapers(board, zone, bit(king));
    }

    /** Returns the squares that their king would cross. */
    private long surveyCastling(Board passed) {
        long paths = 0;
        for (long rest = passed.ourCastlingRooks(); rest != 0; rest = withoutFirst(rest)) {
            int king = passed.ourKing();
            int rook = first(rest);
            long clearance = Castling.clearance(king, rook);
            // A piece of their own in the way can be captured, but then the captor is in the way.
            if ((clearance & passed.us) == 0) {
                tripwires |= flip(clearance | bit(rook) | Castling.behind(rook));
                paths |= Castling.kingPath(king, rook);
            }
        }
        return flip(paths);
    }

    /** Notes where a slider would see a square from, and the lines to it that one move could open or close. */
    private void surveyLines(Board board, int square, long opaque, long shields, int mostShields) {
        diagonalPosts |= Sliders.diagonal(square, opaque);
        straightPosts |= Sliders.straight(square, opaque);
        for (long rest = Threats.slidersAimedAt(board, square) & board.us; rest != 0; rest = withoutFirst(rest)) {
            long line = Attacks.between(square, first(rest));
            tripwires |= Long.bitCount(line & shields) <= mostShields ? line : 0;
        }
    }

    private void surveyLeapers(Board board, long zone, long king) {
        int ourKing = board.ourKing();
        long onlyByCastling = ~((Attacks.king(ourKing) & ~board.us) | bit(ourKing));
        pawnPosts = Attacks.ofTheirPawns(zone | king);
        knightPosts = Attacks.ofKnights(zone | king);
        kingPosts = Attacks.ofKings(zone) | onlyByCastling;
        besideTheirPawns = RANK_4 & Bitboards.beside(board.pawns & board.them);
        pawns = board.pawns;
        knights = board.knights;
        diagonalSliders = board.diagonalSliders;
        straightSliders = board.straightSliders;
        kings = bit(ourKing);
        posted = tripwires
                | (pawns & pawnPosts)
                | (knights & knightPosts)
                | (diagonalSliders & diagonalPosts)
                | (straightSliders & straightPosts)
                | (kings & kingPosts);
    }

    /** The targets that raise the alarm for the piece on a square. */
    public long alarmingTargets(int from) {
        return tripwires
                | allIfContains(posted | pawns, from) // a pawn on its own is pinned or captures en passant: both rare
                | (allIfContains(knights, from) & knightPosts)
                | (allIfContains(diagonalSliders, from) & diagonalPosts)
                | (allIfContains(straightSliders, from) & straightPosts)
                | (allIfContains(kings, from) & kingPosts);
    }

    /** The targets that raise the alarm for pawns that come from the square numbered {@code distance} lower. */
    public long alarmingPawnTargets(int distance) {
        return tripwires | pawnPosts | posted << distance | (distance == DOUBLE_STEP ? besideTheirPawns : 0);
    }
}
