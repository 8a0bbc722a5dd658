package example.player;

import dev.sissa.chess.Color;
import dev.sissa.chess.game.Game;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;

/** The answer to one {@code go}: searches ever deeper on a thread of its own, until a limit or {@code stop}. */
final class Thinking extends Thread {
    private static final int DEEPEST = 64;
    private static final int USUAL_MOVES_TO_GO = 30;

    private final Game game;
    private final Table table;
    private final List<String> go;
    private final CountDownLatch stop = new CountDownLatch(1);

    Thinking(Game game, Table table, List<String> go) {
        this.game = game;
        this.table = table;
        this.go = go;
    }

    void finish() throws InterruptedException {
        stop.countDown();
        join();
    }

    @Override
    public void run() {
        long start = System.nanoTime();
        long millis = millis();
        long mostNodes = limit("nodes", Long.MAX_VALUE);
        Search search = new Search(
                game,
                table,
                nodes -> stop.getCount() == 0 || nodes > mostNodes || (System.nanoTime() - start) / 1_000_000 > millis);
        try {
            long deepest = Math.min(limit("depth", DEEPEST), 2 * limit("mate", DEEPEST));
            for (int depth = 1; depth <= deepest && game.position().legalMoveCount() > 0; depth++) {
                String score = format(search.toDepth(depth));
                System.out.println(
                        "info depth " + depth + " score " + score + " nodes " + search.nodes + " pv " + search.best);
            }
            if (go.contains("infinite")) {
                stop.await();
            }
        } catch (CancellationException | InterruptedException stopped) {
            // The move of the last whole depth stands.
        }
        System.out.println("bestmove " + (search.best == null ? "0000" : search.best));
    }

    private long millis() {
        String side = game.position().sideToMove() == Color.WHITE ? "w" : "b";
        long left = limit(side + "time", Long.MAX_VALUE);
        long share = left / Math.max(1, limit("movestogo", USUAL_MOVES_TO_GO)) / 2 + limit(side + "inc", 0) / 2;
        return Math.min(limit("movetime", Long.MAX_VALUE), Math.min(share, left / 2));
    }

    private long limit(String name, long otherwise) {
        return go.contains(name) ? Long.parseLong(go.get(go.indexOf(name) + 1)) : otherwise;
    }

    private static String format(int score) {
        int movesToMate = (Search.MATE - Math.abs(score) + 1) / 2;
        return Math.abs(score) < Search.LEAST_MATE ? "cp " + score : "mate " + Integer.signum(score) * movesToMate;
    }
}
