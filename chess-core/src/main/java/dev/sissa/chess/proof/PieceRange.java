package dev.sissa.chess.proof;

/** Where one piece might ever stand as one kind. A pawn that might promote has a further range for each choice. */
final class PieceRange {
    final PieceKind kind;

    /** The square that the piece is on now, as a set. It names the piece. */
    final long home;

    long squares;

    PieceRange(PieceKind kind, long home, long squares) {
        this.kind = kind;
        this.home = home;
        this.squares = squares;
    }
}
