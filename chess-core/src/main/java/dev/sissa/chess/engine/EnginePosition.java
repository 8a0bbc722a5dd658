package dev.sissa.chess.engine;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.notation.Uci;
import java.util.List;
import java.util.stream.Collectors;

/** Spells a game for an engine. */
record EnginePosition(Game game) {
    /** FEN names the rooks by their files just when a right is not of the standard kind. */
    boolean needsChess960() {
        Position start = game.startPosition();
        return !start.castlingRooks().isEmpty() && start.toFen().equals(start.toShredderFen());
    }

    boolean hasMoves() {
        return !allowedMoves().isEmpty();
    }

    /** Unlike the game's own list, it has moves after a resignation or an agreed draw too. */
    private List<Move> allowedMoves() {
        return game.rulebook().pawnRules().legalMoves(game.position());
    }

    String command(boolean chess960) {
        Position position = game.startPosition();
        String fen = chess960 ? position.toShredderFen() : position.toFen();
        StringBuilder command = new StringBuilder("position ")
                .append(position.equals(Position.initial()) ? "startpos" : "fen " + fen)
                .append(game.plyCount() == 0 ? "" : " moves");
        for (Move move : game.moves()) {
            command.append(' ').append(spelling(position, move, chess960));
            position = position.apply(move);
        }
        return command.toString();
    }

    /** What keeps an engine, which knows the modern rules only, to the moves of an older rulebook. */
    String restriction(boolean chess960) {
        Position position = game.position();
        List<Move> allowed = allowedMoves();
        return allowed.size() == position.legalMoveCount()
                ? ""
                : allowed.stream()
                        .map(move -> spelling(position, move, chess960))
                        .collect(Collectors.joining(" ", " searchmoves ", ""));
    }

    private static String spelling(Position position, Move move, boolean chess960) {
        return chess960 ? Uci.formatChess960(position, move) : move.toString();
    }
}
