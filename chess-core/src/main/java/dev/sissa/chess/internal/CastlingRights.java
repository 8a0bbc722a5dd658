package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.FILE_A;
import static dev.sissa.chess.internal.Bitboards.FILE_H;
import static dev.sissa.chess.internal.Bitboards.RANK_1;
import static dev.sissa.chess.internal.Bitboards.RANK_8;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.hasSeveral;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static dev.sissa.chess.internal.Pieces.BLACK;
import static dev.sissa.chess.internal.Pieces.WHITE;

/**
 * The castling rights that a setup claims, whether or not its pieces bear them out. Squares are real ones, given as sets.
 *
 * @param rooks the squares of the rooks that may castle
 * @param standard those of them that also need their king on the e-file, so that a stale {@code K} can never pass for a
 *     Chess960 right
 */
public record CastlingRights(long rooks, long standard) {
    public static final CastlingRights NONE = new CastlingRights(0, 0);

    private static final long FILE_E = FILE_A << 4;

    public static int owner(long rook) {
        return (rook & RANK_1) != 0 ? WHITE : BLACK;
    }

    public static long homeRank(int side) {
        return side == WHITE ? RANK_1 : RANK_8;
    }

    /** Where a rook starts in standard chess. */
    public static long corner(int side, boolean kingside) {
        return homeRank(side) & (kingside ? FILE_H : FILE_A);
    }

    /** The king of a side, if it is the only one and stands on its home rank. */
    public static long homeKing(Placement placement, int side) {
        long kings = placement.kings(side);
        return hasSeveral(kings) ? 0 : kings & homeRank(side);
    }

    /** The squares of a king's rank that lie on one side of it; none if there is no king. */
    public static long beside(long king, boolean kingside) {
        return king == 0 ? 0 : RANK_1 << (first(king) & ~7) & (kingside ? -2 * king : king - 1);
    }

    /** The rook that X-FEN means by {@code K} or {@code Q}, if there is one. */
    public static long outermostRook(Placement placement, int side, boolean kingside) {
        long rooks = placement.pieces(side, MoveCode.ROOK) & beside(homeKing(placement, side), kingside);
        return kingside ? Long.highestOneBit(rooks) : Long.lowestOneBit(rooks);
    }

    public boolean areAllStandard() {
        return standard == rooks;
    }

    public CastlingRights withRook(long rook) {
        return new CastlingRights(rooks | rook, standard & ~rook);
    }

    public CastlingRights withStandard(long corner) {
        return new CastlingRights(rooks | corner, standard | corner);
    }

    public CastlingRights without(long squares) {
        return new CastlingRights(rooks & ~squares, standard & ~squares);
    }

    public CastlingRights mirrored() {
        return new CastlingRights(Bitboards.flip(rooks), Bitboards.flip(standard));
    }

    /** Marks as standard each corner right whose king is on the e-file, however it was spelled. */
    public CastlingRights settledOn(Placement placement) {
        if (areAllStandard()) {
            return this;
        }
        long corners = standardCorners(placement, WHITE) | standardCorners(placement, BLACK);
        return new CastlingRights(rooks, standard | (rooks & corners));
    }

    private static long standardCorners(Placement placement, int side) {
        return placement.kings(side) == (FILE_E & homeRank(side)) ? homeRank(side) & (FILE_A | FILE_H) : 0;
    }

    /** The rights without their king and rook in place, and those that share one side of a king. */
    public long unmet(Placement placement) {
        return rooks == 0 ? 0 : rooks & ~(met(placement, WHITE) | met(placement, BLACK));
    }

    private long met(Placement placement, int side) {
        long king = homeKing(placement, side);
        long inPlace = rooks & placement.pieces(side, MoveCode.ROOK) & ~((king & FILE_E) == 0 ? standard : 0);
        return ifAlone(inPlace & beside(king, true)) | ifAlone(inPlace & beside(king, false));
    }

    private static long ifAlone(long rooks) {
        return hasSeveral(rooks) ? 0 : rooks;
    }

    /** These rights as X-FEN means them: a stale {@code K} or {@code Q} goes to the outermost rook, if there is one. */
    public CastlingRights asXFen(Placement placement) {
        CastlingRights rights = this;
        for (long rest = standard & unmet(placement); rest != 0; rest = withoutFirst(rest)) {
            long corner = Long.lowestOneBit(rest);
            long rook = outermostRook(placement, owner(corner), (corner & FILE_H) != 0);
            rights = rook == 0 ? rights : rights.without(corner).withRook(rook);
        }
        return rights;
    }
}
