package example.player;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Rulebook;
import dev.sissa.chess.notation.Uci;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A small chess engine, which any program that speaks UCI can run. */
public final class Player {
    /** Whether a game is drawn is for the program in charge to say. */
    private static final Rulebook RULES = Rulebook.fide().withAutomaticDrawsClaimable(true);

    private final Table table = new Table();
    private Game game = Game.start(RULES);
    private Thinking thinking;

    private Player() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Player player = new Player();
        BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = commands.readLine();
                line != null && !line.strip().equals("quit");
                line = commands.readLine()) {
            try {
                player.obey(List.of(line.strip().split("\\s+")));
            } catch (ChessException refused) {
                System.out.println("info string " + refused.getMessage());
            }
        }
        player.stop();
    }

    private void obey(List<String> words) throws InterruptedException {
        switch (words.get(0)) {
            case "uci" -> System.out.println("id name Sissa's example\nid author Sissa\nuciok");
            case "isready" -> System.out.println("readyok");
            case "ucinewgame" -> table.clear();
            case "position" -> game = read(words);
            case "go" -> {
                stop();
                thinking = new Thinking(game, table, words);
                thinking.start();
            }
            case "stop" -> stop();
            default -> {} // UCI asks an engine to ignore what it does not know.
        }
    }

    private static Game read(List<String> words) {
        int moves = words.contains("moves") ? words.indexOf("moves") : words.size();
        Position start = words.indexOf("fen") == 1
                ? Position.fromFen(String.join(" ", words.subList(2, moves)))
                : Position.initial();
        String line = String.join(" ", words.subList(Math.min(moves + 1, words.size()), words.size()));
        return Game.startingFrom(start, RULES).play(Uci.parseLine(start, line));
    }

    private void stop() throws InterruptedException {
        if (thinking != null) {
            thinking.finish();
        }
    }
}
