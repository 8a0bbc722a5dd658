package dev.sissa.chess.variant;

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
public final class CrazyhouseRules extends VariantRules {
    private static final int PIECES_OF_A_SET = 32;

    public final Pockets pockets;

    /** The squares of the pieces that began as pawns, and that go into a pocket as pawns. */
    public final long promoted;

    public CrazyhouseRules(Pockets pockets, long promoted) {
        super(CRAZYHOUSE);
        this.pockets = pockets;
        this.promoted = promoted;
    }

    @Override
    public void checkPlayable(Requirements checks) {
        super.checkPlayable(checks);
        if (piecesInPlay(checks) > 64) {
            checks.reportNotInVariant(0, "the board and the pockets hold more than 64 pieces");
        }
    }

    @Override
    public void checkReachable(Requirements checks) {
        checks.requirePossibleCheck();
        if (piecesInPlay(checks) > PIECES_OF_A_SET) {
            checks.reportTooMuchMaterial(0, "the board and the pockets hold more than 32 pieces");
        }
    }

    private int piecesInPlay(Requirements checks) {
        return bitCount(checks.placement().occupied()) + pockets.size();
    }

    @Override
    public int capacity(Board board) {
        int capacity = super.capacity(board);
        for (int piece = MoveCode.PAWN; piece <= MoveCode.QUEEN; piece++) {
            capacity += holds(board, piece) ? bitCount(~board.occupied()) : 0;
        }
        return capacity;
    }

    @Override
    public int generate(Board board, long origins, short @Nullable [] moves) {
        int size = super.generate(board, origins, moves);
        if (pockets.isEmpty(board.sideToMove())) {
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

    /** Tells whether the side to move has a piece of a type in its pocket. */
    public boolean holds(Board board, int piece) {
        return pockets.count(board.sideToMove(), piece) > 0;
    }

    /** Returns the squares on which a piece of a type may be dropped. */
    public static long squaresFor(int piece) {
        return piece == MoveCode.PAWN ? ~(RANK_1 | RANK_8) : Bitboards.ALL;
    }

    @Override
    public Board play(Board board, int move) {
        return MoveCode.isDrop(move) ? board.drop(MoveCode.droppedPiece(move), MoveCode.to(move)) : board.play(move);
    }

    @Override
    public VariantRules after(Board board, int move, Board next) {
        int mover = board.sideToMove();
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
        return contains(board.them & ~marked, to) ? board.typeAt(to) : MoveCode.PAWN;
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
    public boolean cannotWin(Board board, long side) {
        return false;
    }

    @Override
    public VariantRules mirrored() {
        return new CrazyhouseRules(pockets.mirrored(), Bitboards.flip(promoted));
    }

    @Override
    public long hash() {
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
