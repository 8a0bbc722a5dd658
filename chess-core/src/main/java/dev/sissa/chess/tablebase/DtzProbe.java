package dev.sissa.chess.tablebase;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.Threats;
import java.util.Arrays;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Finds distances and best moves. A <em>zeroing</em> move is a capture or a pawn move. A file stores one side to move,
 * and holds nothing of use where a zeroing move wins, so the rest is found by looking one ply ahead.
 */
final class DtzProbe {
    private final Catalog catalog;

    DtzProbe(Catalog catalog) {
        this.catalog = catalog;
    }

    /** The distance of a board whose result is known. A checkmate has one ply, and a draw none. */
    Distance distance(Board board, int result) {
        if (result == WdlProbe.DRAW) {
            return Distance.NONE;
        }
        int[] moves = moves(board);
        if (isSettledByZeroing(board, moves, result)) {
            return Distance.least(result);
        }
        int key = MaterialKey.keyOf(board);
        Table table = catalog.table(TableKind.DTZ, key);
        if (table.storesDistance(board, key)) {
            return table.storedDistance(board, key, result);
        }
        // No pawn moves, so the section stays the same, and it stores the other side.
        IntStream quiet = Arrays.stream(moves).filter(move -> !board.resetsClock(move));
        if (result > 0) {
            return quiet.filter(move -> resultOf(board, move) > 0)
                    .mapToObj(move -> distanceVia(board, move))
                    .min(Comparator.naturalOrder())
                    .orElseThrow(() -> catalog.table(TableKind.WDL, key).damaged("it holds a win that no move keeps"));
        }
        return quiet.mapToObj(move -> distanceVia(board, move))
                .reduce(Distance.least(result), (one, other) -> one.compareTo(other) < 0 ? other : one);
    }

    private boolean isSettledByZeroing(Board board, int[] moves, int result) {
        if (Arrays.stream(moves).allMatch(board::isCapture)) {
            return true;
        }
        if (result > 0) {
            return Arrays.stream(moves).anyMatch(move -> board.resetsClock(move) && resultOf(board, move) == result);
        }
        // The file's distance is for the result without en passant, which is of no use if that capture does better.
        return Arrays.stream(moves).anyMatch(board::isEnPassant)
                && WdlProbe.result(catalog, board.withoutEnPassant()) < result;
    }

    /** The winner's quickest way to a zeroing move that keeps the result, or the loser's slowest. */
    OptionalInt bestMove(Board board) {
        int[] moves = moves(board);
        OptionalInt mate = mate(board);
        if (mate.isPresent() || moves.length == 0) {
            return mate;
        }
        int[] results = Arrays.stream(moves).map(move -> resultOf(board, move)).toArray();
        int best = Arrays.stream(results).max().orElseThrow();
        int[] keeping = IntStream.range(0, moves.length)
                .filter(i -> results[i] == best)
                .map(i -> moves[i])
                .toArray();
        OptionalInt zeroing = Arrays.stream(keeping).filter(board::resetsClock).findFirst();
        if (best >= WdlProbe.DRAW && zeroing.isPresent()) {
            return zeroing;
        }
        int[] quiet =
                Arrays.stream(keeping).filter(move -> !board.resetsClock(move)).toArray();
        return OptionalInt.of(best == WdlProbe.DRAW || quiet.length == 0 ? keeping[0] : bestQuiet(board, quiet, best));
    }

    private int bestQuiet(Board board, int[] moves, int result) {
        int chosen = moves[0];
        Distance chosenCost = distanceVia(board, chosen);
        for (int i = 1; i < moves.length; i++) {
            Distance cost = distanceVia(board, moves[i]);
            if (result > 0 ? cost.compareTo(chosenCost) < 0 : cost.compareTo(chosenCost) > 0) {
                chosen = moves[i];
                chosenCost = cost;
            }
        }
        return chosen;
    }

    /** A move that mates, if there is one. */
    static OptionalInt mate(Board board) {
        return Arrays.stream(moves(board))
                .filter(move -> isCheckmate(board.play(move)))
                .findFirst();
    }

    /** The distance from a board by way of a move that is not zeroing. */
    private Distance distanceVia(Board board, int move) {
        Board next = board.play(move);
        return isCheckmate(next)
                ? Distance.ONE_PLY
                : distance(next, WdlProbe.result(catalog, next)).plusOnePly();
    }

    /** The result for the side that makes a move. */
    private int resultOf(Board board, int move) {
        return -WdlProbe.result(catalog, board.play(move));
    }

    private static boolean isCheckmate(Board board) {
        return Threats.isCheck(board) && !MoveCounter.hasMove(board);
    }

    private static int[] moves(Board board) {
        short[] moves = new short[MoveLister.capacity(board)];
        return IntStream.range(0, MoveLister.list(board, moves, 0))
                .map(i -> moves[i])
                .toArray();
    }
}
