package dev.sissa.chess.pgn.games;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.Position;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Threats;
import dev.sissa.chess.pgn.input.PlainSan;
import org.jspecify.annotations.Nullable;

/** Replays standard chess. Plain moves are played on a bare board, which is much faster than making a position of each. */
final class BoardReplay implements Replay {
    private Board board;
    private long halfmoveClock;
    private long moveNumber;

    /** The same as a Position, if that is at hand. */
    private @Nullable Position position;

    private Board boardBefore;
    private long clockBefore;

    BoardReplay(Position start) {
        this(Bridge.board(start), start.halfmoveClock(), start.moveNumber());
        position = start;
    }

    private BoardReplay(Board board, long halfmoveClock, long moveNumber) {
        this.board = board;
        this.boardBefore = board;
        this.halfmoveClock = halfmoveClock;
        this.moveNumber = moveNumber;
    }

    @Override
    public Replay beforeLastMove() {
        return new BoardReplay(boardBefore, clockBefore, boardBefore.blackToMove ? moveNumber - 1 : moveNumber);
    }

    @Override
    public Position position() {
        if (position == null) {
            position = Bridge.position(board, saturated(halfmoveClock), saturated(moveNumber));
        }
        return position;
    }

    @Override
    public boolean isBlackToMove() {
        return board.blackToMove;
    }

    private static int saturated(long counter) {
        return (int) Math.min(counter, Integer.MAX_VALUE);
    }

    @Override
    public int tryPlain(int plain) {
        int move = plain == PlainSan.NONE ? PlainSan.NONE : PlainMove.find(plain, board);
        if (move == PlainSan.NONE) {
            return PlainSan.NONE;
        }
        Board next = plain >= PlainSan.CASTLE_KINGSIDE ? board.play(move) : board.playOrdinary(move);
        if (leavesKingAttacked(next)) {
            return PlainSan.NONE;
        }
        advance(next, (halfmoveClock + 1) & PlainMove.allUnless(plain, PlainSan.PAWN | PlainSan.CAPTURE));
        position = null;
        return boardBefore.orientMove(move);
    }

    /** Unlike {@link Threats#attackers}, this stays out of the sliders' tables, which do not fit the cache. */
    private static boolean leavesKingAttacked(Board next) {
        int king = next.theirKing();
        long steppers = (Attacks.knight(king) & next.knights)
                | (Attacks.ofTheirPawns(bit(king)) & next.pawns)
                | (Attacks.king(king) & next.kings());
        long aimed = Threats.slidersAimedAt(next, king) & next.us;
        // Two sliders are tried without a branch, since nothing predicts how many there are. There are seldom more.
        long attackers = (steppers & next.us) | PlainMove.ifUnblocked(Long.highestOneBit(aimed), king, next);
        do {
            attackers |= PlainMove.ifUnblocked(Long.lowestOneBit(aimed), king, next);
            aimed = withoutFirst(aimed);
        } while (Bitboards.hasSeveral(aimed));
        return attackers != 0;
    }

    @Override
    public void advanceTo(Position next) {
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
