package dev.sissa.chess.tactics;

import static dev.sissa.chess.packing.JsonFields.orEmpty;
import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Mark;
import dev.sissa.chess.packing.JsonForm;
import java.util.List;
import java.util.Objects;

/**
 * One thing that a move does, as {@link Tactics#motifs} finds it.
 *
 * <p>A piece is a <em>target</em> of an attacker if it is the opponent's and no pawn, and if it is the king, is worth more
 * than the attacker, or has no defender. A pinned defender counts.
 *
 * @param kind what kind of motif it is
 * @param description a sentence for a player, such as "The knight on c7 forks the king and the rook on a8."
 * @param effect that sentence without its subject and full stop, to follow a move: "forks the king and the rook on a8"
 * @param marks arrows and squares for the position after the move, which a diagram or a PGN comment takes as they are
 */
public record Motif(Kind kind, String description, String effect, List<Mark> marks) implements ChessValue {
    /** The kinds of motif. Each says what is true after the move. */
    public enum Kind {
        /** Two pieces give check. */
        DOUBLE_CHECK,
        /** One piece gives check, and it is not the one that moved. */
        DISCOVERED_CHECK,
        /** It is mate by a knight, and the king's own pieces fill every square around it. */
        SMOTHERED_MATE,
        /** It is mate, the king and a checker stand on the king's first rank, and its own pieces fill the squares in front of it. */
        BACK_RANK_MATE,
        /** A slider attacks a target other than the king, which the moved piece was shielding. */
        DISCOVERED_ATTACK,
        /** The moved piece attacks two or more targets, and is not {@linkplain Tactics#hanging hanging}. */
        FORK,
        /**
         * The moved piece is not hanging, and {@linkplain XRay.Kind#PIN pins} two pieces that it did not x-ray before. The
         * front piece is no pawn, and the back piece would be a target without it.
         */
        PIN,
        /** The same holds for a {@linkplain XRay.Kind#SKEWER skewer}, whose front piece is a target too. */
        SKEWER
    }

    /** Creates a motif. */
    public Motif {
        Objects.requireNonNull(kind, "kind");
        Objects.requireNonNull(description, "description");
        Objects.requireNonNull(effect, "effect");
        marks = List.copyOf(marks);
    }

    @Override
    public int hashCode() {
        return description.hashCode();
    }

    @JsonValue
    private Json toJson() {
        return new Json(kind, description, effect, marks);
    }

    @JsonCreator
    private static Motif fromJson(Json json) {
        return new Motif(
                required(json.kind(), "kind"),
                required(json.description(), "description"),
                required(json.effect(), "effect"),
                orEmpty(json.marks(), "marks"));
    }

    @JsonForm
    private record Json(Kind kind, String description, String effect, List<Mark> marks) {}
}
