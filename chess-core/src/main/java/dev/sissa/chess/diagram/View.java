package dev.sissa.chess.diagram;

import dev.sissa.chess.Color;
import dev.sissa.chess.Square;
import java.util.Objects;

/**
 * How a board is presented. Columns and rows count from 0 at the top left.
 *
 * @param bottom the side whose pieces start at the bottom
 * @param pixels the width and height of the SVG
 */
record View(Color bottom, boolean coordinates, int pixels, SquareColors colors) {
    static final View DEFAULT = new View(Color.WHITE, true, 400, SquareColors.DEFAULT);

    View {
        Objects.requireNonNull(bottom);
    }

    int column(Square square) {
        return turned(square.file());
    }

    int row(Square square) {
        return turned(7 - square.rank());
    }

    Square squareAt(int column, int row) {
        return Square.of(turned(column), 7 - turned(row));
    }

    char fileLabel(int column) {
        return (char) ('a' + turned(column));
    }

    char rankLabel(int row) {
        return (char) ('8' - turned(row));
    }

    private int turned(int line) {
        return bottom == Color.WHITE ? line : 7 - line;
    }
}
