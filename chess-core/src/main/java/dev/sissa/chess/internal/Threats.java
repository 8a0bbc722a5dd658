package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.hasSeveral;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

/** Who attacks what on a board: checks, pins and attacked squares. */
public final class Threats {
    private Threats() {}

    /** The pieces of both sides that attack a square, were the board occupied as given. */
    public static long attackers(Board board, int square, long occupied) {
        return (Attacks.ourPawn(square) & board.pawns & board.them)
                | (Attacks.theirPawn(square) & board.pawns & board.us)
                | (Attacks.knight(square) & board.knights)
                | (Attacks.king(square) & board.kings())
                | (Sliders.diagonal(square, occupied) & board.diagonalSliders)
                | (Sliders.straight(square, occupied) & board.straightSliders);
    }

    /**
     * Whether any of some pieces of theirs attacks a square, were the board occupied as given. Few sliders are aimed at a
     * king, so to try each is a fifth faster than to look up its lines.
     */
    static boolean isAttacked(Board board, int square, long attackers, long occupied) {
        long leapers = (Attacks.ourPawn(square) & board.pawns)
                | (Attacks.knight(square) & board.knights)
                | (Attacks.king(square) & board.kings());
        return anyReaches(slidersAimedAt(board, square) & attackers, square, occupied) || (leapers & attackers) != 0;
    }

    private static boolean anyReaches(long aimed, int square, long occupied) {
        for (long rest = aimed; rest != 0; rest = withoutFirst(rest)) {
            if ((Attacks.between(square, first(rest)) & occupied) == 0) {
                return true;
            }
        }
        return false;
    }

    public static long checkers(Board board) {
        return checkersAndPinned(board, board.ourKing()) & board.them;
    }

    /** Whether a legal move gives check. Only a special one is played to find out, which saves a third of the time. */
    public static boolean givesCheck(Board board, int move) {
        if (board.isSpecial(move)) {
            return isCheck(board.play(move));
        }
        long from = bit(MoveCode.from(move));
        int distance = MoveCode.to(move) - MoveCode.from(move);
        int king = board.theirKing();
        long leapers = (Long.rotateLeft(board.pawns & from, distance) & Attacks.theirPawn(king))
                | (Long.rotateLeft(board.knights & from, distance) & Attacks.knight(king));
        long aimed = (carried(board.diagonalSliders & board.us, from, distance) & Attacks.diagonals(king))
                | (carried(board.straightSliders & board.us, from, distance) & Attacks.straights(king));
        return anyReaches(aimed, king, (board.occupied() ^ from) | bit(MoveCode.to(move))) || leapers != 0;
    }

    /** A set after a move, which carries along whatever the set has on its from-square. */
    private static long carried(long set, long from, int distance) {
        return (set & ~from) | Long.rotateLeft(set & from, distance);
    }

    public static boolean isCheck(Board board) {
        return checkers(board) != 0;
    }

    /** Their pieces that give check and our pieces that are pinned, in one set: one pass finds both. */
    public static long checkersAndPinned(Board board, int king) {
        long found = board.them & ((Attacks.knight(king) & board.knights) | (Attacks.ourPawn(king) & board.pawns));
        for (long aimedAtKing = slidersAimedAt(board, king) & board.them;
                aimedAtKing != 0;
                aimedAtKing = withoutFirst(aimedAtKing)) {
            long shields = Attacks.between(king, first(aimedAtKing)) & board.occupied();
            if (shields == 0) {
                found |= Long.lowestOneBit(aimedAtKing);
            } else if (!hasSeveral(shields)) {
                found |= shields & board.us;
            }
        }
        return found;
    }

    /** The sliders of both sides that would attack a square on an empty board. */
    public static long slidersAimedAt(Board board, int square) {
        return (Attacks.diagonals(square) & board.diagonalSliders)
                | (Attacks.straights(square) & board.straightSliders);
    }

    /** Our pieces that alone stand between a slider of ours and their king, and so could discover a check. */
    public static long discoverers(Board board, int theirKing) {
        long found = 0;
        for (long rest = slidersAimedAt(board, theirKing) & board.us; rest != 0; rest = withoutFirst(rest)) {
            long shields = Attacks.between(theirKing, first(rest)) & board.occupied();
            found |= hasSeveral(shields) ? 0 : shields & board.us;
        }
        return found;
    }

    /** Where a piece other than the king must land: anywhere, on the one checker or its path, or nowhere. */
    public static long checkMask(int king, long checkers) {
        if (checkers == 0) {
            return Bitboards.ALL;
        }
        return hasSeveral(checkers) ? 0 : checkers | Attacks.between(king, first(checkers));
    }

    /** Every square that they attack, were the board occupied as given. */
    public static long attackedByThem(Board board, long occupied) {
        long them = board.them;
        return Attacks.ofTheirPawns(board.pawns & them)
                | Attacks.ofKnights(board.knights & them)
                | Attacks.king(board.theirKing())
                | ofSliders(board.diagonalSliders & them, board.straightSliders & them, occupied);
    }

    public static long ofSliders(long diagonalSliders, long straightSliders, long occupied) {
        long attacked = 0;
        for (long rest = diagonalSliders; rest != 0; rest = withoutFirst(rest)) {
            attacked |= Sliders.diagonal(first(rest), occupied);
        }
        for (long rest = straightSliders; rest != 0; rest = withoutFirst(rest)) {
            attacked |= Sliders.straight(first(rest), occupied);
        }
        return attacked;
    }

    /** What the knight, bishop, rook or queen on a square attacks. */
    public static long ofKnightOrSlider(Board board, int square) {
        if (contains(board.knights, square)) {
            return Attacks.knight(square);
        }
        long attacks = contains(board.diagonalSliders, square) ? Sliders.diagonal(square, board.occupied()) : 0;
        if (contains(board.straightSliders, square)) {
            attacks |= Sliders.straight(square, board.occupied());
        }
        return attacks;
    }
}
