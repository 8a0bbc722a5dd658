package dev.sissa.chess.engine;

import dev.sissa.chess.internal.NotOnAndroid;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** A process and those that it started, as a script that wraps an engine does. */
@NotOnAndroid("there ProcessHandle is missing, which is caught")
final class ProcessTree {
    private static final long SECONDS_TO_DIE = 2;

    private final Process root;

    /** They cannot be found once their parent has died, so they are noted while it lives. */
    private final Set<ProcessHandle> descendants = new LinkedHashSet<>();

    ProcessTree(Process root) {
        this.root = root;
    }

    synchronized void noteDescendants() {
        try {
            root.descendants().forEach(descendants::add);
        } catch (NoSuchMethodError android) {
            // Only the process itself can be stopped there.
        }
    }

    /** The descendants go first, so that their parent can still collect them. */
    synchronized void kill() throws InterruptedException {
        noteDescendants();
        for (ProcessHandle descendant : descendants) {
            descendant.destroyForcibly();
        }
        root.destroyForcibly().waitFor(SECONDS_TO_DIE, TimeUnit.SECONDS);
    }
}
