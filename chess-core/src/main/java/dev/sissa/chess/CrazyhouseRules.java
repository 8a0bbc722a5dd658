package dev.sissa.chess;

import static dev.sissa.chess.internal.Bitboards.RANK_1;
import static dev.sissa.chess.internal.Bitboards.RANK_8;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Castling;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.Threats;
import org.jspecify.annotations.Nullable;

/** Crazyhouse: captured pieces change sides, and can be dropped back onto the board. */
final class CrazyhouseRules extends VariantRules {
    private static final int PIECES_OF_A_SET = 32;

    final Pockets pockets;

    /** The squares of the pieces that began as pawns, and that go into a pocket as pawns. */
    final long promoted;

    CrazyhouseRules(Pockets pockets, long promoted) {
        super(Variant.CRAZYHOUSE);
        this.pockets = pockets;
        this.promoted = promoted;
    }

    @Override
    void checkPlayable(SetupChecks checks) {
        super.checkPlayable(checks);
        if (piecesInPlay(checks) > 64) {
            checks.report(SetupProblem.Kind.NOT_IN_VARIANT, 0, "the board and the pockets hold more than 64 pieces");
        }
    }

    @Override
    void checkReachable(SetupChecks checks) {
        checks.requirePossibleCheck();
        if (piecesInPlay(checks) > PIECES_OF_A_SET) {
            checks.report(SetupProblem.Kind.TOO_MUCH_MATERIAL, 0, "the board and the pockets hold more than 32 pieces");
        }
    }

    private int piecesInPlay(SetupChecks checks) {
        return bitCount(checks.placement.occupied()) + pockets.size();
    }

    @Override
    int capacity(Board board) {
        int capacity = super.capacity(board);
        for (int piece = MoveCode.PAWN; piece <= MoveCode.QUEEN; piece++) {
            capacity += holds(board, piece) ? bitCount(~board.occupied()) : 0;
        }
        return capacity;
    }

    @Override
    int generate(Board board, long origins, short @Nullable [] moves) {
        int size = super.generate(board, origins, moves);
        if (pockets.isEmpty(Color.toMove(board))) {
            return size;
        }
        long open = origins & ~board.occupied() & Threats.checkMask(board.ourKing(), checkers(board));
        for (int piece = MoveCode.PAWN; piece <= MoveCode.QUEEN; piece++) {
            long targets = holds(board, piece) ? open & squaresFor(piece) : 0;
            if (moves == null) {
                size += bitCount(targets);
                continue;
            }
            for (; targets != 0; targets = withoutFirst(targets)) {
                moves[size++] = (short) board.orientMove(MoveCode.drop(piece, board.orientSquare(first(targets))));
            }
        }
        return size;
    }

    private boolean holds(Board board, int piece) {
        return pockets.count(Color.toMove(board), piece) > 0;
    }

    private static long squaresFor(int piece) {
        return piece == MoveCode.PAWN ? ~(RANK_1 | RANK_8) : Bitboards.ALL;
    }

    @Override
    Board play(Board board, int move) {
        return MoveCode.isDrop(move) ? board.drop(MoveCode.droppedPiece(move), MoveCode.to(move)) : board.play(move);
    }

    @Override
    VariantRules after(Board board, int move, Board next) {
        Color mover = Color.toMove(board);
        if (MoveCode.isDrop(move)) {
            return new CrazyhouseRules(pockets.plus(mover, MoveCode.droppedPiece(move), -1), promoted);
        }
        long marked = board.orient(promoted);
        Pockets nextPockets = board.isCapture(move) ? pockets.plus(mover, captured(board, move, marked), 1) : pockets;
        long nextPromoted = board.orient(promotedAfter(board, move, marked));
        return nextPockets.equals(pockets) && nextPromoted == promoted
                ? this
                : new CrazyhouseRules(nextPockets, nextPromoted);
    }

    private static int captured(Board board, int capture, long marked) {
        int to = MoveCode.to(capture);
        return contains(board.them & ~marked, to) ? Placement.typeAt(board, to).ordinal() : MoveCode.PAWN;
    }

    private static long promotedAfter(Board board, int move, long marked) {
        int from = MoveCode.from(move);
        int to = MoveCode.to(move);
        if (marked != 0 && board.isCastling(move)) {
            int rook = Castling.rook(board, move);
            to = Castling.rookArrival(from, rook);
            from = rook;
        }
        boolean arrivesPromoted = contains(marked, from) || MoveCode.promotion(move) != MoveCode.NO_PROMOTION;
        return (marked & ~bit(from) & ~bit(to)) | (arrivesPromoted ? bit(to) : 0);
    }

    @Override
    @Nullable
    IllegalReason objection(Board board, int move) {
        if (!MoveCode.isDrop(move)) {
            return null;
        }
        int piece = MoveCode.droppedPiece(move);
        if (!holds(board, piece)) {
            return IllegalReason.NOT_IN_POCKET;
        }
        if (contains(board.occupied(), MoveCode.to(move))) {
            return IllegalReason.DROP_ON_OCCUPIED_SQUARE;
        }
        return contains(squaresFor(piece), MoveCode.to(move))
                ? IllegalReason.LEAVES_KING_IN_CHECK
                : IllegalReason.PAWN_DROP_ON_BACK_RANK;
    }

    @Override
    boolean cannotWin(Board board, long side) {
        return false;
    }

    @Override
    VariantRules mirrored() {
        return new CrazyhouseRules(pockets.mirrored(), Bitboards.flip(promoted));
    }

    @Override
    long hash() {
        return Board.mix(Board.mix(super.hash() + pockets.counts()) + promoted);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CrazyhouseRules rules && pockets.equals(rules.pockets) && promoted == rules.promoted;
    }

    @Override
    public int hashCode() {
        return (int) hash();
    }
}
