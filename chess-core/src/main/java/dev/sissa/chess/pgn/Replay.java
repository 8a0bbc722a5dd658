package dev.sissa.chess.pgn;

import dev.sissa.chess.Position;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Threats;
import org.jspecify.annotations.Nullable;

/** The changing position of a line that is being read. Plain moves are played on a bare board, which is much faster. */
final class Replay {
    private Board board;
    private long halfmoveClock;
    private long moveNumber;

    /** The same as a Position, if that is at hand. */
    private @Nullable Position position;

    private Board boardBefore;
    private long clockBefore;

    Replay(Position start) {
        this(Bridge.board(start), start.halfmoveClock(), start.moveNumber());
        position = start;
    }

    private Replay(Board board, long halfmoveClock, long moveNumber) {
        this.board = board;
        this.boardBefore = board;
        this.halfmoveClock = halfmoveClock;
        this.moveNumber = moveNumber;
    }

    /** Another replay, from the position before the last move. */
    Replay beforeLastMove() {
        return new Replay(boardBefore, clockBefore, boardBefore.blackToMove ? moveNumber - 1 : moveNumber);
    }

    Position position() {
        if (position == null) {
            position = Bridge.position(board, saturated(halfmoveClock), saturated(moveNumber));
        }
        return position;
    }

    private static int saturated(long counter) {
        return (int) Math.min(counter, Integer.MAX_VALUE);
    }

    /** Plays a {@link PlainMove} and returns its code on real squares; or changes nothing and returns none. */
    int tryPlain(int plain) {
        int move = plain == PlainMove.NONE ? PlainMove.NONE : PlainMove.find(plain, board);
        if (move == PlainMove.NONE) {
            return PlainMove.NONE;
        }
        Board next = board.play(move);
        if (leavesKingAttacked(next)) {
            return PlainMove.NONE;
        }
        advance(next, board.resetsClock(move) ? 0 : halfmoveClock + 1);
        position = null;
        return boardBefore.orientMove(move);
    }

    /** Unlike {@link Threats#attackers}, this stays out of the sliders' tables, which do not fit the cache. */
    private static boolean leavesKingAttacked(Board next) {
        return Threats.isCheck(next.pass()) || (Attacks.king(next.ourKing()) & next.kings()) != 0;
    }

    void play(PgnNode node) {
        Position next = node.applyTo(position());
        advance(Bridge.board(next), next.halfmoveClock());
        position = next;
    }

    private void advance(Board next, long nextClock) {
        boardBefore = board;
        clockBefore = halfmoveClock;
        moveNumber += board.blackToMove ? 1 : 0;
        board = next;
        halfmoveClock = nextClock;
    }
}
