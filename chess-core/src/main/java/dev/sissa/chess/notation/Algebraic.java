package dev.sissa.chess.notation;

import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.notation.algebraic.AlgebraicWriter;
import dev.sissa.chess.notation.algebraic.PieceLetters;
import dev.sissa.chess.packing.JsonForm;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * A style of algebraic notation: the letters for the pieces, and whether moves are written short ({@code Nf3}) or long
 * ({@code Ng1-f3}). Every style reads both lengths and figurines, but no letters other than its own, because the same
 * letter means different pieces in different languages. A pawn drop is written {@code P@d5} in English and {@code @d5}
 * in the other styles, and every style reads the latter. {@link San} is the shorthand for {@link #standard()}.
 *
 * <pre>{@code
 * Position start = Position.initial();
 * List<Move> moves = Algebraic.of(Locale.GERMAN).parseLine(start, "1. Sf3 d5");
 * System.out.println(Algebraic.of(Locale.FRENCH).formatLine(start, moves));       // => 1. Cf3 d5
 * System.out.println(Algebraic.figurine().withLongForm(true).formatLine(start, moves)); // => 1. ♘g1-f3 d7-d5
 * }</pre>
 */
@SuppressWarnings("serial") // no field is written: a SerialAlgebraic takes the place of the whole
public final class Algebraic implements ChessValue {
    private static final long serialVersionUID = 1L;

    private static final Algebraic STANDARD = new Algebraic(PieceLetters.ENGLISH, false);

    private final PieceLetters letters;
    private final boolean longForm;

    Algebraic(PieceLetters letters, boolean longForm) {
        this.letters = letters;
        this.longForm = longForm;
    }

    /** Returns Standard Algebraic Notation: short, with English letters. */
    public static Algebraic standard() {
        return STANDARD;
    }

    /** Returns the short style that writes {@code ♔♕♖♗♘} for the pieces of both sides. */
    public static Algebraic figurine() {
        return new Algebraic(PieceLetters.FIGURINES, false);
    }

    /**
     * Returns the short style with the letters of a locale's language: Catalan, Czech, Danish, Dutch, English, Finnish,
     * French, German, Hungarian, Italian, Norwegian, Polish, Portuguese, Romanian, Russian, Spanish or Swedish.
     *
     * @throws IllegalArgumentException for any other language
     */
    public static Algebraic of(Locale locale) {
        return new Algebraic(PieceLetters.of(locale), false);
    }

    /** Tells whether the from-square of every move is written. */
    public boolean isLongForm() {
        return longForm;
    }

    /** Returns a copy that writes the from-square of every move, as in {@code e2-e4} and {@code Bb5xc6+}, or does not. */
    @CheckReturnValue
    public Algebraic withLongForm(boolean isLong) {
        return new Algebraic(letters, isLong);
    }

    /**
     * Reads a legal move, as freely as {@link San#parse} does.
     *
     * @throws NotationException if the text cannot be read
     * @throws IllegalMoveException if it fits no legal move
     * @throws AmbiguousMoveException if it fits several
     */
    public Move parse(Position position, String text) {
        return AlgebraicReader.read(position, letters, text, 0, text.length());
    }

    /**
     * Writes a legal move.
     *
     * @throws IllegalMoveException if the move is illegal
     */
    public String format(Position position, Move move) {
        return AlgebraicWriter.write(position, move, letters, longForm);
    }

    /** Reads consecutive moves, as {@link San#parseLine} does. */
    public List<Move> parseLine(Position position, String text) {
        List<Move> moves = new ArrayList<>();
        play(position, text, moves::add);
        return List.copyOf(moves);
    }

    /** Returns the position after the moves that {@link #parseLine} reads. */
    Position play(Position position, String text) {
        return play(position, text, move -> {});
    }

    private Position play(Position start, String text, Consumer<Move> listener) {
        Position position = start;
        for (LineScanner line = new LineScanner(text); line.findMove(); ) {
            Move move = AlgebraicReader.read(position, letters, text, line.start(), line.end());
            listener.accept(move);
            position = position.apply(move);
        }
        return position;
    }

    /**
     * Writes consecutive moves with their numbers, such as {@code 12... Kd7 13. Ra7+}.
     *
     * @throws IllegalMoveException if a move is illegal
     */
    public String formatLine(Position position, List<Move> moves) {
        return NumberedLine.format(position, moves, this::format);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Algebraic style && letters.equals(style.letters) && longForm == style.longForm;
    }

    @Override
    public int hashCode() {
        return 31 * letters.hashCode() + Boolean.hashCode(longForm);
    }

    @Override
    public String toString() {
        return "Algebraic[" + letters + (longForm ? ", long]" : ", short]");
    }

    private Object writeReplace() {
        return new SerialAlgebraic(letters.toString(), longForm);
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("An Algebraic is read only from its serial form");
    }

    @JsonValue
    private Json toJson() {
        return new Json(letters.toString(), longForm);
    }

    @JsonCreator
    private static Algebraic fromJson(Json json) {
        return new Algebraic(
                PieceLetters.parse(required(json.letters(), "letters")), required(json.longForm(), "longForm"));
    }

    @JsonForm
    @JsonInclude
    private record Json(String letters, Boolean longForm) {}
}
