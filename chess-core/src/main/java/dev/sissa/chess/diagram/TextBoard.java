package dev.sissa.chess.diagram;

import dev.sissa.chess.Color;
import dev.sissa.chess.Piece;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Variant;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/** Writes a diagram as lines of text. */
enum TextBoard {
    ASCII("PNBRQKpnbrqk", '.'),
    UNICODE("♙♘♗♖♕♔♟♞♝♜♛♚", '·');

    /** In the order of {@link Piece}. */
    private final String pieces;

    private final char emptySquare;

    TextBoard(String pieces, char emptySquare) {
        this.pieces = pieces;
        this.emptySquare = emptySquare;
    }

    String write(Setup setup, View view, Highlights highlights) {
        StringJoiner lines = new StringJoiner("\n", "", "\n");
        for (int row = 0; row < 8; row++) {
            String label = view.coordinates() ? view.rankLabel(row) + "  " : "";
            lines.add(label + rank(setup, view, row));
        }
        if (view.coordinates()) {
            lines.add("   " + columns(view::fileLabel));
        }
        if (setup.variant() == Variant.CRAZYHOUSE) {
            lines.add("White's pocket: " + pocket(setup, Color.WHITE));
            lines.add("Black's pocket: " + pocket(setup, Color.BLACK));
        }
        setup.remainingChecks(Color.WHITE)
                .ifPresent(white -> lines.add("Checks to give: White " + white + ", Black "
                        + setup.remainingChecks(Color.BLACK).getAsInt()));
        highlights.descriptions().forEach(lines::add);
        return lines.toString();
    }

    private String pocket(Setup setup, Color color) {
        StringJoiner pocket = new StringJoiner(" ").setEmptyValue("empty");
        setup.pocket(color).forEach(type -> pocket.add(String.valueOf(symbol(Optional.of(Piece.of(color, type))))));
        return pocket.toString();
    }

    private String rank(Setup setup, View view, int row) {
        return columns(column -> symbol(setup.pieceAt(view.squareAt(column, row))));
    }

    private char symbol(Optional<Piece> piece) {
        return piece.isPresent() ? pieces.charAt(piece.get().ordinal()) : emptySquare;
    }

    private static String columns(IntFunction<Character> symbol) {
        StringJoiner line = new StringJoiner(" ");
        for (int column = 0; column < 8; column++) {
            line.add(symbol.apply(column).toString());
        }
        return line.toString();
    }
}
