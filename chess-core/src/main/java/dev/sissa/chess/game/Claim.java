package dev.sissa.chess.game;

import static dev.sissa.chess.internal.DrawCounts.FIFTY_MOVES_IN_PLIES;
import static dev.sissa.chess.internal.DrawCounts.FIVEFOLD;
import static dev.sissa.chess.internal.DrawCounts.SEVENTY_FIVE_MOVES_IN_PLIES;
import static dev.sissa.chess.internal.DrawCounts.THREEFOLD;

import dev.sissa.chess.Color;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.proof.ForcedMate;
import dev.sissa.chess.proof.Verdict;
import dev.sissa.chess.tablebase.Tablebase;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A player's claim of a draw, on the present position or on a declared move, and what is wrong with it. */
final class Claim {

    private final Rulebook rulebook;
    private final PawnRules pawnRules;
    private final Color claimant;
    /** The search of the position before the declared move, if one is declared. */
    private final @Nullable DeclaredChecks declared;

    private final @Nullable Tablebase tables;

    /** What is judged: the game so far, and the declared move if there is one. */
    private final History history;

    private final Position position;

    private Claim(
            Rulebook rulebook,
            Color claimant,
            @Nullable DeclaredChecks declared,
            History history,
            @Nullable Tablebase tables) {
        this.tables = tables;
        this.rulebook = rulebook;
        this.pawnRules = rulebook.pawnRules();
        this.claimant = claimant;
        this.declared = declared;
        this.history = history;
        this.position = history.position();
    }

    static Claim by(Color claimant, History history, Rulebook rulebook) {
        return new Claim(rulebook, claimant, null, history, null);
    }

    /** The claim of the player who declares the last move of this history. */
    static Claim onDeclaredMove(History withMove, Rulebook rulebook, DeclaredChecks checks) {
        return new Claim(rulebook, withMove.position().sideToMove().opposite(), checks, withMove, null);
    }

    /** Returns the same claim, which a forced win in these tables also defeats. */
    Claim judgedWith(Tablebase tablebase) {
        return new Claim(rulebook, claimant, declared, history, Objects.requireNonNull(tablebase, "tablebase"));
    }

    Set<DrawReason> validReasons() {
        if (isHopeless()) {
            return Collections.emptySet();
        }
        Set<DrawReason> valid = EnumSet.allOf(DrawReason.class);
        valid.removeIf(reason -> refusal(reason).isPresent());
        return Collections.unmodifiableSet(valid);
    }

    boolean isValid(DrawReason reason) {
        return !isHopeless() && refusal(reason).isEmpty();
    }

    /** Tells that no draw at all can be claimed, as is nearly always so, without putting each refusal into words. */
    private boolean isHopeless() {
        return !rulebook.hasClassicDraws()
                && position.halfmoveClock() < FIFTY_MOVES_IN_PLIES
                && !Repetition.hasOccurred(THREEFOLD, history, rulebook)
                && !(rulebook.areAutomaticDrawsClaimable()
                        && (position.isInsufficientMaterial() || Rulings.isDead(position, rulebook)));
    }

    Optional<Refusal> refusal(DrawReason reason) {
        if (!isClaimable(reason) || !Rulings.exists(reason, position.variant())) {
            return refuse(RefusalReason.NOT_CLAIMABLE, "that kind of draw cannot be claimed in this game");
        }
        boolean openToBoth = reason == DrawReason.FIFTY_MOVES && rulebook.hasClassicDraws();
        if (declared == null && !openToBoth && claimant != position.sideToMove()) {
            return refuse(RefusalReason.NOT_YOUR_TURN, "only the player to move may make this claim");
        }
        if (declared != null && position.isVariantEnd()) {
            return refuse(RefusalReason.DECLARED_MOVE_MATES, "a move that ends the game cannot be declared; play it");
        }
        if (declared != null
                && position.isCheck()
                && pawnRules.legalMoves(position).isEmpty()) {
            return refuse(RefusalReason.DECLARED_MOVE_MATES, "a mating move cannot be declared; play it");
        }
        return missing(reason).map(lack -> new Refusal(RefusalReason.UNFOUNDED_CLAIM, lack));
    }

    private static Optional<Refusal> refuse(RefusalReason reason, String explanation) {
        return Optional.of(new Refusal(reason, explanation));
    }

    private boolean isClaimable(DrawReason reason) {
        return switch (reason) {
            case PERPETUAL_CHECK, THREEFOLD_REPETITION, FIFTY_MOVES -> true;
            case INSUFFICIENT_MATERIAL -> rulebook.areAutomaticDrawsClaimable() || rulebook.hasClassicDraws();
            case FIVEFOLD_REPETITION, SEVENTY_FIVE_MOVES, DEAD_POSITION ->
                rulebook.areAutomaticDrawsClaimable() && !rulebook.hasClassicDraws();
            case STALEMATE, AGREEMENT, OPPONENT_CANNOT_MATE, ADJUDICATION, UNKNOWN, RACE_TIED -> false;
        };
    }

    /** What the claim lacks, if anything. */
    private Optional<String> missing(DrawReason reason) {
        return switch (reason) {
            case INSUFFICIENT_MATERIAL -> enoughForce();
            case PERPETUAL_CHECK -> noPerpetualCheck();
            case THREEFOLD_REPETITION -> tooFewOccurrences(THREEFOLD);
            case FIVEFOLD_REPETITION -> tooFewOccurrences(FIVEFOLD);
            case FIFTY_MOVES ->
                tooFewPlies(FIFTY_MOVES_IN_PLIES)
                        .or(() -> TableWins.describe(position, claimant.opposite(), rulebook, tables))
                        .or(() -> forcedMateBy(claimant.opposite()));
            case SEVENTY_FIVE_MOVES -> tooFewPlies(SEVENTY_FIVE_MOVES_IN_PLIES);
            case DEAD_POSITION -> unless(Rulings.isDead(position, rulebook), "a mate may still be possible");
            default -> throw new AssertionError(reason);
        };
    }

    private static Optional<String> unless(boolean met, String lack) {
        return met ? Optional.empty() : Optional.of(lack);
    }

    private Optional<String> tooFewOccurrences(int needed) {
        int count = Repetition.count(history, rulebook, needed);
        return unless(
                count == needed,
                "the position must occur " + needed + " times, and has occurred only "
                        + (count == 1 ? "once" : count + " times"));
    }

    private Optional<String> tooFewPlies(int needed) {
        int plies = position.halfmoveClock();
        return unless(
                plies >= needed,
                "it takes " + needed / 2 + " moves by each player with no capture or pawn move, and the count is "
                        + plies / 2);
    }

    private Optional<String> enoughForce() {
        if (position.isInsufficientMaterial()) {
            return Optional.empty();
        }
        if (!rulebook.hasClassicDraws()) {
            return Optional.of("there is enough material to win");
        }
        return unless(cannotForceMate(), "that takes at most one minor piece each, or two knights against a bare king")
                .or(() -> forcedMateBy(Color.WHITE))
                .or(() -> forcedMateBy(Color.BLACK));
    }

    private boolean cannotForceMate() {
        SquareSet force = position.occupied().minus(position.pieces(PieceType.KING));
        SquareSet knights = position.pieces(PieceType.KNIGHT);
        boolean onlyMinors = force.equals(knights.union(position.pieces(PieceType.BISHOP)));
        int white = force.intersection(position.pieces(Color.WHITE)).size();
        int black = force.size() - white;
        return (onlyMinors && white <= 1 && black <= 1) || (force.equals(knights) && force.size() == 2);
    }

    /** Only the classic rules let a forced mate defeat a claim. */
    private Optional<String> forcedMateBy(Color winner) {
        if (!rulebook.hasClassicDraws()) {
            return Optional.empty();
        }
        ForcedMate mate = Proofs.forcedMate(position, winner, rulebook);
        return mate.verdict() == Verdict.PROVED
                ? Optional.of(winner.title() + " has a forced mate, " + San.formatLine(position, mate.line()))
                : Optional.empty();
    }

    private Optional<String> noPerpetualCheck() {
        if (Repetition.isByChecks(history, rulebook)) {
            return Optional.empty();
        }
        String notRepeated = "no side has checked with every move of a threefold repetition";
        if (!rulebook.hasClassicDraws()) {
            return Optional.of(notRepeated);
        }
        Verdict verdict = declared != null ? declared.verdict(position) : Proofs.perpetualCheck(position, rulebook);
        String notShown = verdict == Verdict.REFUTED
                ? claimant.title() + " cannot check without end"
                : "endless checks could not be proved";
        return unless(verdict == Verdict.PROVED, notRepeated + ", and " + notShown);
    }
}
