package dev.sissa.benchmarks.release;

import dev.sissa.benchmarks.yardstick.ApiPerft;
import dev.sissa.benchmarks.yardstick.Yardstick;
import dev.sissa.chess.perft.Perft;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Perft on the yardstick's positions, whatever the games are. Through the API it stops one ply short of their depths. */
final class PerftRows {
    static final Row THROUGH_API = new Row(
            "apiPerft",
            "Perft by legalMoves() and apply(), a leaf",
            corpus -> counting(() ->
                    Yardstick.STANDARD.stream().mapToLong(PerftRows::throughApi).sum()));

    static final List<Row> COUNTS = Yardstick.STANDARD.stream()
            .map(each -> row(each, "Perft.count, a leaf", () -> Perft.count(each.position(), each.depth())))
            .toList();

    static final List<Row> VARIANTS = Yardstick.VARIANTS.stream()
            .map(each -> row(each, "Perft by legalMoves() and apply(), a leaf", () -> throughApi(each)))
            .toList();

    private PerftRows() {}

    private static Row row(Yardstick yardstick, String title, Work.Pass count) {
        return new Row(yardstick.name().toLowerCase(Locale.ROOT), title, corpus -> counting(count));
    }

    private static Work counting(Work.Pass count) throws IOException {
        return Work.of(count.run(), count);
    }

    private static long throughApi(Yardstick yardstick) {
        return ApiPerft.countingLastPly(yardstick.position(), yardstick.depth() - 1);
    }
}
