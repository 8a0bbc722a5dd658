package dev.sissa.chess.tablebase.syzygy.file;

import java.util.stream.IntStream;

/**
 * Turns the values of a DTZ sub-table into distances. Its flags say whether a value is the distance itself or a place in
 * a list of distances, of which there is one for each result, and whether distances count plies or whole moves. Results
 * are from -2 to 2, and never a draw.
 */
public final class DistanceMap {
    private static final int BLACK_TO_MOVE = 1;
    private static final int MAPPED = 2;
    private static final int WINS_IN_PLIES = 4;
    private static final int LOSSES_IN_PLIES = 8;
    private static final int WIDE = 16;

    /** The results, in the order of their lists. */
    private static final int[] LISTED = {2, -2, 1, -1};

    private final MappedFile file;
    private final SubTable values;
    private final long[] listAddresses = new long[5];
    private final int[] listLengths = new int[5];

    /** Reads the lists, if there are any. */
    public DistanceMap(HeaderReader header, SubTable values) {
        this.file = header.file;
        this.values = values;
        if (has(MAPPED)) {
            int entryBytes = has(WIDE) ? 2 : 1;
            header.align(entryBytes);
            for (int result : LISTED) {
                int length = has(WIDE) ? header.u16() : header.u8();
                listLengths[result + 2] = length;
                listAddresses[result + 2] = header.take((long) length * entryBytes);
                // A list holds each distance once, so a second zero is a missing piece of the file.
                long zeros = IntStream.range(0, length)
                        .filter(place -> listed(place, result) == 0)
                        .count();
                header.require(zeros <= 1, "its distances are zeros");
            }
        }
    }

    private boolean has(int flag) {
        return (values.flags() & flag) != 0;
    }

    public boolean areForBlackToMove() {
        return has(BLACK_TO_MOVE);
    }

    /** Whether distances are stored in moves, so that the truth may be one ply more. */
    public boolean areRounded(int result) {
        return !(result == 2 && has(WINS_IN_PLIES)) && !(result == -2 && has(LOSSES_IN_PLIES));
    }

    /** By how many plies the distance at an index exceeds the least that its result can have. */
    public int excess(long index, int result) {
        int value = values.isSingleValue() ? 0 : values.get(index);
        int distance = has(MAPPED) ? listed(value, result) : value;
        return areRounded(result) ? 2 * distance : distance;
    }

    private int listed(int place, int result) {
        if (place >= listLengths[result + 2]) {
            throw file.damaged("it lacks a distance that it refers to, or its .rtbw file is damaged");
        }
        long list = listAddresses[result + 2];
        return has(WIDE) ? file.u16(list + 2L * place) : file.u8(list + place);
    }
}
