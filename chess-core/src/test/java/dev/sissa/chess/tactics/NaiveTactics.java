package dev.sissa.chess.tactics;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** States exchanges and x-rays again, by listing every legal move and by walking square by square. */
final class NaiveTactics {
    private static final int[] VALUES = {1, 3, 3, 5, 9, 100};

    private NaiveTactics() {}

    private static int value(PieceType type) {
        return VALUES[type.ordinal()];
    }

    private static int worth(Position position, Square square) {
        return value(position.pieceAt(square).orElseThrow().type());
    }

    /** Every value that the exchange can have, by some choice between equal captors. */
    static Set<Integer> exchanges(Position position, Move move) {
        if (position.isCastling(move)) {
            return Set.of(0);
        }
        int gain =
                position.capturedPiece(move).map(piece -> value(piece.type())).orElse(0)
                        + move.promotion().map(type -> value(type) - 1).orElse(0);
        Position next = position.apply(move);
        List<Move> recaptures = capturesOf(next, move.to());
        int cheapest = recaptures.stream()
                .mapToInt(reply -> worth(next, reply.from()))
                .min()
                .orElse(0);
        Set<Integer> values = new HashSet<>(recaptures.isEmpty() ? Set.of(gain) : Set.of());
        for (Move reply : recaptures) {
            if (worth(next, reply.from()) == cheapest && reply.promotion().orElse(PieceType.QUEEN) == PieceType.QUEEN) {
                exchanges(next, reply).forEach(value -> values.add(gain - Math.max(0, value)));
            }
        }
        return values;
    }

    static List<Move> capturesOf(Position position, Square victim) {
        return position.legalMoves().stream()
                .filter(move -> position.isEnPassant(move)
                        ? victim == Square.of(move.to().file(), move.from().rank())
                        : position.isCapture(move) && victim == move.to())
                .toList();
    }

    static Set<XRay> xRays(Position position, Color color) {
        Set<XRay> found = new HashSet<>();
        for (Square slider : position.pieces(color)) {
            PieceType type = position.pieceAt(slider).orElseThrow().type();
            for (int direction = 0; direction < 9; direction++) {
                int files = direction % 3 - 1;
                int ranks = direction / 3 - 1;
                PieceType alike = files * ranks == 0 ? PieceType.ROOK : PieceType.BISHOP;
                if ((files != 0 || ranks != 0) && (type == alike || type == PieceType.QUEEN)) {
                    List<Square> met = IntStream.range(1, 8)
                            .mapToObj(steps -> slider.offset(steps * files, steps * ranks))
                            .flatMap(Optional::stream)
                            .filter(position.occupied()::contains)
                            .toList();
                    if (met.size() > 1 && !position.pieces(color).contains(met.get(1))) {
                        kind(position, color, met.get(0), met.get(1))
                                .ifPresent(kind -> found.add(new XRay(kind, slider, met.get(0), met.get(1))));
                    }
                }
            }
        }
        return found;
    }

    private static Optional<XRay.Kind> kind(Position position, Color color, Square front, Square back) {
        if (position.pieces(color).contains(front)) {
            return Optional.of(XRay.Kind.DISCOVERY);
        }
        int order = Integer.compare(worth(position, front), worth(position, back));
        return order == 0 ? Optional.empty() : Optional.of(order < 0 ? XRay.Kind.PIN : XRay.Kind.SKEWER);
    }
}
