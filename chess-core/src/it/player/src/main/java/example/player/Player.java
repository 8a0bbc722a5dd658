package example.player;

import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.notation.San;

/** Plays both sides from a FEN to the end of the game. */
public final class Player {
    private Player() {}

    public static void main(String[] args) {
        Game game = Game.startingFrom(Position.fromFen(args[0]));
        while (!game.isOver()) {
            game = game.apply(AlphaBeta.bestMove(game.position(), 4));
        }
        System.out.println(San.formatLine(game.startPosition(), game.moves()) + " " + game.result());
    }
}
