package dev.sissa.chess;

import java.util.List;
import java.util.StringJoiner;

/** An arrangement that cannot be played from, with every cause. */
public final class InvalidPositionException extends ChessException {
    private static final long serialVersionUID = 1L;

    private final SetupProblem[] problems;

    InvalidPositionException(Setup setup, List<SetupProblem> problems) {
        super(message(setup, problems));
        this.problems = problems.toArray(new SetupProblem[0]);
    }

    private static String message(Setup setup, List<SetupProblem> problems) {
        StringJoiner message = new StringJoiner("; ", "Cannot play from " + setup + ": ", "");
        problems.forEach(problem -> message.add(problem.description()));
        return message.toString();
    }

    /** Returns every problem that {@linkplain SetupProblem#preventsPlay() prevents play}. */
    public List<SetupProblem> problems() {
        return List.of(problems);
    }
}
