package dev.sissa.chess.tactics;

import static dev.sissa.chess.internal.Bitboards.beside;
import static dev.sissa.chess.internal.Bitboards.down;
import static dev.sissa.chess.internal.Bitboards.up;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.Piece;
import dev.sissa.chess.Position;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.packing.JsonFields;
import dev.sissa.chess.packing.JsonForm;
import org.jspecify.annotations.Nullable;

/**
 * Where the pawns stand, in any variant. Two structures are equal if the same pawns stand on the same squares.
 *
 * <pre>{@code
 * PawnStructure pawns = PawnStructure.of(Position.fromFen("4k3/5pp1/8/3P4/8/5P2/5P2/4K3 w"));
 * System.out.println(pawns.passed(Color.WHITE));  // => [d5]
 * System.out.println(pawns.doubled(Color.WHITE)); // => [f2, f3]
 * }</pre>
 */
public final class PawnStructure implements ChessValue {
    private static final long serialVersionUID = 1L;

    private final long white;
    private final long black;

    private PawnStructure(SquareSet white, SquareSet black) {
        this.white = white.bits();
        this.black = black.bits();
    }

    /** Returns the pawn structure of a position. */
    public static PawnStructure of(Position position) {
        return new PawnStructure(position.pieces(Piece.WHITE_PAWN), position.pieces(Piece.BLACK_PAWN));
    }

    /** Returns the squares of a side's pawns. */
    public SquareSet pawns(Color color) {
        return SquareSet.ofBits(side(color));
    }

    /** Returns the pawns that have no pawn of the opponent's ahead of them, on their own or a neighbouring file. */
    public SquareSet passed(Color color) {
        long ahead = color == Color.WHITE ? below(black) : above(white);
        return SquareSet.ofBits(side(color) & ~(ahead | beside(ahead)));
    }

    /** Returns the pawns whose side has no pawn on a neighbouring file. */
    public SquareSet isolated(Color color) {
        return SquareSet.ofBits(side(color) & ~beside(files(side(color))));
    }

    /** Returns every pawn that shares its file with another of its side. */
    public SquareSet doubled(Color color) {
        long pawns = side(color);
        return SquareSet.ofBits(pawns & (above(pawns) | below(pawns)));
    }

    /** Returns all squares of the files that have no pawn. */
    public SquareSet openFiles() {
        return SquareSet.ofBits(~files(white | black));
    }

    /** Returns the structure with the colours exchanged and the board turned top to bottom. */
    @CheckReturnValue
    public PawnStructure mirrored() {
        return new PawnStructure(SquareSet.ofBits(Bitboards.flip(black)), SquareSet.ofBits(Bitboards.flip(white)));
    }

    private long side(Color color) {
        return color.equals(Color.WHITE) ? white : black;
    }

    private static long files(long squares) {
        return squares | above(squares) | below(squares);
    }

    private static long above(long squares) {
        return squares == 0 ? 0 : up(squares) | above(up(squares));
    }

    private static long below(long squares) {
        return squares == 0 ? 0 : down(squares) | below(down(squares));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PawnStructure pawns && white == pawns.white && black == pawns.black;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(Board.mix(white) + black);
    }

    /** Returns the squares of both sides' pawns, for debugging. */
    @Override
    public String toString() {
        return "PawnStructure[white=" + pawns(Color.WHITE) + ", black=" + pawns(Color.BLACK) + "]";
    }

    @JsonValue
    private Json toJson() {
        return new Json(pawns(Color.WHITE), pawns(Color.BLACK));
    }

    @JsonCreator
    private static PawnStructure fromJson(Json json) {
        PawnStructure pawns = new PawnStructure(orEmpty(json.white()), orEmpty(json.black()));
        JsonFields.requireAgreement(pawns.white & pawns.black, 0L, "black");
        return pawns;
    }

    private static SquareSet orEmpty(@Nullable SquareSet field) {
        return field == null ? SquareSet.empty() : field;
    }

    @JsonForm
    private record Json(@Nullable SquareSet white, @Nullable SquareSet black) {}
}
