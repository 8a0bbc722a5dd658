package dev.sissa.chess;

import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.packing.JsonForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a move does to one piece: it moves, appears or disappears. A screen that takes each piece off its
 * {@link #from()} square, and then puts each on its {@link #to()} square, shows the next position. Keep to that order,
 * because in Chess960 the king and rook can swap places. To animate an undo, exchange the two squares. In Atomic a
 * capturing piece disappears from its own square, and the blast is centred on the move's {@link Move#to()}.
 *
 * <pre>{@code
 * Position position = Position.fromFen("1n2k3/P7/8/8/8/8/8/4K2R w K");
 * System.out.println(position.changes(Move.parse("e1g1")));  // => [Ke1-g1, Rh1-f1]
 * System.out.println(position.changes(Move.parse("a7b8q"))); // => [-Pa7, -nb8, +Qb8]
 * }</pre>
 *
 * @see Position#changes(Move)
 */
public final class PieceChange implements ChessValue {
    private static final long serialVersionUID = 1L;

    private final Piece piece;
    private final @Nullable Square from;
    private final @Nullable Square to;

    private PieceChange(Piece piece, @Nullable Square from, @Nullable Square to) {
        this.piece = piece;
        this.from = from;
        this.to = to;
    }

    static List<PieceChange> of(Position before, Move move) {
        Position after = before.apply(move);
        if (before.isCastling(move)) {
            return ofCastling(before, after, CastlingSide.toward(move.from(), move.to()));
        }
        Piece arrived = after.pieceAt(move.to()).orElse(null);
        boolean travels =
                arrived != null && arrived == before.pieceAt(move.from()).orElse(null);
        SquareSet lost = before.occupied().minus(after.occupied().without(move.to()));
        List<PieceChange> changes = new ArrayList<>(2);
        for (Square square : travels ? lost.without(move.from()) : lost) {
            changes.add(new PieceChange(before.pieceAt(square).orElseThrow(), square, null));
        }
        if (arrived != null) {
            changes.add(new PieceChange(arrived, travels ? move.from() : null, move.to()));
        }
        return List.copyOf(changes);
    }

    private static List<PieceChange> ofCastling(Position before, Position after, CastlingSide side) {
        Color color = before.sideToMove();
        Square rookTo = Square.of(side == CastlingSide.KINGSIDE ? 5 : 3, color.homeRank());
        List<PieceChange> changes = List.of(
                new PieceChange(Piece.of(color, PieceType.KING), before.king(color), after.king(color)),
                new PieceChange(
                        Piece.of(color, PieceType.ROOK),
                        before.castlingRook(color, side).orElseThrow(),
                        rookTo));
        // In Chess960 either of the two may stay where it is.
        return changes.stream().filter(change -> change.from != change.to).toList();
    }

    /** Returns the piece that moves, appears or disappears. */
    public Piece piece() {
        return piece;
    }

    /** Returns the square that the piece leaves; nothing if it appears, by a promotion or a drop. */
    public Optional<Square> from() {
        return Optional.ofNullable(from);
    }

    /** Returns the square that the piece reaches; nothing if it is captured, explodes or is a pawn that promotes. */
    public Optional<Square> to() {
        return Optional.ofNullable(to);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PieceChange change && piece == change.piece && from == change.from && to == change.to;
    }

    @Override
    public int hashCode() {
        return toString().hashCode(); // An enum's own hash differs from one JVM to the next.
    }

    /** Returns the piece's letter in FEN with its squares, as in {@code Ke1-g1}, {@code +Qb8} or {@code -nb8}. */
    @Override
    public String toString() {
        if (from == null) {
            return "+" + piece.letter() + to;
        }
        return to == null ? "-" + piece.letter() + from : piece.letter() + (from + "-" + to);
    }

    @JsonValue
    private Json toJson() {
        return new Json(piece, from, to);
    }

    @JsonCreator
    private static PieceChange fromJson(Json json) {
        return new PieceChange(
                required(json.piece(), "piece"),
                json.from(),
                json.from() == null ? required(json.to(), "to") : json.to());
    }

    @JsonForm
    private record Json(
            Piece piece, @Nullable Square from, @Nullable Square to) {}
}
