package dev.sissa.chess.perft;

import static dev.sissa.chess.internal.Bitboards.ALL;
import static dev.sissa.chess.internal.Bitboards.RANK_2;
import static dev.sissa.chess.internal.Bitboards.RANK_6;
import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.down;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.hasSeveral;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Sliders;
import dev.sissa.chess.internal.Threats;

/**
 * Counts the replies to a table of our moves that are illegal because a pinned piece would leave its line. The slider
 * that pins has either just moved, or stood in line with their king before.
 */
final class PinnedReplies {
    private PinnedReplies() {}

    static int count(Board board, MoveTable moves, int king, long pinnable) {
        int count = 0;
        // The sliders are lifted too, since one may move away from the king along the line of its pin.
        if ((moves.diagonalTargets & Attacks.diagonals(king)) != 0) {
            long sliders = board.diagonalSliders & moves.movers;
            long to = Sliders.diagonal(king, board.occupied() ^ pinnable ^ sliders) & moves.diagonalTargets;
            count += to == 0 ? 0 : byArriving(board, moves, king, sliders, to);
        }
        if ((moves.straightTargets & Attacks.straights(king)) != 0) {
            long sliders = board.straightSliders & moves.movers;
            long to = Sliders.straight(king, board.occupied() ^ pinnable ^ sliders) & moves.straightTargets;
            count += to == 0 ? 0 : byArriving(board, moves, king, sliders, to);
        }
        for (long rest = Threats.slidersAimedAt(board, king) & board.us; rest != 0; rest = withoutFirst(rest)) {
            long between = Attacks.between(king, first(rest));
            long theirs = between & board.them;
            if (theirs != 0 && !hasSeveral(theirs) && !hasSeveral(between & board.us)) {
                count += byStanding(board, moves, first(rest), king);
            }
        }
        return count;
    }

    /** Counts for the pins that sliders make by moving to squares that the king would see past one piece of its own. */
    private static int byArriving(Board board, MoveTable moves, int king, long sliders, long candidates) {
        int count = 0;
        for (long rest = sliders; rest != 0; rest = withoutFirst(rest)) {
            long us = board.us ^ Long.lowestOneBit(rest);
            for (long to = moves.targetsOfPiece(first(rest)) & candidates; to != 0; to = withoutFirst(to)) {
                long shields = Attacks.between(king, first(to)) & (us | board.them);
                if (!hasSeveral(shields) && (shields & board.them) != 0) {
                    count += offLine(board, shields, Attacks.line(king, first(to)), us, board.them);
                }
            }
        }
        return count;
    }

    /** Counts for a slider that stays, with one piece of theirs and at most one of ours between it and their king. */
    private static int byStanding(Board board, MoveTable moves, int slider, int king) {
        long between = Attacks.between(king, slider);
        long line = Attacks.line(king, slider);
        long pinned = between & board.them;
        long inTheWay = between & board.us;
        if (inTheWay != 0) {
            return afterMoves(board, pinned, line, first(inTheWay), moves.targets(first(inTheWay)) & ~between);
        }
        long surroundings = surroundings(board, pinned, board.occupied()) & ~line;
        int unaffected = moves.countTo(~between) - bitCount(moves.targets(slider) & ~between);
        int count = 0;
        long affecting = ((surroundings & moves.movers) | moves.moversTo(surroundings)) & ~bit(slider);
        for (long rest = affecting; rest != 0; rest = withoutFirst(rest)) {
            long targets = moves.targets(first(rest)) & ~between;
            count += afterMoves(board, pinned, line, first(rest), targets);
            unaffected -= bitCount(targets);
        }
        return count + unaffected * offLine(board, pinned, line, board.us, board.them);
    }

    /** Counts for some moves of one piece, after each of which the pin holds. */
    private static int afterMoves(Board board, long pinned, long line, int from, long targets) {
        long us = board.us ^ bit(from);
        long near = targets & surroundings(board, pinned, us | board.them) & ~line;
        int count = bitCount(targets ^ near) * offLine(board, pinned, line, us, board.them);
        for (long rest = near; rest != 0; rest = withoutFirst(rest)) {
            long to = Long.lowestOneBit(rest);
            count += offLine(board, pinned, line, us | to, board.them & ~to);
        }
        return count;
    }

    /** The squares where a piece of ours, by coming or going, changes where a piece of theirs can move. */
    private static long surroundings(Board board, long piece, long occupied) {
        if ((board.pawns & piece) != 0) {
            return Attacks.ofTheirPawns(piece) | down(piece | down(piece & RANK_7));
        }
        return attacks(board, piece, occupied) & ((board.knights & piece) != 0 ? board.them : ALL);
    }

    /** Counts the moves that take a piece of theirs off a line, given where the pieces of both sides stand. */
    private static int offLine(Board board, long piece, long line, long us, long them) {
        long offLine = ~(line | them);
        if ((piece & board.pawns) == 0) {
            return bitCount(attacks(board, piece, us | them) & offLine);
        }
        long empty = ~(us | them);
        long step = down(piece) & empty;
        int count = bitCount((step | (down(step & RANK_6) & empty) | (Attacks.ofTheirPawns(piece) & us)) & offLine);
        return (piece & RANK_2) == 0 ? count : 4 * count;
    }

    private static long attacks(Board board, long piece, long occupied) {
        return (piece & board.knights) != 0
                ? Attacks.knight(first(piece))
                : Threats.ofSliders(piece & board.diagonalSliders, piece & board.straightSliders, occupied);
    }
}
