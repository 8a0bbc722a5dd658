package dev.sissa.chess.pgn.input;

import java.util.ArrayList;
import java.util.List;

/** Collects warnings about one game, but no more than can be shown. */
public final class Warnings {
    private static final int MOST = 1_000;

    private final List<Problem> problems = new ArrayList<>();

    public void add(Problem problem) {
        if (!isFull()) {
            problems.add(problem);
        }
    }

    public void addAll(List<Problem> more) {
        for (int i = 0; i < more.size(); i++) {
            add(more.get(i));
        }
    }

    public boolean isFull() {
        return problems.size() > MOST;
    }

    public List<Problem> toList() {
        return problems.isEmpty() ? List.of() : List.copyOf(problems);
    }

    /** Returns the warnings so far, and forgets them. */
    public List<Problem> drain() {
        List<Problem> taken = toList();
        problems.clear();
        return taken;
    }

    /** The warnings up to the limit, and one more that says that the rest are left out. */
    public static List<Problem> capped(List<Problem> all) {
        if (all.size() <= MOST) {
            return all;
        }
        List<Problem> shown = new ArrayList<>(all.subList(0, MOST));
        shown.add(all.get(MOST).and("later warnings are left out"));
        return shown;
    }
}
