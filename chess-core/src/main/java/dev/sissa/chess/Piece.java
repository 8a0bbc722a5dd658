package dev.sissa.chess;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Pieces;
import dev.sissa.chess.internal.Sliders;
import java.util.Optional;

/** A kind of piece with its colour. */
public enum Piece {
    WHITE_PAWN(Color.WHITE, PieceType.PAWN),
    WHITE_KNIGHT(Color.WHITE, PieceType.KNIGHT),
    WHITE_BISHOP(Color.WHITE, PieceType.BISHOP),
    WHITE_ROOK(Color.WHITE, PieceType.ROOK),
    WHITE_QUEEN(Color.WHITE, PieceType.QUEEN),
    WHITE_KING(Color.WHITE, PieceType.KING),
    BLACK_PAWN(Color.BLACK, PieceType.PAWN),
    BLACK_KNIGHT(Color.BLACK, PieceType.KNIGHT),
    BLACK_BISHOP(Color.BLACK, PieceType.BISHOP),
    BLACK_ROOK(Color.BLACK, PieceType.ROOK),
    BLACK_QUEEN(Color.BLACK, PieceType.QUEEN),
    BLACK_KING(Color.BLACK, PieceType.KING);

    private static final Piece[] ALL = values();

    /** By the numbers of {@link Pieces}, so that asking for a square's piece allocates nothing. */
    private static final Optional<Piece>[] OPTIONALS = optionals();

    private final Color color;
    private final PieceType type;

    Piece(Color color, PieceType type) {
        this.color = color;
        this.type = type;
    }

    /** Returns the piece of this colour and type. */
    public static Piece of(Color color, PieceType type) {
        return ALL[Pieces.of(color.ordinal(), type.ordinal())];
    }

    /** Returns the piece that FEN writes with this letter, if there is one. */
    public static Optional<Piece> fromLetter(char letter) {
        int number = Pieces.LETTERS.indexOf(letter);
        return number < 0 ? Optional.empty() : ofNumber(number);
    }

    static Optional<Piece> ofNumber(int number) {
        return OPTIONALS[number];
    }

    @SuppressWarnings("unchecked")
    private static Optional<Piece>[] optionals() {
        Optional<?>[] optionals = new Optional<?>[Pieces.NONE + 1];
        for (int number = 0; number <= Pieces.NONE; number++) {
            optionals[number] = number == Pieces.NONE ? Optional.empty() : Optional.of(ALL[number]);
        }
        return (Optional<Piece>[]) optionals;
    }

    /** Returns the side that owns this piece. */
    public Color color() {
        return color;
    }

    /** Returns what kind of piece this is. */
    public PieceType type() {
        return type;
    }

    /** Returns the letter that FEN uses: a capital for White, a small letter for Black. */
    public char letter() {
        return Pieces.LETTERS.charAt(ordinal());
    }

    /** Returns the squares that this piece would attack from a square. A slider's lines end on an occupied square. */
    public SquareSet attacks(Square from, SquareSet occupied) {
        int square = from.index();
        long blockers = occupied.bits();
        return SquareSet.ofBits(
                switch (type) {
                    case PAWN ->
                        color == Color.WHITE ? Attacks.ofOurPawns(from.bit()) : Attacks.ofTheirPawns(from.bit());
                    case KNIGHT -> Attacks.knight(square);
                    case BISHOP -> Sliders.diagonal(square, blockers);
                    case ROOK -> Sliders.straight(square, blockers);
                    case QUEEN -> Sliders.diagonal(square, blockers) | Sliders.straight(square, blockers);
                    case KING -> Attacks.king(square);
                });
    }
}
