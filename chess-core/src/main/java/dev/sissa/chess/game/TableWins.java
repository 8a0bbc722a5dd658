package dev.sissa.chess.game;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.tablebase.Endgames;
import dev.sissa.chess.tablebase.Tablebase;
import dev.sissa.chess.tablebase.Wdl;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The forced wins in endgame tables, which defeat a claim of fifty moves under the classic rules. */
final class TableWins {
    private TableWins() {}

    /** Says how a side wins, if the caller's tables or those that the rulebook names show that it does. */
    static Optional<String> describe(Position position, Color winner, Rulebook rulebook, @Nullable Tablebase given) {
        boolean tablesApply = rulebook.pawnRules().equals(PawnRules.modern())
                || position.pieces(PieceType.PAWN).isEmpty();
        if (!rulebook.hasClassicDraws() || !tablesApply) {
            return Optional.empty();
        }
        Position probed = withoutCastling(position, winner);
        return Optional.ofNullable(given)
                .flatMap(tables -> describe(probed, winner, tables))
                .or(() -> rulebook.usesBuiltInEndgames()
                        ? describe(probed, winner, Endgames.builtIn())
                        : Optional.empty());
    }

    /** No table has castling rights, but a side that wins without its own also wins with them. */
    private static Position withoutCastling(Position position, Color winner) {
        SquareSet rights = position.castlingRooks();
        return Position.of(position.toSetup().withCastlingRooks(rights.minus(position.pieces(winner))));
    }

    private static Optional<String> describe(Position position, Color winner, Tablebase tables) {
        return tables.wdl(position)
                .map(result -> position.sideToMove() == winner ? result : result.opposite())
                .filter(result -> result == Wdl.WIN || result == Wdl.CURSED_WIN)
                .map(won -> winner.title() + " has a forced win" + beginning(position, winner, tables));
    }

    /** Best play up to the winner's first move. Tables that hold only results do not know it. */
    private static String beginning(Position position, Color winner, Tablebase tables) {
        List<Move> line = new ArrayList<>();
        tables.bestMove(position).ifPresent(line::add);
        if (position.sideToMove() != winner && !line.isEmpty()) {
            tables.bestMove(position.apply(line.get(0))).ifPresent(line::add);
        }
        return line.isEmpty() ? "" : ", which starts with " + San.formatLine(position, line);
    }
}
