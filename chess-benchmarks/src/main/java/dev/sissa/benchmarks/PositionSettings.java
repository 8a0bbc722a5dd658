package dev.sissa.benchmarks;

import dev.sissa.chess.Position;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a position. */
final class PositionSettings {
    @Option(names = "--fen", description = "The position, as FEN or Shredder-FEN (default: the start).")
    private @Nullable String fen;

    @Option(names = "--x-fen", description = "Read KQkq as the outermost rooks, as Chess960 programs write them.")
    private boolean xFen;

    Position position() {
        if (fen == null) {
            return Position.initial();
        }
        return xFen ? Position.fromXFen(fen) : Position.fromFen(fen);
    }
}
