package dev.sissa.chess;

import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.packing.JsonList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.StringJoiner;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of squares, held in one {@code long}. It iterates from a1, b1 and so on to h8.
 *
 * <pre>{@code
 * SquareSet pawns = Position.initial().pieces(PieceType.PAWN);
 * System.out.println(pawns.intersection(SquareSet.file(4))); // => [e2, e7]
 * }</pre>
 */
public final class SquareSet implements Iterable<Square>, ChessValue {
    private static final long serialVersionUID = 1L;

    /** One bit for each square, a1 lowest. */
    private final long bits;

    private SquareSet(long bits) {
        this.bits = bits;
    }

    /** Returns the set without squares. */
    public static SquareSet empty() {
        return ofBits(0);
    }

    /** Returns the set of all 64 squares. */
    public static SquareSet all() {
        return ofBits(Bitboards.ALL);
    }

    /** Returns the set of these squares. */
    public static SquareSet of(Square... squares) {
        long bits = 0;
        for (Square square : squares) {
            bits |= square.bit();
        }
        return ofBits(bits);
    }

    /** Returns the set whose {@link #bits()} these are. */
    public static SquareSet ofBits(long bits) {
        return new SquareSet(bits);
    }

    /** Returns the squares of a file, from 0 for the a-file to 7. */
    public static SquareSet file(int file) {
        return ofBits(Bitboards.FILE_A << Square.checkCoordinate("file", file));
    }

    /** Returns the squares of a rank, from 0 for White's first rank to 7. */
    public static SquareSet rank(int rank) {
        return ofBits(Bitboards.RANK_1 << (8 * Square.checkCoordinate("rank", rank)));
    }

    /** Returns the squares strictly between two squares; none unless they share a rank, file or diagonal. */
    public static SquareSet between(Square one, Square other) {
        return ofBits(Attacks.between(one.index(), other.index()));
    }

    /** Returns the bitboard: bit {@link Square#index()} is set for each square in the set. */
    public long bits() {
        return bits;
    }

    /** Tells whether the square is in the set. */
    public boolean contains(Square square) {
        return (bits & square.bit()) != 0;
    }

    /** Returns the number of squares. */
    public int size() {
        return Long.bitCount(bits);
    }

    /** Tells whether the set has no square. */
    public boolean isEmpty() {
        return bits == 0;
    }

    /** Returns the square with the lowest index, unless the set is empty. */
    public Optional<Square> first() {
        return isEmpty() ? Optional.empty() : Optional.of(Square.ofIndex(Bitboards.first(bits)));
    }

    /** Returns this set with a square added. */
    @CheckReturnValue
    public SquareSet with(Square square) {
        return ofBits(bits | square.bit());
    }

    /** Returns this set with a square taken out. */
    @CheckReturnValue
    public SquareSet without(Square square) {
        return ofBits(bits & ~square.bit());
    }

    /** Returns the squares that are in either set. */
    @CheckReturnValue
    public SquareSet union(SquareSet other) {
        return ofBits(bits | other.bits);
    }

    /** Returns the squares that are in both sets. */
    @CheckReturnValue
    public SquareSet intersection(SquareSet other) {
        return ofBits(bits & other.bits);
    }

    /** Returns the squares of this set that are not in the other. */
    @CheckReturnValue
    public SquareSet minus(SquareSet other) {
        return ofBits(bits & ~other.bits);
    }

    /** Returns the squares that are not in this set. */
    @CheckReturnValue
    public SquareSet complement() {
        return ofBits(~bits);
    }

    /** Returns the squares in the order of their indices. */
    public Stream<Square> stream() {
        int traits = Spliterator.ORDERED | Spliterator.DISTINCT | Spliterator.IMMUTABLE;
        return StreamSupport.stream(Spliterators.spliterator(iterator(), size(), traits), false);
    }

    @Override
    public Iterator<Square> iterator() {
        return new Iterator<>() {
            private long rest = bits;

            @Override
            public boolean hasNext() {
                return rest != 0;
            }

            @Override
            public Square next() {
                if (rest == 0) {
                    throw new NoSuchElementException();
                }
                Square square = Square.ofIndex(Bitboards.first(rest));
                rest = Bitboards.withoutFirst(rest);
                return square;
            }
        };
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SquareSet set && bits == set.bits;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(bits);
    }

    /** Returns the names of the squares, such as {@code [e4, d5]}. */
    @Override
    public String toString() {
        StringJoiner names = new StringJoiner(", ", "[", "]");
        for (Square square : this) {
            names.add(square.toString());
        }
        return names.toString();
    }

    @JsonValue
    private JsonList<Square> toJson() {
        JsonList<Square> json = new JsonList<>();
        forEach(json::add);
        return json;
    }

    @JsonCreator
    private static SquareSet fromJson(JsonList<Square> json) {
        return of(json.stream().map(square -> required(square, "square")).toArray(Square[]::new));
    }

    /** Reads a field of a JSON form, which a mapper may have left out because the set was empty. */
    static SquareSet orEmpty(@Nullable SquareSet field) {
        return field == null ? empty() : field;
    }
}
