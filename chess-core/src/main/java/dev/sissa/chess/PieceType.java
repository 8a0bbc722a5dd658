package dev.sissa.chess;

/** A kind of piece, without its colour. */
public enum PieceType {
    /** The pawn, {@code P}. */
    PAWN('P'),
    /** The knight, {@code N}. */
    KNIGHT('N'),
    /** The bishop, {@code B}. */
    BISHOP('B'),
    /** The rook, {@code R}. */
    ROOK('R'),
    /** The queen, {@code Q}. */
    QUEEN('Q'),
    /** The king, {@code K}. */
    KING('K');

    private static final PieceType[] ALL = values();

    private final char letter;

    PieceType(char letter) {
        this.letter = letter;
    }

    /** Returns the English capital letter: one of {@code PNBRQK}. */
    public char letter() {
        return letter;
    }

    static PieceType ofNumber(int number) {
        return ALL[number];
    }
}
