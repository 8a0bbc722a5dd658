package dev.sissa.chess.proof;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Narrowing;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;

/** What a stream or JSON holds in place of a {@link PerpetualCheck}. Stored streams depend on the names of this record and its parts. */
record SerialPerpetualCheck(
        Verdict verdict,
        boolean enPassant,
        boolean passing,
        boolean underpromotion,
        Map<Position, Move> checks,
        long nodes)
        implements Serializable {
    static SerialPerpetualCheck of(Verdict verdict, Narrowing rules, Map<Board, Move> strategy, long nodes) {
        Map<Position, Move> checks = new HashMap<>();
        strategy.forEach((board, check) -> checks.put(Bridge.position(board, 0, 1), check));
        return new SerialPerpetualCheck(
                verdict, rules.enPassant(), rules.passing(), rules.underpromotion(), checks, nodes);
    }

    private Object readResolve() {
        return toProof();
    }

    PerpetualCheck toProof() {
        Map<Board, Move> strategy = new HashMap<>();
        checks.forEach((position, check) -> strategy.put(Bridge.board(position), check));
        return new PerpetualCheck(verdict, new Narrowing(enPassant, passing, underpromotion), strategy, nodes);
    }
}
