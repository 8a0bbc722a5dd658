package dev.sissa.chess.perft;

import static dev.sissa.chess.internal.Bitboards.ALL;
import static dev.sissa.chess.internal.Bitboards.allIfContains;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.downLeft;
import static dev.sissa.chess.internal.Bitboards.downRight;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.hasSeveral;
import static dev.sissa.chess.internal.Bitboards.upLeft;
import static dev.sissa.chess.internal.Bitboards.upRight;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Sliders;
import dev.sissa.chess.internal.Threats;

/**
 * Counts the steps of their king that answer a table of our moves. A square beside the king that we do not attack is
 * open to it unless our move attacks it. One that we do attack is open only if the attacker leaves or is blocked. The
 * king can also take a piece that has just captured beside it, unless a second piece of ours attacks that square.
 */
final class KingReplies {
    // The squares that we attack, and that we attack more than once. Only those beside the king are looked at.
    private long attacked;
    private long attackedTwice;

    /** Our pieces, other than pawns, that attack one of those squares. */
    private long guards;

    int count(Board board, MoveTable moves, int ourKing, int theirKing) {
        long neighbours = Attacks.king(theirKing);
        long squares = neighbours & ~board.them;
        long victims = neighbours & board.them & moves.targets;
        if ((squares | victims) == 0) {
            return 0;
        }
        findLeapers(board, ourKing, squares | victims);
        int bySliders = findSliders(board, moves, squares | victims);
        long unattacked = squares & ~attacked;
        long attackedOnce = squares & attacked & ~attackedTwice;
        return bySliders
                + bitCount(victims & ~attackedTwice)
                + (unattacked == 0 ? 0 : ontoUnattacked(board, moves, ourKing, unattacked))
                + (attackedOnce == 0 ? 0 : ontoAbandoned(board, moves, attackedOnce));
    }

    private void findLeapers(Board board, int ourKing, long squares) {
        long pawns = board.us & board.pawns;
        attacked = upLeft(pawns) | upRight(pawns);
        attackedTwice = upLeft(pawns) & upRight(pawns);
        guards = 0;
        addGuard(ourKing, Attacks.king(ourKing) & squares);
        for (long rest = board.us & board.knights; rest != 0; rest = withoutFirst(rest)) {
            addGuard(first(rest), Attacks.knight(first(rest)) & squares);
        }
    }

    /** Records the sliders' attacks. Returns the steps gained by blocking one, less those lost by uncovering one. */
    private int findSliders(Board board, MoveTable moves, long squares) {
        int change = 0;
        for (long rest = board.us & board.diagonalSliders; rest != 0; rest = withoutFirst(rest)) {
            change += findSlider(board, moves, first(rest), Attacks.diagonals(first(rest)) & squares);
        }
        for (long rest = board.us & board.straightSliders; rest != 0; rest = withoutFirst(rest)) {
            change += findSlider(board, moves, first(rest), Attacks.straights(first(rest)) & squares);
        }
        return change;
    }

    private int findSlider(Board board, MoveTable moves, int slider, long squaresInLine) {
        int change = 0;
        for (long rest = squaresInLine; rest != 0; rest = withoutFirst(rest)) {
            long square = Long.lowestOneBit(rest);
            long between = Attacks.between(slider, first(rest));
            long shields = between & board.occupied();
            if (shields == 0) {
                addGuard(slider, square);
                if ((square & board.them) == 0 && (between & moves.targetsOfOthers(slider)) != 0) {
                    change += gainedByBlocking(board, moves, slider, first(rest));
                }
            } else if (!hasSeveral(shields) && (shields & moves.movers) != 0) {
                if ((square & board.them) == 0) {
                    change -= lostByUncovering(board, moves, first(shields), between, first(rest));
                } else {
                    attackedTwice |= square & moves.targets(first(shields)); // It backs up a capture by its shield.
                }
            }
        }
        return change;
    }

    private void addGuard(int piece, long squares) {
        if (squares != 0) {
            attackedTwice |= attacked & squares;
            attacked |= squares;
            guards |= bit(piece);
        }
    }

    private static int gainedByBlocking(Board board, MoveTable moves, int slider, int square) {
        long between = Attacks.between(slider, square);
        int count = 0;
        for (long rest = moves.moversTo(between) & ~bit(slider); rest != 0; rest = withoutFirst(rest)) {
            count += bitCount(moves.targets(first(rest)) & between & leavingSafe(board, first(rest), square));
        }
        return count;
    }

    /** Counts the moves of a shield that would leave the square safe, but for the slider behind it. */
    private static int lostByUncovering(Board board, MoveTable moves, int shield, long between, int square) {
        if ((Threats.attackers(board, square, board.occupied()) & board.us & ~bit(shield)) != 0) {
            return 0;
        }
        return bitCount(moves.targets(shield) & ~between & ~attacking(board, shield, square));
    }

    /** Takes each square once for every move, and subtracts the moves whose piece then attacks it. */
    private static int ontoUnattacked(Board board, MoveTable moves, int ourKing, long squares) {
        int count = bitCount(squares) * moves.size
                - moves.countOfPawns(ALL, downLeft(squares))
                - moves.countOfPawns(ALL, downRight(squares));
        long kingTargets = allIfContains(moves.movers, ourKing) & moves.targetsOfPiece(ourKing);
        long occupied = board.occupied();
        for (long rest = squares; rest != 0; rest = withoutFirst(rest)) {
            int square = first(rest);
            count -= bitCount(kingTargets & Attacks.king(square))
                    + moves.countOfKind(board.knights, moves.knightTargets & Attacks.knight(square));
            if ((moves.diagonalTargets & Attacks.diagonals(square)) != 0) {
                count -= moves.countOfKind(
                        board.diagonalSliders, moves.diagonalTargets & Sliders.diagonal(square, occupied));
            }
            if ((moves.straightTargets & Attacks.straights(square)) != 0) {
                count -= moves.countOfKind(
                        board.straightSliders, moves.straightTargets & Sliders.straight(square, occupied));
            }
        }
        return count;
    }

    /** Counts the moves by which the only attacker of a square stops attacking it. Every move of a pawn does. */
    private int ontoAbandoned(Board board, MoveTable moves, long squares) {
        int count = moves.countOfPawns(downLeft(squares), ALL) + moves.countOfPawns(downRight(squares), ALL);
        for (long rest = guards & moves.movers; rest != 0; rest = withoutFirst(rest)) {
            int guard = first(rest);
            // A piece attacks just the squares from which its like would attack it.
            for (long own = squares & attacking(board, guard, guard); own != 0; own = withoutFirst(own)) {
                count += bitCount(moves.targetsOfPiece(guard) & ~attacking(board, guard, first(own)));
            }
        }
        return count;
    }

    /** Where a piece of ours could go, so that afterwards none of ours attacks the square. */
    static long leavingSafe(Board board, int piece, int square) {
        long others = board.us ^ bit(piece);
        long leapers = (Attacks.ofTheirPawns(bit(square)) & board.pawns)
                | (Attacks.knight(square) & board.knights)
                | (Attacks.king(square) & board.kings());
        if ((leapers & others) != 0) {
            return 0;
        }
        long safe = ~attacking(board, piece, square);
        for (long rest = Threats.slidersAimedAt(board, square) & others; rest != 0; rest = withoutFirst(rest)) {
            long between = Attacks.between(square, first(rest));
            safe &= (between & (others | board.them)) == 0 ? between : ALL;
        }
        return safe;
    }

    /** Where a piece of ours would itself attack the square. */
    private static long attacking(Board board, int piece, int square) {
        if (contains(board.diagonalSliders | board.straightSliders, piece)) {
            long occupied = board.occupied() ^ bit(piece);
            return (contains(board.diagonalSliders, piece) ? Sliders.diagonal(square, occupied) : 0)
                    | (contains(board.straightSliders, piece) ? Sliders.straight(square, occupied) : 0);
        }
        if (contains(board.pawns, piece)) {
            return Attacks.ofTheirPawns(bit(square));
        }
        return contains(board.knights, piece) ? Attacks.knight(square) : Attacks.king(square);
    }
}
