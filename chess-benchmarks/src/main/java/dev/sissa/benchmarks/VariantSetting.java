package dev.sissa.benchmarks;

import dev.sissa.chess.Variant;
import picocli.CommandLine.Option;

/** The option that names a variant. */
final class VariantSetting {
    @Option(
            names = "--variant",
            paramLabel = "NAME",
            description = "crazyhouse, atomic, antichess, horde, racingKings, kingOfTheHill or threeCheck"
                    + " (default: standard chess).")
    private String name = Variant.STANDARD.lichessKey();

    Variant variant() {
        return Variant.parse(name);
    }
}
