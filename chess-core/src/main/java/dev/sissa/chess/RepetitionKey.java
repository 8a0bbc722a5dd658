package dev.sissa.chess;

import dev.sissa.chess.internal.Board;

/**
 * A key for hash maps under which two positions are equal exactly when they are {@linkplain Position#isSamePosition the
 * same position}. It holds the whole position, so no two others ever collide. Its hash code is not for storing.
 *
 * @see Position#repetitionKey()
 */
public final class RepetitionKey {
    private final Board board;

    RepetitionKey(Board board) {
        this.board = board.normalized();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RepetitionKey key && board.equals(key.board);
    }

    @Override
    public int hashCode() {
        return board.hashCode();
    }

    /** Returns the first four fields of the position's {@linkplain Position#normalized() normalized} FEN. */
    @Override
    public String toString() {
        String fen = new Position(board, 0, 1).toFen();
        return fen.substring(0, fen.length() - " 0 1".length());
    }
}
