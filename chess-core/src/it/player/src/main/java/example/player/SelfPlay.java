package example.player;

import dev.sissa.chess.Position;
import dev.sissa.chess.engine.SearchLimit;
import dev.sissa.chess.engine.UciEngine;
import dev.sissa.chess.game.Game;
import java.nio.file.Path;
import java.util.List;

/** Starts the {@link Player} as an engine, and lets it play both sides from each FEN to the end of the game. */
public final class SelfPlay {
    private SelfPlay() {}

    public static void main(String[] fens) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        try (UciEngine engine =
                UciEngine.start(List.of(java, "-cp", System.getProperty("java.class.path"), Player.class.getName()))) {
            for (String fen : fens) {
                engine.newGame();
                Game game = Game.startingFrom(Position.fromFen(fen));
                while (!game.isOver() && game.claimableDraws().isEmpty()) {
                    game = game.apply(
                            engine.search(game, SearchLimit.depth(4)).bestMove().orElseThrow());
                }
                System.out.println(game.toSan() + " " + game.result());
            }
        }
    }
}
