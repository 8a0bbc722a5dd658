package dev.sissa.chess.tablebase;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;

import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import java.util.Arrays;
import java.util.Optional;

/**
 * How one sub-table orders its positions. The piece list is cut into groups: the leading group, which fixes the
 * mirroring, and then one for each kind of piece. Their numbers are the digits of the index, each in its <em>slot</em>.
 */
final class Arrangement {
    /** Each kind of piece once, in the order of the piece list. */
    private final PieceCode[] kinds;

    /** How many kinds the leading group has: one of pawns, the two kings, or three unique pieces. */
    private final int leadingKinds;

    private final boolean bothHavePawns;

    /** What each group's number is multiplied by, in the order of the piece list. */
    private final long[] multipliers;

    private final long length;

    private Arrangement(MaterialKey ending, int[] kinds, int[] slots, int section) {
        this.kinds = Arrays.stream(kinds).mapToObj(PieceCode::new).toArray(PieceCode[]::new);
        leadingKinds = leadingKinds(ending, kinds);
        bothHavePawns = ending.bothHavePawns();
        int[] sizes = groupSizes(ending, kinds, section);
        multipliers = new long[sizes.length];
        long product = 1;
        int nextUnslotted = slots.length;
        for (int slot = 0; slot < sizes.length; slot++) {
            int group = slot == slots[0] ? 0 : bothHavePawns && slot == slots[1] ? 1 : nextUnslotted++;
            multipliers[group] = product;
            product *= sizes[group];
        }
        length = product;
    }

    /**
     * The arrangement that a header describes, or nothing if that makes no sense.
     *
     * @param codes a piece list that {@linkplain MaterialKey#isListedBy names the ending}
     * @param slots the slot of the leading group and, if both sides have pawns, that of the other pawns
     */
    static Optional<Arrangement> of(MaterialKey ending, int[] codes, int[] slots, int section) {
        int[] kinds = Arrays.stream(codes).distinct().toArray();
        int leading = leadingKinds(ending, kinds);
        int groups = 1 + kinds.length - leading;
        boolean leadersFit = ending.hasPawns()
                ? Arrays.stream(kinds, 0, slots.length).allMatch(code -> PieceCode.type(code) == PieceCode.PAWN)
                : Arrays.stream(kinds, 0, leading).allMatch(code -> ending.count(code) == 1);
        boolean slotsFit =
                Arrays.stream(slots).filter(slot -> slot < groups).distinct().count() == slots.length;
        return leadersFit && slotsFit && runs(codes) == kinds.length
                ? Optional.of(new Arrangement(ending, kinds, slots, section))
                : Optional.empty();
    }

    private static int runs(int[] codes) {
        int runs = 1;
        for (int i = 1; i < codes.length; i++) {
            runs += codes[i] == codes[i - 1] ? 0 : 1;
        }
        return runs;
    }

    private static int leadingKinds(MaterialKey ending, int[] kinds) {
        long unique =
                Arrays.stream(kinds).filter(code -> ending.count(code) == 1).count();
        return ending.hasPawns() ? 1 : (int) Math.min(unique, 3);
    }

    private static int[] groupSizes(MaterialKey ending, int[] kinds, int section) {
        int leading = leadingKinds(ending, kinds);
        int placed = ending.hasPawns() ? ending.count(kinds[0]) : leading;
        int[] sizes = new int[1 + kinds.length - leading];
        sizes[0] = switch (leading) {
            case 1 -> LeadingPawns.size(section, placed);
            case 2 -> LeadingPieces.PAIRS;
            default -> LeadingPieces.TRIPLES;
        };
        for (int group = 1; group < sizes.length; group++) {
            int code = kinds[leading + group - 1];
            int squares = PieceCode.type(code) == PieceCode.PAWN ? LeadingPawns.SQUARES : 64;
            sizes[group] = Combinations.count(squares - placed, ending.count(code));
            placed += ending.count(code);
        }
        return sizes;
    }

    /** The number of indices. */
    long length() {
        return length;
    }

    /** The section in which a board is stored. Every arrangement of a file gives the same answer. */
    int section(Board board, boolean blackToMove) {
        if (leadingKinds != 1) {
            return 0;
        }
        int leader = LeadingPawns.leadingPawn(kinds[0].squares(board, blackToMove));
        return (leader ^ Mirroring.toQueenside(leader)) & 7;
    }

    /** The index of a board of this ending and section, given which of the file's colours the side to move plays. */
    long index(Board board, boolean blackToMove) {
        return leadingKinds == 1 ? indexWithPawns(board, blackToMove) : indexWithoutPawns(board, blackToMove);
    }

    private long indexWithPawns(Board board, boolean blackToMove) {
        long unmirrored = kinds[0].squares(board, blackToMove);
        int mirroring = Mirroring.toQueenside(LeadingPawns.leadingPawn(unmirrored));
        long leaders = Mirroring.ofSquares(mirroring, unmirrored);
        return LeadingPawns.number(leaders) * multipliers[0] + otherGroups(board, blackToMove, mirroring, leaders);
    }

    private long indexWithoutPawns(Board board, boolean blackToMove) {
        int first = first(kinds[0].squares(board, blackToMove));
        int second = first(kinds[1].squares(board, blackToMove));
        int last = first(kinds[leadingKinds - 1].squares(board, blackToMove));
        int mirroring = LeadingPieces.mirroring(first, second, last);
        first = Mirroring.ofSquare(mirroring, first);
        second = Mirroring.ofSquare(mirroring, second);
        last = Mirroring.ofSquare(mirroring, last);
        int number =
                leadingKinds == 2 ? LeadingPieces.number(first, second) : LeadingPieces.number(first, second, last);
        long leaders = bit(first) | bit(second) | bit(last);
        return number * multipliers[0] + otherGroups(board, blackToMove, mirroring, leaders);
    }

    private long otherGroups(Board board, boolean blackToMove, int mirroring, long leaders) {
        long sum = 0;
        long placed = leaders;
        long barred = bothHavePawns ? Bitboards.RANK_1 : 0; // only the second group can be of pawns
        for (int group = 1; group < multipliers.length; group++) {
            long men = Mirroring.ofSquares(mirroring, kinds[leadingKinds + group - 1].squares(board, blackToMove));
            sum += Combinations.number(men, placed | barred) * multipliers[group];
            placed |= men;
            barred = 0;
        }
        return sum;
    }
}
