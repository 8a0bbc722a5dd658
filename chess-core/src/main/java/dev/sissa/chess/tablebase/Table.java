package dev.sissa.chess.tablebase;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.tablebase.syzygy.file.DamagedTable;
import dev.sissa.chess.tablebase.syzygy.file.DistanceMap;
import dev.sissa.chess.tablebase.syzygy.file.HeaderReader;
import dev.sissa.chess.tablebase.syzygy.file.MappedFile;
import dev.sissa.chess.tablebase.syzygy.file.SubTable;
import java.util.Arrays;
import java.util.List;

/**
 * One open file, which never changes. It has four sections if there are pawns, and else one. A section has a sub-table
 * for each side to move that it stores. One file serves both colourings of its ending.
 */
final class Table {
    private static final int ASYMMETRIC = 1;
    private static final int HAS_PAWNS = 2;
    private static final int PAWN_SECTIONS = 4;
    private static final int NIBBLE_BITS = 4;

    private final MappedFile file;
    private final boolean symmetric;
    private final int sides;

    /** The ending in the file's own colours, which its name does not tell. */
    private final MaterialKey ending;

    private final Arrangement[] arrangements;
    private final SubTable[] values;
    private final DistanceMap[] distances;

    Table(MappedFile file, TableKind kind, MaterialKey named) {
        this.file = file;
        symmetric = named.isSymmetric();
        sides = kind == TableKind.WDL && !symmetric ? 2 : 1;
        HeaderReader header = new HeaderReader(file);
        header.require(header.u32() == kind.magic, "it does not begin as a " + kind.extension + " file does");
        int summary = named.men() << NIBBLE_BITS | (named.hasPawns() ? HAS_PAWNS : 0) | (symmetric ? 0 : ASYMMETRIC);
        header.require(header.u8() == summary, "it does not hold " + named.name());

        int slotBytes = named.bothHavePawns() ? 2 : 1;
        int[][] sections = new int[named.hasPawns() ? PAWN_SECTIONS : 1][slotBytes + named.men()];
        for (int[] section : sections) {
            Arrays.setAll(section, unused -> header.u8());
        }
        header.align(2);
        ending = named.isListedBy(nibbles(sections[0], slotBytes, sections[0].length, 0)) ? named : named.swapped();
        arrangements = readArrangements(sections, slotBytes, header);

        values = new SubTable[arrangements.length];
        Arrays.setAll(values, subTable -> new SubTable(header, arrangements[subTable].length()));
        distances = new DistanceMap[kind == TableKind.DTZ ? values.length : 0];
        Arrays.setAll(distances, subTable -> new DistanceMap(header, values[subTable]));
        header.align(2);
        SubTable.locate(List.of(values), header);
        if (sides == 2) {
            checkSingleResults();
        }
    }

    /** A result that holds for a whole sub-table is one byte, and zero is a loss. If both sides have one, they must agree. */
    private void checkSingleResults() {
        for (int white = 0; white < values.length; white += 2) {
            if (values[white].isSingleValue()
                    && values[white + 1].isSingleValue()
                    && values[white].get(0) + WdlProbe.LOSS != -(values[white + 1].get(0) + WdlProbe.LOSS)) {
                throw file.incomplete("its results for White and for Black contradict each other");
            }
        }
    }

    private Arrangement[] readArrangements(int[][] sections, int slotBytes, HeaderReader header) {
        Arrangement[] read = new Arrangement[sections.length * sides];
        int firstMan = nibbles(sections[0], slotBytes, slotBytes + 1, 0)[0];
        for (int subTable = 0; subTable < read.length; subTable++) {
            int[] section = sections[subTable / sides];
            int[] slots = nibbles(section, 0, slotBytes, subTable % sides);
            int[] codes = nibbles(section, slotBytes, section.length, subTable % sides);
            header.require(ending.isListedBy(codes), "it does not hold " + ending.name());
            header.require(!ending.hasPawns() || codes[0] == firstMan, "its leading pawns change colour");
            read[subTable] = Arrangement.of(ending, codes, slots, subTable / sides)
                    .orElseThrow(() -> damaged("its men are in an impossible order"));
        }
        return read;
    }

    /** The low halves of some bytes for a section's first sub-table, and the high halves for its second. */
    private static int[] nibbles(int[] bytes, int from, int to, int side) {
        return Arrays.stream(bytes, from, to)
                .map(both -> both >>> (NIBBLE_BITS * side) & 0xF)
                .toArray();
    }

    /** What a WDL file holds for a board, from -2 to 2. It is too low if a capture is best. */
    int storedResult(Board board, int key) {
        boolean blackToMove = key != ending.key();
        int subTable = arrangements[0].section(board, blackToMove) * sides + (blackToMove ? 1 : 0);
        int result = values[subTable].get(arrangements[subTable].index(board, blackToMove)) + WdlProbe.LOSS;
        if (result > WdlProbe.WIN) {
            throw damaged("it holds a value that is no result");
        }
        return result;
    }

    /** Whether a DTZ file holds a board's side to move. */
    boolean storesDistance(Board board, int key) {
        boolean blackToMove = key != ending.key();
        return symmetric || distances[arrangements[0].section(board, blackToMove)].areForBlackToMove() == blackToMove;
    }

    /** What a DTZ file holds for a board whose side it stores, and whose result is known. */
    Distance storedDistance(Board board, int key, int result) {
        boolean blackToMove = key != ending.key();
        int section = arrangements[0].section(board, blackToMove);
        int excess = distances[section].excess(arrangements[section].index(board, blackToMove), result);
        return new Distance(Distance.least(result).plies() + excess, distances[section].areRounded(result));
    }

    DamagedTable damaged(String problem) {
        return file.damaged(problem);
    }
}
