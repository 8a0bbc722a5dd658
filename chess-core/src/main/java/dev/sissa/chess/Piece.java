package dev.sissa.chess;

import dev.sissa.chess.internal.Attacks;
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
    private static final int TYPES = ALL.length / 2;

    private final Color color;
    private final PieceType type;

    Piece(Color color, PieceType type) {
        this.color = color;
        this.type = type;
    }

    /** Returns the piece of this colour and type. */
    public static Piece of(Color color, PieceType type) {
        return ALL[color.ordinal() * TYPES + type.ordinal()];
    }

    /** Returns the piece that FEN writes with this letter, if there is one. */
    public static Optional<Piece> fromLetter(char letter) {
        int index = "PNBRQKpnbrqk".indexOf(letter);
        return index < 0 ? Optional.empty() : Optional.of(ALL[index]);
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
        return color == Color.WHITE ? type.letter() : Character.toLowerCase(type.letter());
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
