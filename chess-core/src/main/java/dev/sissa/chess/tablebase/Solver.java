package dev.sissa.chess.tablebase;

import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.Targets;
import dev.sissa.chess.internal.Threats;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;

/**
 * Retrograde analysis of one ending. Going out from the mates a ply at a time, a position is won if some move reaches a
 * lost one, and lost once every move reaches a won one. What is never reached is a draw.
 *
 * <p>A position has one byte. If positive, it is a <em>rank</em>: the plies to mate plus one, which is odd for a loss and
 * even for a win. If negative, it counts, in halves, the moves that are not yet known to lose. It is 0 for a stalemate or
 * an illegal position.
 */
final class Solver {
    private static final int ROW_BITS = 6;

    /** What stands for the rank of a draw, among the results of leaving the ending. */
    private static final int DRAWN = 0;

    private final Placements placements;
    private final Solutions smaller;
    private final byte[][] values;

    /** For each rank and side to move, the rows of 64 positions that may have it. Most of the far ranks are rare. */
    private final BitSet[][] rows = new BitSet[Byte.MAX_VALUE + 1][2];

    private final short[] moves = new short[MoveLister.MAX_MOVES];
    private int highestRank;

    // What the captures and promotions of the position that was examined last lead to.
    private int exits;
    private int bestExit;

    Solver(Placements placements, Solutions smaller) {
        this.placements = placements;
        this.smaller = smaller;
        values = new byte[2][placements.count()];
        for (BitSet[] bySide : rows) {
            Arrays.setAll(bySide, side -> new BitSet());
        }
    }

    /** The bytes of all positions, by side to move. */
    byte[][] solve() {
        for (int number = 0; number < placements.count(); number++) {
            if (placements.number(placements.squares(number)) == number) {
                start(number);
            }
        }
        for (int rank = 1; rank <= highestRank; rank++) {
            spread(rank, Placements.WHITE);
            spread(rank, Placements.BLACK);
        }
        return values;
    }

    private void start(int number) {
        Board whiteToMove = placements.board(placements.squares(number));
        if (whiteToMove == null || contains(Attacks.king(whiteToMove.ourKing()), whiteToMove.theirKing())) {
            return;
        }
        Board blackToMove = whiteToMove.pass();
        boolean whiteInCheck = Threats.isCheck(whiteToMove);
        boolean blackInCheck = Threats.isCheck(blackToMove);
        if (!blackInCheck) {
            start(whiteToMove, whiteInCheck, Placements.WHITE, number);
        }
        if (!whiteInCheck) {
            start(blackToMove, blackInCheck, Placements.BLACK, number);
        }
    }

    private void start(Board board, boolean inCheck, int side, int number) {
        examineExits(board);
        int staying = MoveCounter.count(board) - exits;
        if (isWin(bestExit) || (staying == 0 && bestExit != DRAWN && (exits > 0 || inCheck))) {
            setRank(side, number, bestExit);
        } else {
            values[side][number] = (byte) (-2 * (bestExit == DRAWN ? staying + 1 : staying));
        }
    }

    /** Without an exit the best one has the rank of a mate, which any other result betters. */
    private void examineExits(Board board) {
        exits = 0;
        bestExit = 1;
        for (long victims = board.them & ~board.kings(); victims != 0; victims = withoutFirst(victims)) {
            long capturers = Threats.attackers(board, first(victims), board.occupied()) & board.us;
            for (; capturers != 0; capturers = withoutFirst(capturers)) {
                int capture = MoveCode.of(first(capturers), first(victims));
                if (Targets.isLegal(board, capture)) {
                    examineExit(board, capture);
                }
            }
        }
        int count = (board.us & board.pawns & Bitboards.RANK_7) == 0 ? 0 : MoveLister.list(board, moves, 0);
        for (int i = 0; i < count; i++) {
            if (MoveCode.promotion(moves[i]) != MoveCode.NO_PROMOTION) {
                examineExit(board, moves[i]);
            }
        }
    }

    private void examineExit(Board board, int move) {
        int plies = smaller.pliesToMate(board.play(move));
        int rank = plies == Solutions.DRAW ? DRAWN : plies + 2;
        exits++;
        bestExit = Solutions.merit(rank - 1) > Solutions.merit(bestExit - 1) ? rank : bestExit;
    }

    private static boolean isWin(int rank) {
        return rank > 0 && rank % 2 == 0;
    }

    private void setRank(int side, int number, int rank) {
        values[side][number] = (byte) rank;
        rows[rank][side].set(number >>> ROW_BITS);
        highestRank = Math.max(highestRank, rank);
    }

    private void spread(int rank, int side) {
        BitSet marked = rows[rank][side];
        for (int row = marked.nextSetBit(0); row >= 0; row = marked.nextSetBit(row + 1)) {
            for (int number = row << ROW_BITS; number < (row + 1) << ROW_BITS; number++) {
                if (values[side][number] == rank) {
                    takeBackMoves(number, 1 - side, rank + 1);
                }
            }
        }
    }

    /**
     * Tells each position from which the mover can have come that it has a move of this rank. Taking moves back from a
     * symmetric position reaches each earlier one twice, and a symmetric earlier one has each of its moves twice.
     */
    private void takeBackMoves(int reached, int mover, int rank) {
        int squares = placements.squares(reached);
        int halves = placements.isSymmetric(reached) ? 1 : 2;
        long occupied = placements.occupied(squares);
        byte[] before = values[mover];
        boolean wins = isWin(rank);
        for (int man = 0; man < placements.men(); man++) {
            if (placements.side(man) != mover) {
                continue;
            }
            int shift = placements.shift(man);
            int others = squares & ~(63 << shift);
            for (long origins = placements.origins(man, squares >>> shift & 63, occupied);
                    origins != 0;
                    origins = withoutFirst(origins)) {
                int number = placements.number(others | first(origins) << shift);
                int value = before[number];
                if (wins) {
                    if (value < 0 || value > rank) {
                        setRank(mover, number, rank);
                    }
                } else if (value < 0) {
                    before[number] = (byte) (value + (placements.isSymmetric(number) ? 2 * halves : halves));
                    if (before[number] == 0) {
                        lose(mover, number, rank);
                    }
                }
            }
        }
    }

    /** The loser may hold out longer by leaving the ending. */
    private void lose(int side, int number, int rank) {
        Board board = Objects.requireNonNull(placements.board(placements.squares(number)));
        examineExits(side == Placements.WHITE ? board : board.pass());
        setRank(side, number, Math.max(rank, bestExit));
    }
}
