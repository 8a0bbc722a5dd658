package dev.sissa.chess.game;

import dev.sissa.chess.Move;
import dev.sissa.chess.Piece;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.Variant;
import dev.sissa.chess.notation.San;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a board on a screen shows of a game. */
final class GameViews {
    private GameViews() {}

    static Map<Square, SquareSet> destinations(List<Move> moves) {
        Map<Square, SquareSet> destinations = new EnumMap<>(Square.class);
        moves.stream()
                .filter(move -> move.droppedPiece().isEmpty())
                .forEach(move -> destinations.merge(move.from(), SquareSet.of(move.to()), SquareSet::union));
        return Collections.unmodifiableMap(destinations);
    }

    static List<String> sanMoves(Game game) {
        List<String> sans = ofEachMove(game, San::format).collect(Collectors.toCollection(ArrayList::new));
        if (!sans.isEmpty()) {
            sans.set(sans.size() - 1, markingMate(sans.get(sans.size() - 1), game));
        }
        return Collections.unmodifiableList(sans);
    }

    /** Writes # for a check that is mate only because the older pawn rules forbid the one reply. */
    static String markingMate(String san, Game game) {
        boolean mated = game.outcome().orElse(null) instanceof Outcome.Win win && win.reason() == WinReason.CHECKMATE;
        return mated ? san.replaceFirst("\\+$", "#") : san;
    }

    static List<Piece> capturedPieces(Game game) {
        return ofEachMove(game, GameViews::capturedBy).flatMap(List::stream).toList();
    }

    private static List<Piece> capturedBy(Position before, Move move) {
        Piece victim = before.capturedPiece(move).orElse(null);
        if (victim == null || before.variant() != Variant.ATOMIC) {
            return victim == null ? List.of() : List.of(victim);
        }
        List<Piece> exploded = new ArrayList<>();
        before.occupied()
                .minus(before.apply(move).occupied())
                .forEach(square -> before.pieceAt(square).ifPresent(exploded::add));
        // The victim comes first, as it does in any other game.
        exploded.remove(victim);
        exploded.add(0, victim);
        return exploded;
    }

    private static <T> Stream<T> ofEachMove(Game game, BiFunction<Position, Move, T> view) {
        List<Position> positions = game.positions();
        List<Move> moves = game.moves();
        return IntStream.range(0, moves.size()).mapToObj(ply -> view.apply(positions.get(ply), moves.get(ply)));
    }
}
