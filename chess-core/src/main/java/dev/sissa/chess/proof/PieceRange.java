package dev.sissa.chess.proof;

/**
 * The squares on which one piece might ever stand. A pawn that might promote has a further range for each piece that
 * it might become.
 */
final class PieceRange {
    final PieceKind kind;

    /** The square on which the piece stands now, as a bitboard. It identifies the piece. */
    final long home;

    long squares;

    PieceRange(PieceKind kind, long home, long squares) {
        this.kind = kind;
        this.home = home;
        this.squares = squares;
    }
}
