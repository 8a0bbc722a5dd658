package dev.sissa.chess.proof.perpetual;

/**
 * One position on the search's explicit stack. It stays there until it is decided, or until its proof or disproof
 * number reaches its threshold.
 */
final class SearchFrame {
    final Node node;
    final int[] moves;
    final Node[] children;

    /** The index of the node in the list of assumed positions. */
    final int place;

    private final int limitToSucceed;
    private final int limitToFail;

    // The side to move succeeds by its easiest move, and fails only if every move does.
    int easiest;
    int workToSucceed;
    int workToFail;
    private int workOfRunnerUp;

    SearchFrame(Node node, int[] moves, Node[] children, int place, int limitToSucceed, int limitToFail) {
        this.node = node;
        this.moves = moves;
        this.children = children;
        this.place = place;
        this.limitToSucceed = limitToSucceed;
        this.limitToFail = limitToFail;
    }

    /**
     * Recomputes the proof and disproof numbers from the children, and tells whether to go on with the easiest child.
     */
    boolean update() {
        workToSucceed = Node.INFINITE;
        workOfRunnerUp = Node.INFINITE;
        long total = 0;
        for (int i = 0; i < children.length; i++) {
            int work = children[i].workToFail();
            workOfRunnerUp = Math.min(workOfRunnerUp, Math.max(work, workToSucceed));
            if (work < workToSucceed) {
                workToSucceed = work;
                easiest = i;
            }
            total += children[i].workToSucceed();
        }
        workToFail = workToSucceed == 0 ? Node.INFINITE : (int) Math.min(total, Node.INFINITE - 1);
        return workToSucceed != 0 && workToFail != 0 && workToSucceed < limitToSucceed && workToFail < limitToFail;
    }

    /** Whether this position is proved, provided that the assumed positions are. */
    boolean holds() {
        return (node.attackerToMove ? workToSucceed : workToFail) == 0;
    }

    /** Twice the runner-up's work, so that the search does not switch between two moves at every step. */
    int limitForChildToFail() {
        return Math.min(limitToSucceed, 2 * workOfRunnerUp + 1);
    }

    int limitForChildToSucceed() {
        return limitToFail - workToFail + children[easiest].workToSucceed();
    }
}
