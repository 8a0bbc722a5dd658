package dev.sissa.chess.testing;

import net.jqwik.api.statistics.Statistics;

/** Keeps a property of the form "refused, or right" from passing because everything is refused. */
public final class Shares {
    private Shares() {}

    /** Records one input, and fails the property at its end unless so many percent of that kind were accepted. */
    public static void requireAccepted(String kind, boolean accepted, double percent) {
        Statistics.label(kind)
                .collect(accepted)
                .coverage(share -> share.check(true).percentage(actual -> actual >= percent));
    }
}
