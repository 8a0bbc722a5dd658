package dev.sissa.chess;

/** The wing toward which a king castles. In Chess960 too, king and rook end on the usual squares of that wing. */
public enum CastlingSide {
    /** Toward the h-file, {@code O-O}: the king ends on the g-file and the rook on the f-file. */
    KINGSIDE,
    /** Toward the a-file, {@code O-O-O}: the king ends on the c-file and the rook on the d-file. */
    QUEENSIDE;

    /** The corner in which this side's rook starts in standard chess. */
    Square corner(Color color) {
        return Square.of(this == KINGSIDE ? 7 : 0, color.homeRank());
    }

    /** The squares of the king's rank that lie on this side of it. */
    long squaresBeside(Square king) {
        long rank = SquareSet.rank(king.rank()).bits();
        return rank & (this == KINGSIDE ? -2 * king.bit() : king.bit() - 1);
    }

    static CastlingSide ofCorner(Square corner) {
        return corner.file() == 7 ? KINGSIDE : QUEENSIDE;
    }

    static CastlingSide toward(Square king, Square target) {
        return target.file() > king.file() ? KINGSIDE : QUEENSIDE;
    }
}
