package dev.sissa.chess.tactics;

import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.packing.JsonForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A bishop, rook or queen that attacks or defends one piece, and would attack a piece of the opponent's behind it. Two of the
 * opponent's pieces make no x-ray if their values are equal.
 *
 * @param kind what the two pieces are to each other
 * @param slider the square of the bishop, rook or queen
 * @param front the square of the piece that it reaches
 * @param back the square of the next piece on that line
 */
public record XRay(Kind kind, Square slider, Square front, Square back) implements ChessValue {
    /** The kinds of x-ray. */
    public enum Kind {
        /** The front piece is the slider's own, and would uncover an attack by moving away. */
        DISCOVERY,
        /** The front piece is the opponent's, and worth less than the back piece. */
        PIN,
        /** The front piece is the opponent's, and worth more than the back piece. */
        SKEWER
    }

    /** Creates an x-ray. */
    public XRay {
        Objects.requireNonNull(kind, "kind");
        Objects.requireNonNull(slider, "slider");
        Objects.requireNonNull(front, "front");
        Objects.requireNonNull(back, "back");
    }

    /** The x-rays of the piece on a square. Only a slider attacks more when a piece is taken out of its way. */
    static List<XRay> from(Position position, Square square) {
        Piece piece = position.pieceAt(square).orElseThrow();
        SquareSet occupied = position.occupied();
        SquareSet attacked = position.attacksFrom(square);
        SquareSet opponents = position.pieces(piece.color().opposite());
        List<XRay> found = new ArrayList<>();
        for (Square front : attacked.intersection(occupied)) {
            SquareSet behind = piece.attacks(square, occupied.without(front)).minus(attacked);
            for (Square back : behind.intersection(opponents)) {
                int difference = worth(position, front) - worth(position, back);
                if (!opponents.contains(front)) {
                    found.add(new XRay(Kind.DISCOVERY, square, front, back));
                } else if (difference != 0) {
                    found.add(new XRay(difference < 0 ? Kind.PIN : Kind.SKEWER, square, front, back));
                }
            }
        }
        return found;
    }

    /** What the piece on a square is worth in comparisons. */
    static int worth(Position position, Square square) {
        PieceType type = position.pieceAt(square).orElseThrow().type();
        return type == PieceType.KING ? Material.value(PieceType.QUEEN) + 1 : Material.value(type);
    }

    @Override
    public int hashCode() {
        return Objects.hash(
                kind.name(), slider.index(), front.index(), back.index()); // an enum's own hash differs between JVMs
    }

    @JsonValue
    private Json toJson() {
        return new Json(kind, slider, front, back);
    }

    @JsonCreator
    private static XRay fromJson(Json json) {
        return new XRay(
                required(json.kind(), "kind"),
                required(json.slider(), "slider"),
                required(json.front(), "front"),
                required(json.back(), "back"));
    }

    @JsonForm
    private record Json(Kind kind, Square slider, Square front, Square back) {}
}
