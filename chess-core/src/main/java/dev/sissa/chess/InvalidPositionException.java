package dev.sissa.chess;

import java.util.List;
import java.util.stream.Collectors;

/** An arrangement that cannot be played from, with every cause. */
public final class InvalidPositionException extends ChessException {
    private static final long serialVersionUID = 1L;

    private final SetupProblem[] problems;

    InvalidPositionException(Setup setup, List<SetupProblem> problems) {
        super(message(setup, problems));
        this.problems = problems.toArray(new SetupProblem[0]);
    }

    private static String message(Setup setup, List<SetupProblem> problems) {
        StringBuilder message = new StringBuilder("Cannot play from " + setup + ": " + describe(problems));
        if (!setup.asXFen().equals(setup)) {
            message.append(". If this is Chess960, read it with Position.fromXFen");
        }
        if (!setup.repaired().equals(setup)) {
            message.append(". Setup.repaired() drops stale castling rights and en passant squares");
        }
        return message.toString();
    }

    private static String describe(List<SetupProblem> problems) {
        return problems.stream().map(SetupProblem::description).collect(Collectors.joining("; "));
    }

    /** Returns the descriptions of the {@link #problems()}. */
    @Override
    public String explanation() {
        return describe(problems());
    }

    /** Returns every problem that {@linkplain SetupProblem#preventsPlay() prevents play}. */
    public List<SetupProblem> problems() {
        return List.of(problems);
    }
}
