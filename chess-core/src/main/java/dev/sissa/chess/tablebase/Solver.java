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
 * Retrograde analysis of one ending. Working back from the mates a ply at a time, a position is won if some move reaches
 * a lost one, and lost once every move reaches a won one. What is never reached is a draw. A <em>conversion</em> is a
 * capture or promotion, which leads into another ending.
 *
 * <p>A position has one byte. If positive, it is a <em>depth</em>: the plies to mate plus one, which is odd for a loss and
 * even for a win. If negative, it is minus twice the number of moves that are not yet known to lose. It is 0 for a
 * stalemate or an illegal position.
 */
final class Solver {
    private static final int ROW_BITS = 6;

    /** Stands for the depth of a conversion that draws. */
    private static final int DRAWN = 0;

    private final Placements placements;
    private final Solutions smaller;
    private final byte[][] values;

    /** For each depth and side to move, the rows of 64 positions that may have it. Great depths are rare, so most rows are skipped. */
    private final BitSet[][] rows = new BitSet[Byte.MAX_VALUE + 1][2];

    private final short[] moves = new short[MoveLister.MAX_MOVES];
    private int highestDepth;

    // The number of conversions in the position that was examined last, and the depth of the best.
    private int conversions;
    private int bestConversion;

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
        for (int depth = 1; depth <= highestDepth; depth++) {
            propagate(depth, Placements.WHITE);
            propagate(depth, Placements.BLACK);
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
        examineConversions(board);
        int otherMoves = MoveCounter.count(board) - conversions;
        if (isWin(bestConversion) || (otherMoves == 0 && bestConversion != DRAWN && (conversions > 0 || inCheck))) {
            setDepth(side, number, bestConversion);
        } else {
            values[side][number] = (byte) (-2 * (bestConversion == DRAWN ? otherMoves + 1 : otherMoves));
        }
    }

    /** The best conversion starts as the worst result, which is to be mated now. */
    private void examineConversions(Board board) {
        conversions = 0;
        bestConversion = 1;
        for (long victims = board.them & ~board.kings(); victims != 0; victims = withoutFirst(victims)) {
            long capturers = Threats.attackers(board, first(victims), board.occupied()) & board.us;
            for (; capturers != 0; capturers = withoutFirst(capturers)) {
                int capture = MoveCode.of(first(capturers), first(victims));
                if (Targets.isLegal(board, capture)) {
                    examineConversion(board, capture);
                }
            }
        }
        int count = (board.us & board.pawns & Bitboards.RANK_7) == 0 ? 0 : MoveLister.list(board, moves, 0);
        for (int i = 0; i < count; i++) {
            if (MoveCode.promotion(moves[i]) != MoveCode.NO_PROMOTION) {
                examineConversion(board, moves[i]);
            }
        }
    }

    private void examineConversion(Board board, int move) {
        int plies = smaller.pliesToMate(board.play(move));
        int depth = plies == Solutions.DRAW ? DRAWN : plies + 2;
        conversions++;
        bestConversion = Solutions.score(depth - 1) > Solutions.score(bestConversion - 1) ? depth : bestConversion;
    }

    private static boolean isWin(int depth) {
        return depth > 0 && depth % 2 == 0;
    }

    private void setDepth(int side, int number, int depth) {
        values[side][number] = (byte) depth;
        rows[depth][side].set(number >>> ROW_BITS);
        highestDepth = Math.max(highestDepth, depth);
    }

    private void propagate(int depth, int side) {
        BitSet marked = rows[depth][side];
        for (int row = marked.nextSetBit(0); row >= 0; row = marked.nextSetBit(row + 1)) {
            for (int number = row << ROW_BITS; number < (row + 1) << ROW_BITS; number++) {
                if (values[side][number] == depth) {
                    updatePredecessors(number, 1 - side, depth + 1);
                }
            }
        }
    }

    /**
     * Updates every predecessor of a position, by generating unmoves. Moves are counted in halves because of symmetry:
     * unmoves from a symmetric position reach each predecessor twice, and a symmetric predecessor has each move twice.
     */
    private void updatePredecessors(int reached, int mover, int depth) {
        int squares = placements.squares(reached);
        int halves = placements.isSymmetric(reached) ? 1 : 2;
        long occupied = placements.occupied(squares);
        byte[] before = values[mover];
        boolean wins = isWin(depth);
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
                    if (value < 0 || value > depth) {
                        setDepth(mover, number, depth);
                    }
                } else if (value < 0) {
                    before[number] = (byte) (value + (placements.isSymmetric(number) ? 2 * halves : halves));
                    if (before[number] == 0) {
                        lose(mover, number, depth);
                    }
                }
            }
        }
    }

    /** The loser may hold out longer by a conversion. */
    private void lose(int side, int number, int depth) {
        Board board = Objects.requireNonNull(placements.board(placements.squares(number)));
        examineConversions(side == Placements.WHITE ? board : board.pass());
        setDepth(side, number, Math.max(depth, bestConversion));
    }
}
