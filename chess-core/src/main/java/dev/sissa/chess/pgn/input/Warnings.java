package dev.sissa.chess.pgn.input;

import java.util.ArrayList;
import java.util.List;

/** The warnings of one game. Past a limit, one last warning says that there are more. */
public final class Warnings {
    private static final int MOST = 1_000;

    private final List<Problem> problems = new ArrayList<>();

    public void add(Problem problem) {
        if (problems.size() < MOST) {
            problems.add(problem);
        } else if (problems.size() == MOST) {
            problems.add(problem.and("later warnings are left out"));
        }
    }

    public boolean isFull() {
        return problems.size() > MOST;
    }

    public List<Problem> toList() {
        return List.copyOf(problems);
    }
}
