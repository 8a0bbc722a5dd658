package dev.sissa.chess.diagram;

import dev.sissa.chess.Color;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;

/**
 * The drawing of a piece, as SVG path data in a box of {@link #SIZE} units.
 *
 * @param body closed shapes, filled with the side's colour and outlined
 * @param engraving lines on the body, in a colour that stands out from it
 */
record PieceArt(String body, String engraving) {
    static final int SIZE = 100;
    static final String OUTLINE = "#1b2024";

    private static final String PLINTH = "M24 88v-4q0-7 7-7h38q7 0 7 7v4z";
    private static final String PLINTH_LINE = "M34 77h32";

    private static final PieceArt PAWN = new PieceArt(
            "M29 88v-4q0-6 7-7q8-10 8-23h-5a3.5 3.5 0 0 1 0-7h4a13 13 0 1 1 14 0h4a3.5 3.5 0 0 1 0 7h-5q0 13 8 23q7 1 7 7v4z",
            "M38 77h24");
    private static final PieceArt KNIGHT = new PieceArt(
            PLINTH
                    + "M32 77C32 64 46 60 48 46Q43 52 35 52L28 59Q25 61 22 59L17 55Q14 52 16 48L29 29Q32 24 38 22L39 11L49 19C73 19 82 44 70 77z",
            PLINTH_LINE + "M54 27C68 32 71 48 64 69M34 35l3-2M22 51h.1");
    private static final PieceArt BISHOP = new PieceArt(
            PLINTH
                    + "M35 77q6-5 7-12h-5a3.5 3.5 0 0 1 0-7h2C26 46 36 30 47 20a5.5 5.5 0 1 1 6 0C64 30 74 46 61 58h2a3.5 3.5 0 0 1 0 7h-5q1 7 7 12z",
            PLINTH_LINE + "M41 58h18M57 32L48 45");
    private static final PieceArt ROOK = new PieceArt(
            PLINTH + "M32 77l4-37l-8-7V16h10v8h7v-8h10v8h7v-8h10v17l-8 7l4 37z", PLINTH_LINE + "M38 40h24M50 52v13");
    private static final PieceArt QUEEN = new PieceArt(
            PLINTH
                    + "M32 77l1-10L17 34a4.5 4.5 0 1 1 3-1.5L35 48L32 23a4.5 4.5 0 1 1 3.5-.5L45 45L48 18a4.5 4.5 0 1 1 4 0L55 45L64.5 22.5a4.5 4.5 0 1 1 3.5.5L65 48L80 32.5a4.5 4.5 0 1 1 3 1.5L67 67l1 10z",
            PLINTH_LINE + "M35 67q15-5 30 0");
    private static final PieceArt KING = new PieceArt(
            PLINTH + "M32 77l1-10L21 42Q31 32 46 31v-8h-8v-8h8V7h8v8h8v8h-8v8Q69 32 79 42L67 67l1 10z",
            PLINTH_LINE + "M35 67q15-5 30 0M50 41l6 8l-6 8l-6-8z");

    static String draw(Piece piece) {
        PieceArt art = of(piece.type());
        boolean white = piece.color() == Color.WHITE;
        return "<path d='" + art.body + "' fill='" + (white ? "#fffdf7" : "#30373d") + "'/><path d='" + art.engraving
                + "' fill='none' stroke='" + (white ? OUTLINE : "#d9dedd") + "'/>";
    }

    private static PieceArt of(PieceType type) {
        return switch (type) {
            case PAWN -> PAWN;
            case KNIGHT -> KNIGHT;
            case BISHOP -> BISHOP;
            case ROOK -> ROOK;
            case QUEEN -> QUEEN;
            case KING -> KING;
        };
    }
}
