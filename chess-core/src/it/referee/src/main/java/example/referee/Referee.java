package example.referee;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Color;
import dev.sissa.chess.diagram.Diagram;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.pgn.PgnGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Referees a game from a file of one action to a line: a move, offer, accept, claim or resign. */
public final class Referee {
    private Referee() {}

    public static void main(String[] args) throws IOException {
        Game game = Game.start();
        for (String action : Files.readAllLines(Path.of(args[0]))) {
            try {
                game = act(game, action.strip());
            } catch (ChessException refused) {
                // A Game is immutable, so a refused action has changed nothing.
                System.out.println(refused.getMessage());
            }
        }
        System.out.print(Diagram.of(game.position()).toAscii());
        System.out.println(game.outcome().map(Outcome::description).orElse("The game goes on"));
        System.out.print(PgnGame.of(game).withTag("Event", "Club night").toPgn());
    }

    private static Game act(Game game, String action) {
        Color toMove = game.position().sideToMove();
        return switch (action) {
            case "" -> game;
            case "offer" -> game.offerDraw(toMove.opposite());
            case "accept" -> game.acceptDraw();
            case "claim" ->
                game.claimDraw(game.claimableDraws().stream().findFirst().orElse(DrawReason.THREEFOLD_REPETITION));
            case "resign" -> game.resign(toMove);
            default -> game.apply(San.parse(game.position(), action));
        };
    }
}
