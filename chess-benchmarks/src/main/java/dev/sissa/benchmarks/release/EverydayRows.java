package dev.sissa.benchmarks.release;

import static dev.sissa.benchmarks.release.Work.keep;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.notation.San;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** The calls that most programs make. Each has a loop of its own, so that the JIT compiles it as in such a program. */
final class EverydayRows {
    static final List<Row> ALL = List.of(
            onPositions("list", "legalMoves(), and a loop over it", EverydayRows::list),
            onPositions("listApply", "The same, and apply each", EverydayRows::listAndApply),
            onPlayedMoves("apply", "apply of a move from elsewhere", EverydayRows::apply),
            onPlayedMoves("givesCheck", "givesCheck", EverydayRows::givesCheck),
            new Row("fromFen", "fromFen", EverydayRows::fromFen),
            onPositions("toFen", "toFen", EverydayRows::toFen),
            new Row("parseSan", "San.parse", EverydayRows::parseSan),
            onPlayedMoves("formatSan", "San.format", EverydayRows::formatSan),
            onPositions("toBytes", "Position.toBytes", EverydayRows::toBytes),
            new Row("fromBytes", "Position.fromBytes", EverydayRows::fromBytes),
            new Row("search", "An alpha-beta search, a node", Search::prepare),
            new Row("random", "Random games through Game, a ply", corpus -> RandomGames.prepare(corpus.plies())),
            PerftRows.THROUGH_API);

    private EverydayRows() {}

    private static Row onPositions(String name, String title, ToLongFunction<Position[]> pass) {
        return new Row(name, title, corpus -> Work.onFresh(corpus.plies(), corpus::freshPositions, pass));
    }

    private static Row onPlayedMoves(String name, String title, ToLongBiFunction<Position[], Move[]> pass) {
        return new Row(name, title, corpus -> {
            Move[] moves = corpus.moves();
            return Work.onFresh(moves.length, corpus::freshPositions, positions -> pass.applyAsLong(positions, moves));
        });
    }

    private static long list(Position[] positions) {
        long sum = 0;
        for (Position position : positions) {
            for (Move move : position.legalMoves()) {
                sum += move.to().ordinal();
            }
        }
        return sum;
    }

    private static long listAndApply(Position[] positions) {
        long sum = 0;
        for (int i = 0; i < positions.length; i++) {
            Position position = positions[i];
            for (Move move : position.legalMoves()) {
                sum += keep(i, position.apply(move)).halfmoveClock();
            }
        }
        return sum;
    }

    private static long apply(Position[] positions, Move[] moves) {
        long sum = 0;
        for (int i = 0; i < positions.length; i++) {
            sum += keep(i, positions[i].apply(moves[i])).halfmoveClock();
        }
        return sum;
    }

    private static long givesCheck(Position[] positions, Move[] moves) {
        long sum = 0;
        for (int i = 0; i < positions.length; i++) {
            sum += positions[i].givesCheck(moves[i]) ? i : 0;
        }
        return sum;
    }

    private static Work fromFen(Corpus corpus) {
        Position[] positions = corpus.freshPositions();
        String[] fens = Stream.of(positions).map(Position::toFen).toArray(String[]::new);
        Variant[] variants = Stream.of(positions).map(Position::variant).toArray(Variant[]::new);
        return Work.of(fens.length, () -> {
            long sum = 0;
            for (int i = 0; i < fens.length; i++) {
                Position position = variants[i] == Variant.STANDARD
                        ? Position.fromFen(fens[i])
                        : Position.fromFen(variants[i], fens[i]);
                sum += keep(i, position).occupied().bits();
            }
            return sum;
        });
    }

    private static long toFen(Position[] positions) {
        long sum = 0;
        for (int i = 0; i < positions.length; i++) {
            sum += checksum(keep(i, positions[i].toFen()));
        }
        return sum;
    }

    private static Work parseSan(Corpus corpus) {
        Position[] before = corpus.freshPositions();
        Move[] moves = corpus.moves();
        String[] texts = new String[moves.length];
        Arrays.setAll(texts, i -> San.format(before[i], moves[i]));
        return Work.onFresh(texts.length, corpus::freshPositions, positions -> {
            long sum = 0;
            for (int i = 0; i < positions.length; i++) {
                sum += San.parse(positions[i], texts[i]).to().ordinal();
            }
            return sum;
        });
    }

    private static long formatSan(Position[] positions, Move[] moves) {
        long sum = 0;
        for (int i = 0; i < positions.length; i++) {
            sum += checksum(keep(i, San.format(positions[i], moves[i])));
        }
        return sum;
    }

    private static long toBytes(Position[] positions) {
        long sum = 0;
        for (int i = 0; i < positions.length; i++) {
            byte[] bytes = keep(i, positions[i].toBytes());
            sum += bytes.length + bytes[bytes.length / 2];
        }
        return sum;
    }

    private static Work fromBytes(Corpus corpus) {
        byte[][] packed =
                Stream.of(corpus.freshPositions()).map(Position::toBytes).toArray(byte[][]::new);
        return Work.of(packed.length, () -> {
            long sum = 0;
            for (int i = 0; i < packed.length; i++) {
                sum += keep(i, Position.fromBytes(packed[i])).occupied().bits();
            }
            return sum;
        });
    }

    /** Reading all of a short text would cost as much as writing it. */
    private static int checksum(String text) {
        return text.length() + text.charAt(text.length() / 2);
    }
}
