package dev.sissa.chess.tablebase;

import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.EnPassant;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.Targets;
import dev.sissa.chess.internal.Threats;

/**
 * Finds the result of a board, from -2 for a loss to 2 for a win. Where a capture is best, a file holds whichever value
 * up to the true one compressed best, and it knows nothing of en passant. So the captures are searched first.
 */
final class WdlProbe {
    static final int LOSS = -2;
    static final int DRAW = 0;
    static final int WIN = 2;

    private WdlProbe() {}

    /** The result of a board that the catalog covers. */
    static int result(Catalog catalog, Board board) {
        return search(catalog, board, LOSS, WIN);
    }

    /** Alpha-beta: a result outside the window is only a bound. It allocates nothing but the boards. */
    private static int search(Catalog catalog, Board board, int alpha, int beta) {
        int best = alpha;
        int captures = 0;
        for (long targets = (board.them & ~board.kings()) | board.enPassant();
                targets != 0;
                targets = withoutFirst(targets)) {
            int to = first(targets);
            for (long capturers = capturers(board, to); capturers != 0; capturers = withoutFirst(capturers)) {
                int from = first(capturers);
                int promotion = Targets.promotes(board, from) ? MoveCode.QUEEN : MoveCode.NO_PROMOTION;
                if (!Targets.isLegal(board, MoveCode.of(from, to, promotion))) {
                    continue;
                }
                do {
                    captures++;
                    best = Math.max(best, -search(catalog, board.play(MoveCode.of(from, to, promotion)), -beta, -best));
                    if (best >= beta) {
                        return best;
                    }
                } while (--promotion >= MoveCode.KNIGHT);
            }
        }
        // If en passant is the only move, the file holds a stalemate, even when the capture loses.
        boolean mustCapture = captures > 0 && captures == MoveCounter.count(board);
        return mustCapture ? best : Math.max(best, stored(catalog, board));
    }

    /** Our pieces that can capture on a square, if that leaves their king safe. */
    private static long capturers(Board board, int to) {
        return to == first(board.enPassant())
                ? EnPassant.capturers(board, board.ourKing())
                : Threats.attackers(board, to, board.occupied()) & board.us;
    }

    private static int stored(Catalog catalog, Board board) {
        int key = MaterialKey.keyOf(board);
        return key == MaterialKey.BARE_KINGS
                ? DRAW
                : catalog.table(TableKind.WDL, key).storedResult(board, key);
    }
}
