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

/** What a board on a screen shows of a game. */
final class GameViews {
    private static final SquareSet NONE = SquareSet.empty();

    private GameViews() {}

    static Map<Square, SquareSet> destinations(List<Move> moves) {
        Map<Square, SquareSet> destinations = new EnumMap<>(Square.class);
        for (Move move : moves) {
            if (move.droppedPiece().isEmpty()) {
                destinations.put(
                        move.from(),
                        destinations.getOrDefault(move.from(), NONE).with(move.to()));
            }
        }
        return Collections.unmodifiableMap(destinations);
    }

    static List<String> sanMoves(Game game) {
        List<Position> positions = game.positions();
        List<String> sans = new ArrayList<>(game.plyCount());
        for (Move move : game.moves()) {
            sans.add(San.format(positions.get(sans.size()), move));
        }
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
        List<Piece> captured = new ArrayList<>();
        Position before = game.startPosition();
        for (History step : game.history().steps()) {
            Move move = step.lastMove();
            // Only a move that leaves fewer pieces needs to be looked at.
            if (move != null
                    && step.position().occupied().size() < before.occupied().size()) {
                captured.addAll(capturedBy(before, move));
            }
            before = step.position();
        }
        return Collections.unmodifiableList(captured);
    }

    private static List<Piece> capturedBy(Position before, Move move) {
        Piece victim = before.capturedPiece(move).orElseThrow();
        if (before.variant() != Variant.ATOMIC) {
            return List.of(victim);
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
}
