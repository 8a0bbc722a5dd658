package dev.sissa.chess;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.text.Word;
import java.util.Locale;
import java.util.Optional;

/** One of the 64 squares. Files and ranks are numbered from 0, so e4 has file 4, rank 3 and index 28. */
public enum Square {
    // spotless:off
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8;
    // spotless:on

    private static final Square[] ALL = values();

    private final String lowerCaseName = name().toLowerCase(Locale.ROOT);

    /**
     * Returns the square on a file and a rank.
     *
     * @throws IllegalArgumentException unless both are from 0 to 7
     */
    public static Square of(int file, int rank) {
        return ALL[8 * checkCoordinate("rank", rank) + checkCoordinate("file", file)];
    }

    /**
     * Returns the square with this {@link #index()}.
     *
     * @throws IllegalArgumentException unless it is from 0 to 63
     */
    public static Square ofIndex(int index) {
        if (index < 0 || index >= ALL.length) {
            throw new IllegalArgumentException("A square's index is from 0 to 63, not " + index);
        }
        return ALL[index];
    }

    /**
     * Reads a name such as {@code e4} or {@code E4}.
     *
     * @throws NotationException if the text names no square
     */
    @JsonCreator
    public static Square parse(String text) {
        Word word = Word.only(text, "square", NotationException::new);
        Square square = ALL[word.squareAt(0)];
        word.requireEndAt(2);
        return square;
    }

    /** Returns the number of this square, from 0 for a1, 1 for b1 and so on to 63 for h8. */
    public int index() {
        return ordinal();
    }

    /** Returns the file, from 0 for the a-file to 7 for the h-file. */
    public int file() {
        return index() & 7;
    }

    /** Returns the rank, from 0 for White's first rank to 7 for Black's. */
    public int rank() {
        return index() >>> 3;
    }

    /** Tells whether this is a light square, as h1 is. */
    public boolean isLight() {
        return Bitboards.contains(Bitboards.LIGHT_SQUARES, index());
    }

    /** Returns the number of moves that a king needs to reach another square on an empty board. */
    public int distance(Square other) {
        return Math.max(Math.abs(file() - other.file()), Math.abs(rank() - other.rank()));
    }

    /** Returns the square so many files toward the h-file and ranks toward Black, unless that is off the board. */
    @CheckReturnValue
    public Optional<Square> offset(int files, int ranks) {
        int file = file() + files;
        int rank = rank() + ranks;
        return ((file | rank) & ~7) == 0 ? Optional.of(of(file, rank)) : Optional.empty();
    }

    /** Returns the square on the same file as seen from the other side: e2 for e7. */
    @CheckReturnValue
    public Square mirrored() {
        return ALL[index() ^ Bitboards.FLIP];
    }

    /** Returns the name in small letters, such as {@code e4}. */
    @Override
    @JsonValue
    public String toString() {
        return lowerCaseName;
    }

    long bit() {
        return Bitboards.bit(index());
    }

    static int checkCoordinate(String name, int value) {
        if (value < 0 || value > 7) {
            throw new IllegalArgumentException("A " + name + " is from 0 to 7, not " + value);
        }
        return value;
    }
}
