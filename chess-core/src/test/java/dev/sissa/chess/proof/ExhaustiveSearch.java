package dev.sissa.chess.proof;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.Narrowing;
import dev.sissa.chess.internal.Threats;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The positions that can arise from a root, up to a limit, found with no pruning and no knowledge of chess. */
final class ExhaustiveSearch {
    private final Map<Board, List<Board>> predecessors = new HashMap<>();
    private final List<Board> mates;
    private final Deque<Board> waiting = new ArrayDeque<>();

    ExhaustiveSearch(Board root, Narrowing rules, int limit) {
        short[] moves = new short[MoveLister.MAX_MOVES];
        predecessorsOf(root);
        while (!waiting.isEmpty() && predecessors.size() < limit) {
            Board board = waiting.removeLast();
            int count = rules.list(board, moves, 0);
            for (int i = 0; i < count; i++) {
                predecessorsOf(rules.normalized(board.play(moves[i]))).add(board);
            }
        }
        mates = positions().stream()
                .filter(board -> Threats.isCheck(board) && !rules.hasMove(board))
                .toList();
    }

    private List<Board> predecessorsOf(Board board) {
        return predecessors.computeIfAbsent(board, unseen -> {
            waiting.add(unseen);
            return new ArrayList<>();
        });
    }

    boolean isComplete() {
        return waiting.isEmpty();
    }

    Set<Board> positions() {
        return predecessors.keySet();
    }

    /** The positions from which a side was seen to mate in one move or more. */
    Set<Board> leadingToMateBy(boolean black) {
        Set<Board> found = new HashSet<>();
        Deque<Board> rest = new ArrayDeque<>(mates);
        rest.removeIf(mate -> mate.blackToMove == black);
        while (!rest.isEmpty()) {
            for (Board before : Objects.requireNonNull(predecessors.get(rest.remove()))) {
                if (found.add(before)) {
                    rest.add(before);
                }
            }
        }
        return found;
    }
}
