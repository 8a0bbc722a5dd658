package dev.sissa.chess.engine;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.notation.Uci;
import dev.sissa.chess.pgn.Evaluation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What an engine is to search, and how it is spelled for the engine.
 *
 * @param history the moves that lead from the start to the position
 * @param allowed the moves among which the engine may choose
 */
record EnginePosition(Position start, List<Move> history, Position position, PawnRules rules, List<Move> allowed) {
    /** Unlike the game itself, it has moves after a resignation or an agreed draw too. */
    static EnginePosition of(Game game) {
        PawnRules rules = game.rulebook().pawnRules();
        return new EnginePosition(
                game.startPosition(), game.moves(), game.position(), rules, rules.legalMoves(game.position()));
    }

    static EnginePosition of(Position position) {
        return new EnginePosition(position, List.of(), position, PawnRules.modern(), position.legalMoves());
    }

    EnginePosition restrictedTo(List<Move> moves) {
        for (Move move : moves) {
            Optional<IllegalReason> reason = rules.whyIllegal(position, move);
            if (reason.isPresent()) {
                throw new IllegalMoveException(position, move, reason.get());
            }
        }
        return new EnginePosition(
                start, history, position, rules, moves.stream().distinct().toList());
    }

    /** The score of a position without a move, which many engines cannot be asked about. */
    Evaluation finalScore() {
        return position.winner()
                .<Evaluation>map(winner -> new Evaluation.Mate(0, winner))
                .orElse(new Evaluation.Centipawns(0));
    }

    String command(boolean chess960) {
        String fen = chess960 ? start.toShredderFen() : start.toFen();
        StringBuilder command = new StringBuilder("position ")
                .append(start.equals(Position.initial()) ? "startpos" : "fen " + fen)
                .append(history.isEmpty() ? "" : " moves");
        Position current = start;
        for (Move move : history) {
            command.append(' ').append(spelling(current, move, chess960));
            current = current.apply(move);
        }
        return command.toString();
    }

    /** The end of the {@code go} command that keeps the engine to the allowed moves. */
    String restriction(boolean chess960) {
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
