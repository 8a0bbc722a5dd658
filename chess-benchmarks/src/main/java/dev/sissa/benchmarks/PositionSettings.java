package dev.sissa.benchmarks;

import dev.sissa.chess.Fen;
import dev.sissa.chess.InvalidPositionException;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Variant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that name a position. */
final class PositionSettings {
    @Option(names = "--fen", description = "The position, as FEN or Shredder-FEN (default: the start).")
    private @Nullable String fen;

    @Option(names = "--x-fen", description = "Read KQkq as the outermost rooks, as Chess960 programs write them.")
    private boolean xFen;

    @Mixin
    private VariantSetting rules = new VariantSetting();

    Position position() {
        Variant variant = rules.variant();
        if (fen == null) {
            return Position.initial(variant);
        }
        Setup setup = xFen ? Fen.parseXFen(variant, fen) : Fen.parse(variant, fen);
        try {
            return Position.of(setup);
        } catch (InvalidPositionException e) {
            // The library's message advises Java calls, which are of no use on a command line.
            String advice = setup.equals(Fen.parseXFen(variant, fen)) ? "" : ". If this is Chess960, add --x-fen";
            throw new IllegalArgumentException("Cannot play from " + setup + ": " + e.explanation() + advice, e);
        }
    }
}
