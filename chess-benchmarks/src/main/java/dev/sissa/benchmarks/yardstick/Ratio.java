package dev.sissa.benchmarks.yardstick;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** A program's speed as a multiple of the baseline's. */
public record Ratio(String name, double value) {
    /** Three significant digits, never rounded up. */
    public String digits() {
        return BigDecimal.valueOf(value)
                .round(new MathContext(3, RoundingMode.DOWN))
                .toPlainString();
    }
}
