package dev.sissa.chess.tactics;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.Variant;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.text.MaterialText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * How many pieces of each kind the two sides have, in any variant. In Crazyhouse the pockets count too.
 *
 * <pre>{@code
 * Material material = Material.of(Position.fromFen("4k3/2b5/8/8/8/8/4P3/4K2R w"));
 * System.out.println(material);                      // => KRPvKB
 * System.out.println(material.balance(Color.WHITE)); // => 3
 * System.out.println(material.surplus(Color.BLACK)); // => [BISHOP]
 * }</pre>
 */
public final class Material implements ChessValue {
    private static final long serialVersionUID = 1L;
    private static final PieceType[] TYPES = PieceType.values();
    private static final int MOST_OF_ONE_PIECE = 0xFF;

    // Each side has a byte for each type, with its pawns in the lowest. Java streams store them in this form.
    private final long white;
    private final long black;

    private Material(long white, long black) {
        this.white = white;
        this.black = black;
    }

    /** Returns the material of a position. */
    public static Material of(Position position) {
        return new Material(army(position, Color.WHITE), army(position, Color.BLACK));
    }

    private static long army(Position position, Color color) {
        SquareSet side = position.pieces(color);
        // With each type a constant, the JIT works out its masks in advance.
        long army = onBoard(position, side, PieceType.PAWN)
                + onBoard(position, side, PieceType.KNIGHT)
                + onBoard(position, side, PieceType.BISHOP)
                + onBoard(position, side, PieceType.ROOK)
                + onBoard(position, side, PieceType.QUEEN)
                + onBoard(position, side, PieceType.KING);
        if (position.variant() == Variant.CRAZYHOUSE) {
            for (PieceType type : position.pocket(color)) {
                army += one(type);
            }
        }
        return army;
    }

    private static long onBoard(Position position, SquareSet side, PieceType type) {
        return one(type) * Long.bitCount(position.pieces(type).bits() & side.bits());
    }

    private static long one(PieceType type) {
        return 1L << (Byte.SIZE * type.ordinal());
    }

    /**
     * Reads White's pieces, a {@code v} and Black's pieces, as in {@code KRPvKR}. Case, order and spaces do not matter.
     * Write the kings too, since a side without one is material of a variant.
     *
     * @throws NotationException if the text has another form
     */
    @JsonCreator
    public static Material parse(String text) {
        int[] counts = MaterialText.parse(text, MOST_OF_ONE_PIECE, NotationException::new);
        long[] armies = new long[2];
        for (Piece piece : Piece.values()) {
            armies[piece.color().ordinal()] += one(piece.type()) * counts[piece.ordinal()];
        }
        return new Material(armies[0], armies[1]);
    }

    /** As {@link #parse}, under the name by which Spring and JAX-RS bind a request's parameter. */
    public static Material valueOf(String text) {
        return parse(text);
    }

    /** Returns the usual value of a piece, in pawns: 1, 3, 3, 5 or 9. A king has the value 0, since it is not traded. */
    public static int value(PieceType type) {
        return Exchange.value(type.ordinal());
    }

    /** Returns how many such pieces there are. */
    public int count(Piece piece) {
        return count(piece.color(), piece.type());
    }

    private int count(Color color, PieceType type) {
        long army = color.equals(Color.WHITE) ? white : black;
        return (int) (army >>> (Byte.SIZE * type.ordinal())) & MOST_OF_ONE_PIECE;
    }

    private int lead(Color color, PieceType type) {
        return count(color, type) - count(color.opposite(), type);
    }

    /** Returns the {@link #value} of a side's pieces, less that of the other side's. */
    public int balance(Color color) {
        int balance = 0;
        for (PieceType type : TYPES) {
            balance += value(type) * lead(color, type);
        }
        return balance;
    }

    /**
     * Returns the pieces that a side has more of than the other, from queens to pawns, as sites show them beside the board.
     * Two extra pawns are listed twice. Kings are left out, as they are from the {@link #balance}.
     */
    public List<PieceType> surplus(Color color) {
        List<PieceType> surplus = new ArrayList<>();
        for (int type = PieceType.QUEEN.ordinal(); type >= 0; type--) {
            surplus.addAll(Collections.nCopies(Math.max(0, lead(color, TYPES[type])), TYPES[type]));
        }
        return List.copyOf(surplus);
    }

    /** Returns the same pieces with the colours exchanged. */
    @CheckReturnValue
    public Material mirrored() {
        return new Material(/* white= */ black, /* black= */ white);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Material material && white == material.white && black == material.black;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(Board.mix(white) + black);
    }

    /** Returns what {@link #parse} reads, with each side's pieces from king to pawns. */
    @Override
    @JsonValue
    public String toString() {
        Piece[] pieces = Piece.values();
        return MaterialText.format(piece -> count(pieces[piece]));
    }
}
