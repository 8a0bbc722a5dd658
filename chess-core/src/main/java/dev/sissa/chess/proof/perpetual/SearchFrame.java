package dev.sissa.chess.proof.perpetual;

/** The search of one position, which lasts until it is decided or another position on the path looks easier. */
final class SearchFrame {
    final Node node;
    final int[] moves;
    final Node[] children;

    /** The place of the node among the presumed ones. */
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

    /** Takes in what is now known of the children, and tells whether to go on with the easiest. */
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

    /** Whether the checks go on from here, if they do from the presumed positions. */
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
