package dev.sissa.benchmarks.engine;

import dev.sissa.chess.Color;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.notation.Uci;
import dev.sissa.chess.perft.Perft;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Follows a wrong count down the tree until a single move is to blame. */
public final class DivideWalk {
    private final Engine engine;
    private final Position root;
    private final boolean chess960;

    public DivideWalk(Engine engine, Position root) {
        this.engine = engine;
        this.root = root;
        this.chess960 = root.castlingRooks().stream().anyMatch(rook -> !isStandardRight(root, rook));
        if (chess960) {
            engine.useChess960();
        }
    }

    private static boolean isStandardRight(Position position, Square rook) {
        Color owner = position.pieceAt(rook).orElseThrow().color();
        return position.king(owner).file() == Square.E1.file() && (rook.file() == 0 || rook.file() == 7);
    }

    /** Returns a disagreement within this many plies of the root, if there is one. */
    public Optional<Disagreement> search(int depth) {
        return search(root, List.of(), depth);
    }

    private Optional<Disagreement> search(Position position, List<String> line, int depth) {
        // The engine plays the moves itself, so that a fault in its making of moves shows too.
        Engine.Divide theirs = ask(root, line, depth);
        Map<String, Move> legal = legalMoves(position);
        Optional<Disagreement> inTheList = compareMoves(position, line, theirs, legal.keySet());
        if (inTheList.isPresent()) {
            return inTheList.map(this::withCause);
        }
        for (Engine.Branch branch : theirs.branches()) {
            Position child = position.apply(Objects.requireNonNull(legal.get(branch.move())));
            long leaves = Perft.count(child, depth - 1);
            if (leaves != branch.leaves()) {
                List<String> longer =
                        Stream.concat(line.stream(), Stream.of(branch.move())).toList();
                Optional<Disagreement> deeper = depth > 1 ? search(child, longer, depth - 1) : Optional.empty();
                String problem = "At depth " + depth + " the engine counts " + branch.leaves()
                        + " leaves below it, not " + leaves
                        + ", though it is right about the position after it. Suspect its undoing of moves or its cache.";
                return deeper.or(() -> Optional.of(new Disagreement(position, line, branch.move(), problem)));
            }
        }
        return Optional.empty();
    }

    private Engine.Divide ask(Position start, List<String> line, int depth) {
        engine.setPosition(start, line);
        Engine.Divide divide = engine.divide(depth);
        long sum = divide.branches().stream().mapToLong(Engine.Branch::leaves).sum();
        if (sum != divide.leaves()) {
            throw engine.failure("gave a total of " + divide.leaves() + " at depth " + depth
                    + ", but its lines such as \"e2e4: 20\" add up to " + sum);
        }
        return divide;
    }

    private Map<String, Move> legalMoves(Position position) {
        Map<String, Move> moves = new TreeMap<>();
        position.legalMoves()
                .forEach(move -> moves.put(chess960 ? Uci.formatChess960(position, move) : move.toString(), move));
        return moves;
    }

    private static Optional<Disagreement> compareMoves(
            Position position, List<String> line, Engine.Divide theirs, Set<String> legal) {
        Set<String> missing = new TreeSet<>(legal);
        for (Engine.Branch branch : theirs.branches()) {
            String move = branch.move();
            if (!missing.remove(move)) {
                String problem = legal.contains(move)
                        ? "The engine lists it twice."
                        : "The engine plays it, but " + whyIllegal(position, move) + ".";
                return Optional.of(new Disagreement(position, line, move, problem));
            }
        }
        return missing.stream()
                .findFirst()
                .map(move -> new Disagreement(position, line, move, "It is legal, but the engine lacks it."));
    }

    private static String whyIllegal(Position position, String move) {
        try {
            return position.whyIllegal(Move.parse(move))
                    .filter(reason -> reason != IllegalReason.CASTLING_MISSPELLED)
                    .map(IllegalReason::description)
                    .orElse(
                            "castling is spelled as the king's two-square move, and with UCI_Chess960 as king takes rook");
        } catch (NotationException e) {
            return "no such piece can be promoted to or dropped";
        }
    }

    /** Tells a fault in making moves from one in generating them. */
    private Disagreement withCause(Disagreement found) {
        Position position = found.position();
        Engine.Divide fromFen = ask(position, List.of(), 1);
        if (compareMoves(position, found.line(), fromFen, legalMoves(position).keySet())
                .isPresent()) {
            return found;
        }
        return new Disagreement(
                position,
                found.line(),
                found.move(),
                found.problem()
                        + " Given the FEN alone it is right, so suspect how it makes the moves that lead here.");
    }
}
