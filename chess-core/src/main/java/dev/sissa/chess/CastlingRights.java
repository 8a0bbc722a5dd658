package dev.sissa.chess;

import dev.sissa.chess.internal.Bitboards;
import java.util.Optional;

/**
 * The castling rights that a {@link Setup} claims, whether or not its pieces bear them out.
 *
 * @param rooks the squares of the rooks that may castle
 * @param standard those of them that also need their king on the e-file, so that a stale {@code K} can never pass for a
 *     Chess960 right
 */
record CastlingRights(long rooks, long standard) {
    static final CastlingRights NONE = new CastlingRights(0, 0);

    private static final int E_FILE = 4;
    private static final long EDGE_FILES = Bitboards.FILE_A | Bitboards.FILE_H;

    static Color owner(Square rook) {
        return rook.rank() == 0 ? Color.WHITE : Color.BLACK;
    }

    /** The king of this colour, if it is the only one and stands on its home rank. */
    static Optional<Square> homeKing(Placement placement, Color color) {
        long kings = placement.pieces(color, PieceType.KING);
        return Long.bitCount(kings) == 1
                ? SquareSet.ofBits(kings & homeRank(color)).first()
                : Optional.empty();
    }

    /** The rook that X-FEN means by {@code K} or {@code Q}. */
    static Optional<Square> outermostRook(Placement placement, Color color, CastlingSide side) {
        Optional<Square> king = homeKing(placement, color);
        long rooks = king.isEmpty() ? 0 : placement.pieces(color, PieceType.ROOK) & side.squaresBeside(king.get());
        return SquareSet.ofBits(side == CastlingSide.KINGSIDE ? Long.highestOneBit(rooks) : rooks)
                .first();
    }

    private static long homeRank(Color color) {
        return SquareSet.rank(color.homeRank()).bits();
    }

    CastlingRights withRook(Square rook) {
        return new CastlingRights(rooks | rook.bit(), standard & ~rook.bit());
    }

    CastlingRights withStandard(Color color, CastlingSide side) {
        long corner = side.corner(color).bit();
        return new CastlingRights(rooks | corner, standard | corner);
    }

    CastlingRights without(long squares) {
        return new CastlingRights(rooks & ~squares, standard & ~squares);
    }

    CastlingRights mirrored() {
        return new CastlingRights(Bitboards.flip(rooks), Bitboards.flip(standard));
    }

    /** Marks as standard each corner right whose king is on the e-file, however it was spelled. */
    CastlingRights settledOn(Placement placement) {
        long corners = standardCorners(placement, Color.WHITE) | standardCorners(placement, Color.BLACK);
        return new CastlingRights(rooks, standard | (rooks & corners));
    }

    private static long standardCorners(Placement placement, Color color) {
        boolean kingOnEFile = placement.pieces(color, PieceType.KING)
                == Square.of(E_FILE, color.homeRank()).bit();
        return kingOnEFile ? homeRank(color) & EDGE_FILES : 0;
    }

    /** The rights without their king and rook in place, and those that share one side of a king. */
    long unmet(Placement placement) {
        return rooks & ~(met(placement, Color.WHITE) | met(placement, Color.BLACK));
    }

    /** These rights as X-FEN means them: a stale {@code K} or {@code Q} goes to the outermost rook, if there is one. */
    CastlingRights asXFen(Placement placement) {
        CastlingRights rights = this;
        for (Square corner : SquareSet.ofBits(standard & unmet(placement))) {
            Optional<Square> rook = outermostRook(placement, owner(corner), CastlingSide.ofCorner(corner));
            if (rook.isPresent()) {
                rights = rights.without(corner.bit()).withRook(rook.get());
            }
        }
        return rights;
    }

    private long met(Placement placement, Color color) {
        Optional<Square> king = homeKing(placement, color);
        if (king.isEmpty()) {
            return 0;
        }
        long inPlace = rooks & placement.pieces(color, PieceType.ROOK);
        if (king.get().file() != E_FILE) {
            inPlace &= ~standard;
        }
        long met = 0;
        for (CastlingSide side : CastlingSide.values()) {
            long onSide = inPlace & side.squaresBeside(king.get());
            met |= Bitboards.hasSeveral(onSide) ? 0 : onSide;
        }
        return met;
    }
}
