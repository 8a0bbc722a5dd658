package dev.sissa.chess;

import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Narrowing;
import dev.sissa.chess.packing.JsonForm;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.List;
import java.util.Optional;

/**
 * The rules for pawns that have changed over time. They only ever take moves away from the modern ones, which a
 * {@link Position} always follows. A game has them in its rulebook, and the proofs take them too. The older rules refuse
 * a position of a variant with {@link IllegalArgumentException}.
 *
 * <pre>{@code
 * Rulebook rules = Rulebook.fide().withPawnRules(PawnRules.of(PawnPassing.FREE, true));
 * Game game = Game.startingFrom(Position.fromFen("8/1P5k/8/8/8/8/8/K7 w"), rules);
 * System.out.println(game.whyIllegal(Move.parse("b7b8n"))); // => Optional[QUEEN_PROMOTION_ONLY]
 * }</pre>
 */
@SuppressWarnings("serial") // no field is written: a SerialPawnRules takes the place of the whole
public final class PawnRules implements ChessValue {
    private static final long serialVersionUID = 1L;

    private static final PawnRules MODERN = new PawnRules(PawnPassing.EN_PASSANT, false);

    private final PawnPassing passing;
    private final Narrowing narrowing;

    private PawnRules(PawnPassing passing, boolean queenOnly) {
        this.passing = passing;
        this.narrowing =
                new Narrowing(passing.equals(PawnPassing.EN_PASSANT), passing != PawnPassing.FORBIDDEN, !queenOnly);
    }

    /** Returns today's rules: en passant, and promotion to any of four pieces. */
    public static PawnRules modern() {
        return MODERN;
    }

    /** Returns the rules with this kind of double step past an enemy pawn, and perhaps with promotion only to a queen. */
    public static PawnRules of(PawnPassing passing, boolean queenOnlyPromotion) {
        return new PawnRules(passing, queenOnlyPromotion);
    }

    /** Returns the rule for a double step past an enemy pawn. */
    public PawnPassing passing() {
        return passing;
    }

    /** Tells whether a pawn promotes only to a queen. */
    public boolean isQueenOnlyPromotion() {
        return !narrowing.underpromotion();
    }

    /** Returns those legal moves of a position that these rules allow. */
    public List<Move> legalMoves(Position position) {
        if (narrowing.isNone()) {
            return position.legalMoves();
        }
        Board board = position.standardBoard();
        return ListedMoves.all(position).filtered(move -> narrowing.allows(board, move));
    }

    /** Returns why a move is illegal under these rules, or nothing if it is legal. */
    public Optional<IllegalReason> whyIllegal(Position position, Move move) {
        Optional<IllegalReason> modern = position.whyIllegal(move);
        if (modern.isPresent() || narrowing.isNone()) {
            return modern;
        }
        Board board = position.standardBoard();
        int code = board.orientMove(move.code());
        if (narrowing.forbidsEnPassant(board, code)) {
            return Optional.of(IllegalReason.EN_PASSANT_NOT_ALLOWED);
        }
        if (narrowing.forbidsPassing(board, code)) {
            return Optional.of(IllegalReason.PAWN_MAY_NOT_PASS);
        }
        return narrowing.forbidsPromotion(code) ? Optional.of(IllegalReason.QUEEN_PROMOTION_ONLY) : Optional.empty();
    }

    Narrowing narrowing() {
        return narrowing;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PawnRules rules && narrowing.equals(rules.narrowing);
    }

    @Override
    public int hashCode() {
        return narrowing.hashCode();
    }

    @Override
    public String toString() {
        return "PawnRules[passing=" + passing + ", queenOnlyPromotion=" + isQueenOnlyPromotion() + "]";
    }

    private Object writeReplace() {
        return new SerialPawnRules(passing, isQueenOnlyPromotion());
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A PawnRules is read only from its serial form");
    }

    @JsonValue
    private Json toJson() {
        return new Json(passing, isQueenOnlyPromotion());
    }

    @JsonCreator
    private static PawnRules fromJson(Json json) {
        return new PawnRules(
                required(json.passing(), "passing"), required(json.queenOnlyPromotion(), "queenOnlyPromotion"));
    }

    @JsonForm
    @JsonInclude
    private record Json(PawnPassing passing, Boolean queenOnlyPromotion) {}
}
