package dev.sissa.chess;

import dev.sissa.chess.internal.CastlingRights;

/** The wing toward which a king castles. In Chess960 too, king and rook end on the usual squares of that wing. */
public enum CastlingSide {
    /** Toward the h-file, {@code O-O}: the king ends on the g-file and the rook on the f-file. */
    KINGSIDE,
    /** Toward the a-file, {@code O-O-O}: the king ends on the c-file and the rook on the d-file. */
    QUEENSIDE;

    /** The corner in which this side's rook starts in standard chess, as a set. */
    long corner(Color color) {
        return CastlingRights.corner(color.ordinal(), this == KINGSIDE);
    }

    /** The squares of a king's rank that lie on this side of it. */
    long squaresBeside(long king) {
        return CastlingRights.beside(king, this == KINGSIDE);
    }

    static CastlingSide toward(Square king, Square target) {
        return target.file() > king.file() ? KINGSIDE : QUEENSIDE;
    }
}
