package dev.sissa.chess.perft;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.MoveLister;

/**
 * Counts the last two plies of a perft, where nearly all of its time goes. It belongs to one thread.
 *
 * <p>It plays only the few moves that {@link MoveSplitter} sets aside, such as checks. The replies to all the other
 * moves are counted together from the board before them, one kind of replying piece at a time. Throughout, "we" make the
 * moves and "they" reply, so their pawns move down the board.
 */
final class ReplyCounter {
    private final MoveLister played = new MoveLister(new short[MoveLister.MAX_MOVES], 0);
    private final MoveTable unplayed = new MoveTable();
    private final MoveSplitter splitter = new MoveSplitter(played, unplayed);
    private final KingReplies kingReplies = new KingReplies();
    private final PinnedReplies pinnedReplies = new PinnedReplies();

    /** Counts the leaves that lie two plies below a board. */
    long count(Board board) {
        splitter.split(board);
        long leaves = 0;
        for (int i = 0; i < played.size(); i++) {
            leaves += MoveCounter.count(board.play(played.get(i)));
        }
        return leaves
                + kingReplies.count(board, unplayed)
                + PawnReplies.count(board, unplayed)
                + PieceReplies.count(board, unplayed)
                - pinnedReplies.count(board, unplayed);
    }
}
