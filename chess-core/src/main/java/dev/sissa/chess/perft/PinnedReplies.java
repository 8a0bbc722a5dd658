package dev.sissa.chess.perft;

import static dev.sissa.chess.internal.Bitboards.ALL;
import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.allIfContains;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.down;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.flip;
import static dev.sissa.chess.internal.Bitboards.hasSeveral;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.Sliders;
import dev.sissa.chess.internal.Threats;

/**
 * Counts the replies to a table of our moves that are illegal because a pinned piece would leave its line. Most moves
 * leave that number as it is now, and the others are counted singly.
 */
final class PinnedReplies {
    /** The moves that might make or end a pin, or change where a pinned piece could go. */
    private final MoveMask relevant = new MoveMask();

    int count(Board board, MoveTable moves) {
        int king = board.theirKing();
        long aimed = Threats.slidersAimedAt(board, king) & board.us;
        findRelevant(board, king, aimed);
        int unchanged = illegalReplies(board, king, aimed, board.us, board.them);
        int count = unchanged * moves.size();
        for (long movers = moves.movers(board, relevant); movers != 0; movers = withoutFirst(movers)) {
            int from = first(movers);
            long targets = moves.targets(from) & (allIfContains(relevant.from, from) | relevant.to(board, from));
            long aiming = (allIfContains(board.diagonalSliders, from) & Attacks.diagonals(king))
                    | (allIfContains(board.straightSliders, from) & Attacks.straights(king));
            for (long rest = targets; rest != 0; rest = withoutFirst(rest)) {
                long to = Long.lowestOneBit(rest);
                long us = board.us ^ bit(from) ^ to;
                count += illegalReplies(board, king, (aimed & us) | (aiming & to), us, board.them & ~to) - unchanged;
            }
        }
        return count;
    }

    private void findRelevant(Board board, int king, long aimed) {
        long discoverers = 0;
        long aroundPins = 0;
        for (long rest = aimed; rest != 0; rest = withoutFirst(rest)) {
            long line = Attacks.between(king, first(rest));
            long ours = line & board.us;
            long theirs = line & board.them;
            if (!hasSeveral(ours) && !hasSeveral(theirs)) {
                discoverers |= ours;
                aroundPins |= ours == 0 ? Long.lowestOneBit(rest) | line | surroundings(board, first(theirs)) : 0;
            }
        }
        long occupied = board.occupied();
        long pinnable = (Sliders.diagonal(king, occupied) | Sliders.straight(king, occupied)) & board.them;
        relevant.from = aroundPins | discoverers;
        relevant.pawnsTo = aroundPins;
        relevant.knightsTo = aroundPins;
        relevant.diagonalSlidersTo = aroundPins | Sliders.diagonal(king, occupied ^ pinnable);
        relevant.straightSlidersTo = aroundPins | Sliders.straight(king, occupied ^ pinnable);
        relevant.kingTo = aroundPins;
    }

    /** The squares where a piece of ours, by coming or going, changes where a piece of theirs can move. */
    private static long surroundings(Board board, int square) {
        long piece = bit(square);
        if (contains(board.pawns, square)) {
            return Attacks.ofTheirPawns(piece) | down(piece | down(piece & RANK_7));
        }
        return Threats.ofKnightOrSlider(board, square) & (contains(board.knights, square) ? board.them : ALL);
    }

    /** Takes our sliders that are in line with their king, and where the pieces of the two sides stand. */
    private static int illegalReplies(Board board, int king, long aimed, long us, long them) {
        long occupied = us | them;
        int count = 0;
        for (long rest = aimed; rest != 0; rest = withoutFirst(rest)) {
            long shields = Attacks.between(king, first(rest)) & occupied;
            if (!hasSeveral(shields) && (shields & them) != 0) {
                long offLine = ~(Attacks.line(king, first(rest)) | them);
                count += (shields & board.pawns) != 0
                        ? MoveCounter.ofPawns(flip(shields), flip(occupied), flip(us), flip(offLine))
                        : MoveCounter.ofPieces(board, shields, occupied, offLine);
            }
        }
        return count;
    }
}
