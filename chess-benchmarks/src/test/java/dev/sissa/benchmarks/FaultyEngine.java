package dev.sissa.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.Variant;
import dev.sissa.chess.notation.Uci;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A UCI engine with one fault of the kind that engine authors make. */
final class FaultyEngine {
    enum Fault {
        NONE,
        NO_EN_PASSANT,
        NO_DROPS,
        IGNORES_PINS,
        KEEPS_CASTLING_RIGHTS,
        REPEATS_A_MOVE,
        BAD_CACHE,
        NO_DIVIDE,
        SEARCHES,
        DIES,
        HANGS
    }

    private final Fault fault;
    private Position position = Position.initial();
    private boolean chess960;
    private Variant variant = Variant.STANDARD;

    private FaultyEngine(Fault fault) {
        this.fault = fault;
    }

    /** Runs a command against this engine. */
    static Run against(Fault fault, Object... arguments) {
        Stream<String> engine = Stream.of(
                "--engine=" + Path.of(System.getProperty("java.home"), "bin", "java"),
                "--engine-arg=--class-path=" + System.getProperty("java.class.path"),
                "--engine-arg=" + FaultyEngine.class.getName(),
                "--engine-arg=" + fault);
        return Run.of(Stream.concat(Stream.of(arguments), engine).toArray());
    }

    public static void main(String[] args) {
        new BufferedReader(new InputStreamReader(System.in, UTF_8))
                .lines()
                .forEach(new FaultyEngine(Fault.valueOf(args[0]))::obey);
    }

    private void obey(String line) {
        String[] words = line.split(" ", -1);
        switch (words[0]) {
            case "uci" ->
                System.out.println(
                        "id name Faulty <&>\noption name UCI_Variant type combo default chess var chess var crazyhouse var 3check\nuciok");
            case "isready" -> System.out.println("readyok");
            case "setoption" -> {
                chess960 |= words[2].equals("UCI_Chess960");
                variant = words[2].equals("UCI_Variant") ? Variant.parse(words[4]) : variant;
            }
            case "position" -> {
                String[] parts = line.substring("position fen ".length()).split(" moves ", -1);
                position = Position.fromFen(variant, parts[0]);
                Stream.of(parts)
                        .skip(1)
                        .flatMap(moves -> Stream.of(moves.split(" ", -1)))
                        .forEach(move -> position = play(position, Uci.parse(position, move)));
            }
            default -> go(Integer.parseInt(words[2]));
        }
    }

    private void go(int depth) {
        switch (fault) {
            case SEARCHES -> System.out.println("info depth 1 score cp 20\nbestmove e2e4");
            case DIES -> System.exit(7);
            case HANGS -> System.out.println("thinking");
            default -> divide(depth);
        }
    }

    private void divide(int depth) {
        long total = 0;
        for (Move move : moves(position)) {
            long leaves = leavesBelow(position, move, depth) + (fault == Fault.BAD_CACHE && depth == 2 ? 1 : 0);
            total += leaves;
            if (fault != Fault.NO_DIVIDE) {
                System.out.println((chess960 ? Uci.formatChess960(position, move) : move) + ": " + leaves);
            }
        }
        System.out.println("\nNodes searched: " + total);
    }

    private long leavesBelow(Position parent, Move move, int depth) {
        if (depth == 1) {
            return 1;
        }
        Position child = play(parent, move);
        return moves(child).stream()
                .mapToLong(reply -> leavesBelow(child, reply, depth - 1))
                .sum();
    }

    private List<Move> moves(Position from) {
        List<Move> moves = new ArrayList<>(from.legalMoves());
        moves.removeIf(move -> fault == Fault.NO_EN_PASSANT && from.isEnPassant(move));
        moves.removeIf(move -> fault == Fault.NO_DROPS && move.toString().contains("@"));
        if (fault == Fault.REPEATS_A_MOVE) {
            moves.addAll(from.legalCaptures());
        }
        if (fault == Fault.IGNORES_PINS) {
            for (Square pinned : from.pinned(from.sideToMove())) {
                from.attacksFrom(pinned).minus(from.occupied()).forEach(to -> moves.add(Move.of(pinned, to)));
            }
        }
        return moves;
    }

    private Position play(Position from, Move move) {
        Position next = from.apply(move);
        if (fault != Fault.KEEPS_CASTLING_RIGHTS) {
            return next;
        }
        SquareSet corners = SquareSet.of(Square.A1, Square.H1);
        return Position.of(next.toSetup().withCastlingRooks(corners).repaired());
    }
}
