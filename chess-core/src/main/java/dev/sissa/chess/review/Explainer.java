package dev.sissa.chess.review;

import dev.sissa.chess.Color;
import dev.sissa.chess.Mark;
import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Move;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.Variant;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.pgn.Evaluation;
import dev.sissa.chess.tactics.Material;
import dev.sissa.chess.tactics.Motif;
import dev.sissa.chess.tactics.Tactics;
import dev.sissa.chess.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Finds the first true thing that can be said against a move, by the rules of {@link ReviewedMove#explanation()}. */
final class Explainer {
    private static final int PLIES_OF_A_LOSS = 8;

    private final Position before;
    private final Move move;
    private final Position after;
    private final Color player;

    private Explainer(Position before, Move move) {
        this.before = before;
        this.move = move;
        this.after = before.apply(move);
        this.player = before.sideToMove();
    }

    /** The opinions are an engine's, of the positions before and after a move that is an error. */
    static Optional<Explanation> explain(Position position, Move move, Opinion was, Opinion now) {
        Explainer explainer = new Explainer(position, move);
        Optional<Explanation> mate = explainer.mate(was, now);
        if (mate.isPresent() || position.variant() != Variant.STANDARD) {
            return mate;
        }
        List<Move> punishment = now.bestLine();
        Optional<Move> reply = punishment.stream().findFirst();
        return reply.flatMap(explainer::lossTo)
                .or(() -> reply.flatMap(explainer::motifOf))
                .or(() -> was.bestLine().stream().findFirst().flatMap(explainer::missed))
                .or(() -> explainer.lossIn(punishment));
    }

    /** What the evaluations alone say of an error, as in "allows mate in 3". */
    static Optional<String> mateByEvaluations(Color player, @Nullable Evaluation was, @Nullable Evaluation now) {
        int allowed = movesToMate(player.opposite(), now);
        int missed = movesToMate(player, was);
        return allowed > 0
                ? Optional.of("allows mate in " + allowed)
                : missed > 0 ? Optional.of("misses mate in " + missed) : Optional.empty();
    }

    /** It is 0 if the evaluation is no forced mate by that player. */
    private static int movesToMate(Color winner, @Nullable Evaluation evaluation) {
        return evaluation instanceof Evaluation.Mate mate && mate.winner() == winner ? Math.abs(mate.moves()) : 0;
    }

    private Optional<Explanation> mate(Opinion was, Opinion now) {
        boolean allowed = movesToMate(player.opposite(), now.evaluation()) > 0;
        Optional<Move> first =
                (allowed ? now : was).scoredLine().stream().findFirst().filter(start -> allowed || !start.equals(move));
        return mateByEvaluations(player, was.evaluation(), now.evaluation())
                .map(text -> first.isEmpty()
                        ? new Explanation(text, List.of())
                        : new Explanation(
                                text + ", starting with " + San.format(allowed ? after : before, first.get()),
                                List.of(arrow(first.get(), allowed ? MarkColor.RED : MarkColor.GREEN))));
    }

    private Optional<Explanation> lossTo(Move reply) {
        if (Tactics.exchange(after, reply) <= capturedValue(before, move)) {
            return Optional.empty();
        }
        String text = after.isCapture(reply)
                ? "leaves " + victim(after, reply) + " hanging"
                : "allows " + San.format(after, reply) + ", which promotes a pawn";
        return Optional.of(new Explanation(text, List.of(arrow(reply, MarkColor.RED))));
    }

    private Optional<Explanation> motifOf(Move reply) {
        return Tactics.motifs(after, reply).stream().findFirst().map(motif -> {
            List<Mark> marks = new ArrayList<>(List.of(arrow(reply, MarkColor.RED)));
            marks.addAll(motif.marks());
            return new Explanation("allows " + San.format(after, reply) + ", which " + motif.effect(), marks);
        });
    }

    private Optional<Explanation> missed(Move better) {
        int won = Tactics.exchange(before, better);
        // It would mislead to say that a player missed what the move itself won.
        Optional<String> effect = won <= Math.max(0, Tactics.exchange(before, move))
                ? Tactics.motifs(before, better).stream().findFirst().map(Motif::effect)
                : Optional.of(gainOf(better, won));
        return effect.map(text -> new Explanation(
                "misses " + San.format(before, better) + ", which " + text, List.of(arrow(better, MarkColor.GREEN))));
    }

    private String gainOf(Move better, int won) {
        if (!before.isCapture(better)) {
            return "promotes a pawn";
        }
        return won < capturedValue(before, better) ? "wins material" : "wins " + victim(before, better);
    }

    private Optional<Explanation> lossIn(List<Move> line) {
        Position position = after;
        Position settled = after;
        int pliesToLoss = 0;
        int lastChange = 0;
        for (int plies = 1; plies <= Math.min(line.size(), PLIES_OF_A_LOSS); plies++) {
            lastChange = changesMaterial(position, line.get(plies - 1)) ? plies : lastChange;
            position = position.apply(line.get(plies - 1));
            if (isQuiet(position, line.subList(plies, line.size()))) {
                settled = position;
                pliesToLoss = lastChange;
            }
        }
        if (pliesToLoss == 0
                || Material.of(settled).balance(player) >= Material.of(before).balance(player)) {
            return Optional.empty();
        }
        String text = "loses " + loss(Material.of(before), Material.of(settled)) + " after "
                + sanOf(line.subList(0, pliesToLoss));
        return Optional.of(new Explanation(text, List.of(arrow(line.get(0), MarkColor.RED))));
    }

    /** No check stands, and no capture is due. Where the engine's line ends, the board must show that. */
    private static boolean isQuiet(Position position, List<Move> rest) {
        return !position.isCheck()
                && (rest.isEmpty()
                        ? Tactics.hanging(position, position.sideToMove().opposite())
                                .isEmpty()
                        : !changesMaterial(position, rest.get(0)));
    }

    private static boolean changesMaterial(Position position, Move move) {
        return position.isCapture(move) || move.promotion().isPresent();
    }

    /** As in "a rook for a knight and a pawn". Pieces that both sides lost are left out. */
    private String loss(Material was, Material now) {
        List<String> lost = new ArrayList<>();
        List<String> won = new ArrayList<>();
        for (int index = PieceType.QUEEN.ordinal(); index >= 0; index--) {
            PieceType type = PieceType.values()[index];
            int ours = was.count(Piece.of(player, type)) - now.count(Piece.of(player, type));
            int theirs = was.count(Piece.of(player.opposite(), type)) - now.count(Piece.of(player.opposite(), type));
            if (ours < 0 || theirs < 0) {
                // A pawn has promoted, so the difference is not one of captured pieces.
                return "material";
            }
            if (ours != theirs) {
                (ours > theirs ? lost : won).add(Phrases.several(Math.abs(ours - theirs), type));
            }
        }
        return Phrases.listOf(lost) + (won.isEmpty() ? "" : " for " + Phrases.listOf(won));
    }

    private String sanOf(List<Move> line) {
        StringJoiner text = new StringJoiner(" ");
        Position position = after;
        for (Move next : line) {
            text.add(San.format(position, next));
            position = position.apply(next);
        }
        return text.toString();
    }

    private static int capturedValue(Position position, Move move) {
        return position.capturedPiece(move)
                .map(piece -> Material.value(piece.type()))
                .orElse(0);
    }

    private static String victim(Position position, Move capture) {
        Square square = position.isEnPassant(capture)
                ? Square.of(capture.to().file(), capture.from().rank())
                : capture.to();
        return Phrases.pieceOn(position.pieceAt(square).orElseThrow().type(), square);
    }

    private static Mark arrow(Move move, MarkColor color) {
        return new Mark(move.from(), move.to(), color);
    }
}
