package dev.sissa.chess.diagram;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.Mark;
import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.Variant;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * An immutable picture of a board, to be written as ASCII, Unicode or SVG. It starts with White at the bottom and with
 * coordinates; each {@code with} method returns a changed copy. SVG draws the last move, the check, arrows and marks on
 * the board, and the text forms list them below it. All forms show the pockets of Crazyhouse.
 *
 * <pre>{@code
 * Move move = Move.parse("e2e4");
 * Diagram diagram = Diagram.of(Position.initial().apply(move))
 *         .withOrientation(Color.BLACK)
 *         .withLastMove(move)
 *         .withArrow(Square.C7, Square.C5);
 * String svg = diagram.toSvg();
 * System.out.println(diagram.toAscii().lines().toList().get(3)); // => 4  . . . P . . . .
 * }</pre>
 */
@SuppressWarnings("serial") // no field is written: a SerialDiagram takes the place of the whole
public final class Diagram implements ChessValue {
    private static final long serialVersionUID = 1L;

    private final Setup setup;
    private final View view;
    private final Highlights highlights;

    private Diagram(Setup setup, View view, Highlights highlights) {
        this.setup = setup;
        this.view = view;
        this.highlights = highlights;
    }

    /** Returns the diagram of a position. If the king is in check, that is shown. */
    public static Diagram of(Position position) {
        Diagram plain = of(position.toSetup());
        return position.isCheck() ? plain.withCheck(position.king(position.sideToMove())) : plain;
    }

    /** Returns the diagram of any arrangement of pieces, playable or not. */
    public static Diagram of(Setup setup) {
        return new Diagram(Objects.requireNonNull(setup), View.DEFAULT, Highlights.NONE);
    }

    /** Returns the pieces that are shown. */
    public Setup setup() {
        return setup;
    }

    /** Returns the side whose first rank is at the bottom. */
    public Color orientation() {
        return view.bottom();
    }

    /** Tells whether the files and ranks are labelled. */
    public boolean hasCoordinates() {
        return view.coordinates();
    }

    /** Returns the width of the SVG in pixels. */
    public int size() {
        return view.pixels();
    }

    /** Returns the colours of the light squares and the dark ones, in that order. */
    public List<String> squareColors() {
        return List.of(view.colors().light(), view.colors().dark());
    }

    /** Returns the move whose two squares are tinted, if there is one. */
    public Optional<Move> lastMove() {
        return highlights.lastMove();
    }

    /** Returns the square on which a check is shown, if there is one. */
    public Optional<Square> check() {
        return highlights.check();
    }

    /** Returns the arrows and the rings. */
    public List<Mark> marks() {
        return highlights.marks();
    }

    /** Returns a copy as this side sees the board, with its first rank at the bottom. */
    @CheckReturnValue
    public Diagram withOrientation(Color bottom) {
        return with(new View(bottom, view.coordinates(), view.pixels(), view.colors()));
    }

    /** Returns a copy with or without the letters of the files and the numbers of the ranks. */
    @CheckReturnValue
    public Diagram withCoordinates(boolean shown) {
        return with(new View(view.bottom(), shown, view.pixels(), view.colors()));
    }

    /**
     * Returns a copy whose SVG is this many pixels wide, in place of 400. It is as high, unless it shows pockets.
     *
     * @throws IllegalArgumentException if the number is below 1
     */
    @CheckReturnValue
    public Diagram withSize(int pixels) {
        if (pixels < 1) {
            throw new IllegalArgumentException("A diagram is at least 1 pixel wide, not " + pixels);
        }
        return with(new View(view.bottom(), view.coordinates(), pixels, view.colors()));
    }

    /**
     * Returns a copy whose SVG has squares of these colours, such as {@code #f0d9b5} and {@code #b58863}.
     *
     * @throws NotationException unless each is {@code #} and three or six hexadecimal digits
     */
    @CheckReturnValue
    public Diagram withSquareColors(String light, String dark) {
        return with(new View(view.bottom(), view.coordinates(), view.pixels(), new SquareColors(light, dark)));
    }

    /**
     * Returns a copy that tints the two squares of the move that led here, which is neither checked nor played. For
     * castling these are the king's, also in Chess960. Only a castling that leaves the rook where it stood looks like a move
     * of that rook; {@link #withLastMove(Position, Move)} tells the two apart.
     */
    @CheckReturnValue
    public Diagram withLastMove(Move move) {
        return with(highlights.withLastMove(hasCastled(move) ? kingsMove(move) : move));
    }

    /**
     * As {@link #withLastMove(Move)}, given the position in which the move was played.
     *
     * @throws dev.sissa.chess.IllegalMoveException if the move is illegal there
     */
    @CheckReturnValue
    public Diagram withLastMove(Position before, Move move) {
        return with(highlights.withLastMove(before.isCastling(move) ? kingsMove(move) : move));
    }

    /** Tells whether a move along a first rank has left its square empty, and a king and rook where castling puts them. */
    private boolean hasCastled(Move move) {
        int rank = move.from().rank();
        Color color = rank == 0 ? Color.WHITE : Color.BLACK;
        Square king = kingsMove(move).to();
        Square rook = Square.of(king.file() == Square.G1.file() ? Square.F1.file() : Square.D1.file(), rank);
        boolean mayHaveExploded = setup.variant() == Variant.ATOMIC && setup.halfmoveClock() == 0;
        return (rank == 0 || rank == 7)
                && move.to().rank() == rank
                && setup.pieceAt(move.to()).isEmpty()
                && setup.pieces(Piece.of(color, PieceType.KING)).contains(king)
                && setup.pieces(Piece.of(color, PieceType.ROOK)).contains(rook)
                && !mayHaveExploded;
    }

    private static Move kingsMove(Move castling) {
        Square arrival = castling.to().file() > castling.from().file() ? Square.G1 : Square.C1;
        return Move.of(
                castling.from(), Square.of(arrival.file(), castling.from().rank()));
    }

    /** Returns a copy that shows check on this square, and on no other. */
    @CheckReturnValue
    public Diagram withCheck(Square king) {
        return with(highlights.withCheck(Optional.of(king)));
    }

    /** Returns a copy that shows no check. */
    @CheckReturnValue
    public Diagram withoutCheck() {
        return with(highlights.withCheck(Optional.empty()));
    }

    /** Returns a copy with a green arrow, as {@link #withArrow(Square, Square, MarkColor)} adds it. */
    @CheckReturnValue
    public Diagram withArrow(Square from, Square to) {
        return withArrow(from, to, MarkColor.GREEN);
    }

    /**
     * Returns a copy with an arrow, in place of any earlier one from and to the same squares. An arrow from a square to
     * itself is a {@linkplain #withMark(Square, MarkColor) mark}.
     */
    @CheckReturnValue
    public Diagram withArrow(Square from, Square to, MarkColor color) {
        return with(highlights.withMark(new Mark(from, to, color)));
    }

    /** Returns a copy with a green ring on a square, in place of any earlier one there. */
    @CheckReturnValue
    public Diagram withMark(Square square) {
        return withMark(square, MarkColor.GREEN);
    }

    /** Returns a copy with a ring on a square, in place of any earlier one there. */
    @CheckReturnValue
    public Diagram withMark(Square square, MarkColor color) {
        return withArrow(square, square, color);
    }

    /** Returns a copy with a green ring on each of these squares. */
    @CheckReturnValue
    public Diagram withMarks(SquareSet squares) {
        return withMarks(squares, MarkColor.GREEN);
    }

    /** Returns a copy with a ring on each of these squares. */
    @CheckReturnValue
    public Diagram withMarks(SquareSet squares, MarkColor color) {
        Diagram marked = this;
        for (Square square : squares) {
            marked = marked.withMark(square, color);
        }
        return marked;
    }

    /** Returns a copy with these arrows and rings added, such as the {@code marks()} of a PGN node. */
    @CheckReturnValue
    public Diagram withMarks(List<Mark> marks) {
        Highlights marked = highlights;
        for (Mark mark : marks) {
            marked = marked.withMark(mark);
        }
        return with(marked);
    }

    private Diagram with(View newView) {
        return new Diagram(setup, newView, highlights);
    }

    private Diagram with(Highlights newHighlights) {
        return new Diagram(setup, view, newHighlights);
    }

    /** Writes the board with FEN's letters, and a dot for an empty square. Every line ends in {@code \n}. */
    public String toAscii() {
        return TextBoard.ASCII.write(setup, view, highlights);
    }

    /** Writes the board with Unicode's chess symbols, laid out as {@link #toAscii()} is. */
    public String toUnicode() {
        return TextBoard.UNICODE.write(setup, view, highlights);
    }

    /**
     * Writes an {@code svg} element, to be saved as a file or placed in HTML. It refers to nothing outside itself and has
     * no ids, classes or style sheet, so any number can share a page.
     */
    public String toSvg() {
        return SvgBoard.write(setup, view, highlights);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Diagram diagram
                && setup.equals(diagram.setup)
                && view.equals(diagram.view)
                && highlights.equals(diagram.highlights);
    }

    @Override
    public int hashCode() {
        return Objects.hash(
                toAscii(), view.pixels(), view.colors()); // no enum, whose hash differs from one JVM to the next
    }

    /** Returns {@link #toAscii()}. */
    @Override
    public String toString() {
        return toAscii();
    }

    @JsonValue
    private JsonDiagram toJson() {
        return JsonDiagram.of(parts());
    }

    @JsonCreator
    private static Diagram fromJson(JsonDiagram json) {
        return json.toDiagram();
    }

    private Object writeReplace() {
        return parts();
    }

    private SerialDiagram parts() {
        return new SerialDiagram(
                setup,
                view.bottom(),
                view.coordinates(),
                view.pixels(),
                highlights.lastMove().orElse(null),
                highlights.check().orElse(null),
                highlights.marks(),
                view.colors().light(),
                view.colors().dark());
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A Diagram is read only from its serial form");
    }
}
