package dev.sissa.chess.diagram;

import dev.sissa.chess.Color;
import dev.sissa.chess.Mark;
import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Move;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.Variant;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Writes a diagram as SVG, from the back layer to the front. The top left corner of the board is the origin. */
final class SvgBoard {
    private static final SquareSet DARK_SQUARES = SquareSet.of(
            Stream.of(Square.values()).filter(square -> !square.isLight()).toArray(Square[]::new));
    private static final int SQUARE = PieceArt.SIZE;
    private static final int BOARD = 8 * SQUARE;
    private static final int FRAME = 40;
    private static final int KINDS_IN_A_POCKET = 5;

    private static final String LABEL_COLOR = "#f1e7d0";
    private static final String FRAME_COLOR = "#2f4348";
    private static final String LAST_MOVE = "#f7cf45";
    private static final String CHECK = "#ee2b1f";

    /** Translucent discs make the glow of a check, since a gradient would need an id. */
    private static final List<Integer> GLOW_RADII = List.of(49, 46, 43, 40, 37, 34);

    private static final int ARROW_TAIL_GAP = 26;
    private static final int ARROW_TIP_GAP = 10;
    private static final int ARROW_HEAD = 36;

    private final StringBuilder svg = new StringBuilder();
    private final View view;

    private SvgBoard(View view) {
        this.view = view;
    }

    static String write(Setup setup, View view, Highlights highlights) {
        SvgBoard board = new SvgBoard(view);
        board.open(setup, highlights);
        if (view.coordinates()) {
            board.frame();
        }
        board.squares();
        highlights.lastMove().ifPresent(board::lastMove);
        highlights.check().ifPresent(board::check);
        highlights.marks().stream().filter(mark -> !mark.isArrow()).forEach(board::ring);
        board.pieces(setup);
        highlights.marks().stream().filter(Mark::isArrow).forEach(board::arrow);
        if (setup.variant() == Variant.CRAZYHOUSE) {
            board.pocket(setup, view.bottom().opposite(), -board.margin() - SQUARE);
            board.pocket(setup, view.bottom(), BOARD + board.margin());
        }
        board.line("</svg>");
        // Templates quote with apostrophes, which need no escape in Java.
        return board.svg.toString().replace('\'', '"');
    }

    private int margin() {
        return view.coordinates() ? FRAME : 0;
    }

    private void open(Setup setup, Highlights highlights) {
        int pocket = setup.variant() == Variant.CRAZYHOUSE ? SQUARE : 0;
        int width = BOARD + 2 * margin();
        int height = width + 2 * pocket;
        line(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%s' height='%s' viewBox='%s %s %s %s' role='img'>",
                view.pixels(), (long) view.pixels() * height / width, -margin(), -margin() - pocket, width, height);
        line("<title>Chess position %s</title>", setup);
        if (!highlights.equals(Highlights.NONE)) {
            line("<desc>%s</desc>", String.join(". ", highlights.descriptions()));
        }
    }

    private void frame() {
        line(
                "<rect x='%s' y='%s' width='%s' height='%s' rx='12' fill='%s'/>",
                -FRAME, -FRAME, BOARD + 2 * FRAME, BOARD + 2 * FRAME, FRAME_COLOR);
        line(
                "<g fill='%s' font-family='sans-serif' font-size='26' font-weight='bold' text-anchor='middle'>",
                LABEL_COLOR);
        for (int index = 0; index < 8; index++) {
            label(middle(index), BOARD + FRAME / 2, view.fileLabel(index));
            label(-FRAME / 2, middle(index), view.rankLabel(index));
        }
        line("</g>");
    }

    private void label(int x, int y, char text) {
        line("<text x='%s' y='%s' dy='8'>%s</text>", x, y, text);
    }

    private void squares() {
        line(
                "<rect width='%s' height='%s' fill='%s'/>",
                BOARD, BOARD, view.colors().light());
        line("<path d='%s' fill='%s'/>", outline(DARK_SQUARES), view.colors().dark());
    }

    private void lastMove(Move move) {
        line("<path d='%s' fill='%s' opacity='.55'/>", outline(SquareSet.of(move.from(), move.to())), LAST_MOVE);
    }

    private String outline(SquareSet squares) {
        StringBuilder path = new StringBuilder();
        for (Square square : squares) {
            fill(
                    path,
                    "M%s %sh%sv%sh-%sz",
                    SQUARE * view.column(square),
                    SQUARE * view.row(square),
                    SQUARE,
                    SQUARE,
                    SQUARE);
        }
        return path.toString();
    }

    private void check(Square king) {
        for (int radius : GLOW_RADII) {
            line("<circle cx='%s' cy='%s' r='%s' fill='%s' opacity='.28'/>", x(king), y(king), radius, CHECK);
        }
    }

    private void pieces(Setup setup) {
        openPieces();
        for (Square square : setup.occupied()) {
            piece(setup.pieceAt(square).orElseThrow(), SQUARE * view.column(square), SQUARE * view.row(square));
        }
        line("</g>");
    }

    private void openPieces() {
        line("<g stroke='%s' stroke-width='3' stroke-linejoin='round' stroke-linecap='round'>", PieceArt.OUTLINE);
    }

    private void piece(Piece piece, int left, int top) {
        line("<g transform='translate(%s %s)'>%s</g>", left, top, PieceArt.draw(piece));
    }

    /** Draws a tray with each kind of piece that a player holds, and beside it how many. */
    private void pocket(Setup setup, Color color, int top) {
        line("<rect y='%s' width='%s' height='%s' fill='%s'/>", top, BOARD, SQUARE, LABEL_COLOR);
        openPieces();
        List<PieceType> held = setup.pocket(color);
        int left = 0;
        for (PieceType type : new LinkedHashSet<>(held)) {
            piece(Piece.of(color, type), left, top);
            line(
                    "<text x='%s' y='%s' stroke='none' fill='%s' font-family='sans-serif' font-size='40'>%s</text>",
                    left + SQUARE * 9 / 10, top + SQUARE * 9 / 10, FRAME_COLOR, Collections.frequency(held, type));
            left += BOARD / KINDS_IN_A_POCKET;
        }
        line("</g>");
    }

    private void ring(Mark mark) {
        line(
                "<circle cx='%s' cy='%s' r='45' fill='none' stroke='%s' stroke-width='7' opacity='.85'/>",
                x(mark.from()), y(mark.from()), ink(mark.color()));
    }

    /** Draws the arrow pointing right, then turns it. StrictMath gives the same digits on every machine. */
    private void arrow(Mark mark) {
        int across = x(mark.to()) - x(mark.from());
        int down = y(mark.to()) - y(mark.from());
        long tip = Math.round(StrictMath.hypot(across, down)) - ARROW_TIP_GAP;
        double degrees = StrictMath.toDegrees(StrictMath.atan2(down, across));
        String angle = String.format(Locale.ROOT, "%.1f", degrees);
        long neck = tip - ARROW_HEAD;
        line(
                "<path transform='translate(%s %s) rotate(%s)' d='M%s -8H%sV-23L%s 0L%s 23V8H%sz' fill='%s' opacity='.8'/>",
                x(mark.from()),
                y(mark.from()),
                angle,
                ARROW_TAIL_GAP,
                neck,
                tip,
                neck,
                ARROW_TAIL_GAP,
                ink(mark.color()));
    }

    private static String ink(MarkColor color) {
        return switch (color) {
            case GREEN -> "#1c7c3c";
            case RED -> "#c62f28";
            case YELLOW -> "#e89a00";
            case BLUE -> "#1f5fc4";
        };
    }

    private int x(Square square) {
        return middle(view.column(square));
    }

    private int y(Square square) {
        return middle(view.row(square));
    }

    private static int middle(int columnOrRow) {
        return SQUARE * columnOrRow + SQUARE / 2;
    }

    private void line(String template, Object... values) {
        fill(svg, template, values);
        svg.append('\n');
    }

    /** Appends a template with a value for each {@code %s}. {@code String.format} made a diagram several times as slow. */
    private static void fill(StringBuilder text, String template, Object... values) {
        int next = 0;
        for (Object value : values) {
            int slot = template.indexOf("%s", next);
            text.append(template, next, slot).append(value);
            next = slot + "%s".length();
        }
        text.append(template, next, template.length());
    }
}
