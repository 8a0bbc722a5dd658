package dev.sissa.chess.tablebase;

import dev.sissa.chess.Color;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.SetupProblem;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Positions of an ending such as KQvKR, in which the first side is White. */
final class Placings {
    static final List<String> THREE_MEN = List.of("KQvK", "KRvK", "KBvK", "KNvK", "KPvK");

    private Placings() {}

    static List<String> pawnlessFourMen() {
        List<String> names = new ArrayList<>();
        for (int first = 0; first < 4; first++) {
            for (int second = first; second < 4; second++) {
                names.add("K" + "QRBN".charAt(first) + "QRBN".charAt(second) + "vK");
                names.add("K" + "QRBN".charAt(first) + "vK" + "QRBN".charAt(second));
            }
        }
        return names;
    }

    /** Every legal position, with either side to move. */
    static Stream<Position> all(String ending) {
        List<Piece> men = men(ending);
        return LongStream.range(0, 2L << (6 * men.size()))
                .mapToObj(bits -> place(men, bits))
                .flatMap(Optional::stream);
    }

    static Stream<Position> sample(String ending, int count) {
        List<Piece> men = men(ending);
        return new Random(ending.hashCode())
                .longs()
                .mapToObj(bits -> place(men, bits))
                .flatMap(Optional::stream)
                .limit(count);
    }

    private static List<Piece> men(String ending) {
        List<Piece> men = new ArrayList<>();
        for (int i = 0; i < ending.length(); i++) {
            if (ending.charAt(i) != 'v') {
                Color color = i < ending.indexOf('v') ? Color.WHITE : Color.BLACK;
                men.add(Piece.of(color, PieceType.values()["PNBRQK".indexOf(ending.charAt(i))]));
            }
        }
        return men;
    }

    private static Optional<Position> place(List<Piece> men, long bits) {
        Setup setup = Setup.empty().withSideToMove((bits & 1) == 0 ? Color.WHITE : Color.BLACK);
        SquareSet taken = SquareSet.empty();
        for (int i = 0; i < men.size(); i++) {
            Square square = Square.ofIndex((int) (bits >>> (1 + 6 * i) & 63));
            setup = setup.withPiece(square, men.get(i));
            taken = taken.union(SquareSet.of(square));
        }
        return taken.size() == men.size() && setup.problems().stream().noneMatch(SetupProblem::preventsPlay)
                ? Optional.of(Position.of(setup))
                : Optional.empty();
    }
}
