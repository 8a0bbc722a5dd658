package dev.sissa.chess.perft;

import dev.sissa.chess.internal.Board;

/**
 * Counts the last two plies of a perft, where nearly all of its time goes. It belongs to one thread.
 *
 * <p>It plays only the few moves that {@link MoveSplitter} sets aside, such as checks. The replies to all the other
 * moves are counted together from the board before them, one kind of replying piece at a time. Throughout, "we" make the
 * moves and "they" reply, so their pawns move down the board.
 */
final class ReplyCounter {
    private final PlayedMoves played = new PlayedMoves();
    private final MoveTable unplayed = new MoveTable();
    private final MoveSplitter splitter = new MoveSplitter(played, unplayed);
    private final KingReplies kingReplies = new KingReplies();

    /** Counts the leaves that lie two plies below a board. */
    int count(Board board) {
        splitter.split(board);
        return played.countReplies(board)
                + kingReplies.count(board, unplayed)
                + CastlingReplies.count(board, unplayed)
                + PawnReplies.count(board, unplayed)
                + PawnReplies.enPassant(board, unplayed)
                + PieceReplies.count(board, unplayed)
                - PinnedReplies.count(board, unplayed);
    }
}
