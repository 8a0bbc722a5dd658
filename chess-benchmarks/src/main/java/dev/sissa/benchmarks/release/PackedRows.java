package dev.sissa.benchmarks.release;

import dev.sissa.chess.game.Game;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.pgn.PgnGame;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Packing games for a database, and reading them back. The checksums hold both releases to the same bytes. */
final class PackedRows {
    static final List<Row> ALL = List.of(
            new Row("gameToBytes", "Game.toBytes, a ply", PackedRows::toBytes),
            fromBytes(
                    "gameFromBytes",
                    "Game.fromBytes, a ply",
                    game -> played(game).toBytes(),
                    Game::fromBytes),
            fromBytes(
                    "liveFromBytes",
                    "LiveGame.fromBytes, a ply",
                    game -> game.toLiveGame().toBytes(),
                    bytes -> LiveGame.fromBytes(bytes).game()));

    private PackedRows() {}

    /** The releases differ in the outcome that they take from a record, so that is left out. */
    private static Game played(PgnGame game) {
        return game.toGame().withoutOutcome();
    }

    private static Work toBytes(Corpus corpus) {
        return Work.onFresh(
                corpus.plies(),
                () -> corpus.games().stream().map(PackedRows::played).toList(),
                games -> {
                    long sum = 0;
                    for (Game game : games) {
                        sum += Arrays.hashCode(game.toBytes());
                    }
                    return sum;
                });
    }

    private static Row fromBytes(
            String name, String title, Function<PgnGame, byte[]> pack, Function<byte[], Game> unpack) {
        return new Row(name, title, corpus -> {
            List<byte[]> stored = corpus.games().stream().map(pack).toList();
            return Work.of(corpus.plies(), () -> {
                long sum = 0;
                for (byte[] bytes : stored) {
                    sum += unpack.apply(bytes).position().occupied().bits();
                }
                return sum;
            });
        });
    }
}
