package dev.sissa.chess.tactics;

import dev.sissa.chess.Color;
import dev.sissa.chess.Mark;
import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Move;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.tactics.Motif.Kind;
import dev.sissa.chess.text.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the motifs of one legal move, by the definitions of {@link Kind}, and puts them into words. */
final class MotifFinder {
    private final Position before;
    private final Position after;
    private final Move move;
    private final Color opponent;
    private final Square king;
    private final List<Motif> found = new ArrayList<>();

    MotifFinder(Position position, Move move) {
        this.before = position;
        this.after = position.apply(move);
        this.move = move;
        this.opponent = after.sideToMove();
        this.king = after.king(opponent);
    }

    List<Motif> find() {
        findChecks();
        if (after.isCheckmate()) {
            findMates();
        } else {
            findDiscoveredAttacks();
            if (!Tactics.hanging(after, opponent.opposite()).contains(move.to())) {
                findFork();
                findNew(XRay.Kind.PIN, Kind.PIN, "pins ");
                findNew(XRay.Kind.SKEWER, Kind.SKEWER, "skewers ");
            }
        }
        return List.copyOf(found);
    }

    private void findChecks() {
        SquareSet uncovered = after.checkers().without(move.to());
        if (after.checkers().size() > 1) {
            add(Kind.DOUBLE_CHECK, "gives a double check with " + names(uncovered), checks());
        } else if (!uncovered.isEmpty()) {
            add(Kind.DISCOVERED_CHECK, "gives a discovered check from " + names(uncovered), checks());
        }
    }

    private void findMates() {
        SquareSet free = after.attacksFrom(king).minus(after.pieces(opponent));
        SquareSet backRank = SquareSet.rank(opponent == Color.WHITE ? 0 : 7);
        if (free.isEmpty() && checksFrom(after.pieces(PieceType.KNIGHT))) {
            add(Kind.SMOTHERED_MATE, "gives a smothered mate", checks());
        }
        if (backRank.contains(king)
                && checksFrom(backRank)
                && free.minus(backRank).isEmpty()) {
            add(Kind.BACK_RANK_MATE, "gives a back-rank mate", checks());
        }
    }

    private boolean checksFrom(SquareSet squares) {
        return !after.checkers().intersection(squares).isEmpty();
    }

    private List<Mark> checks() {
        return after.checkers().stream().map(checker -> attack(checker, king)).toList();
    }

    private void findDiscoveredAttacks() {
        List<String> attacks = new ArrayList<>();
        List<Mark> marks = new ArrayList<>();
        for (XRay ray : Tactics.xRays(before, opponent.opposite())) {
            if (ray.front() == move.from()
                    && ray.back() != king
                    && after.attacksFrom(ray.slider()).contains(ray.back())
                    && isTarget(ray.back(), ray.slider(), after.occupied())) {
                attacks.add("by " + name(ray.slider()) + " against " + name(ray.back()));
                marks.add(attack(ray.slider(), ray.back()));
            }
        }
        if (!attacks.isEmpty()) {
            add(Kind.DISCOVERED_ATTACK, "makes a discovered attack " + Phrases.listOf(attacks), marks);
        }
    }

    private void findFork() {
        SquareSet targets = SquareSet.empty();
        List<Mark> marks = new ArrayList<>();
        for (Square square : after.attacksFrom(move.to())) {
            if (isTarget(square, move.to(), after.occupied())) {
                targets = targets.with(square);
                marks.add(attack(move.to(), square));
            }
        }
        if (targets.size() > 1) {
            add(Kind.FORK, "forks " + names(targets), marks);
        }
    }

    private void findNew(XRay.Kind wanted, Kind kind, String verb) {
        List<XRay> old = XRay.from(before, move.from());
        List<String> pairs = new ArrayList<>();
        List<Mark> marks = new ArrayList<>();
        for (XRay ray : XRay.from(after, move.to())) {
            boolean frontMatters = wanted == XRay.Kind.PIN
                    ? typeAt(ray.front()) != PieceType.PAWN
                    : isTarget(ray.front(), move.to(), after.occupied());
            if (ray.kind() == wanted
                    && frontMatters
                    && isTarget(ray.back(), move.to(), after.occupied().without(ray.front()))
                    && !old.contains(new XRay(wanted, move.from(), ray.front(), ray.back()))) {
                pairs.add(name(ray.front()) + " to " + name(ray.back()));
                marks.add(attack(move.to(), ray.back()));
                marks.add(new Mark(ray.front(), ray.front(), MarkColor.RED));
            }
        }
        if (!pairs.isEmpty()) {
            add(kind, verb + Phrases.listOf(pairs), marks);
        }
    }

    private boolean isTarget(Square square, Square attacker, SquareSet occupied) {
        return after.pieces(opponent).contains(square)
                && typeAt(square) != PieceType.PAWN
                && (square == king
                        || XRay.worth(after, square) > XRay.worth(after, attacker)
                        || after.attackers(square, opponent, occupied).isEmpty());
    }

    private void add(Kind kind, String effect, List<Mark> marks) {
        String subject = "The " + Phrases.word(typeAt(move.to())) + " on " + move.to();
        found.add(new Motif(kind, subject + " " + effect + ".", effect, marks));
    }

    private static Mark attack(Square from, Square to) {
        return new Mark(from, to, MarkColor.RED);
    }

    /** The most valuable piece comes first. */
    private String names(SquareSet squares) {
        return Phrases.listOf(squares.stream()
                .sorted(Comparator.comparingInt(square -> -XRay.worth(after, square)))
                .map(this::name)
                .toList());
    }

    private String name(Square square) {
        return square == king ? "the king" : Phrases.pieceOn(typeAt(square), square);
    }

    private PieceType typeAt(Square square) {
        return after.pieceAt(square).orElseThrow().type();
    }
}
