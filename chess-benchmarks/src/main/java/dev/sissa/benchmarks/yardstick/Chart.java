package dev.sissa.benchmarks.yardstick;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Draws ratios as an SVG bar chart. The first is the baseline. */
public final class Chart {
    private static final int WIDTH = 760;
    private static final int LABEL_WIDTH = 310;
    private static final int LONGEST_BAR = 390;
    private static final int TITLE_HEIGHT = 48;
    private static final int ROW_HEIGHT = 30;

    private Chart() {}

    public static String toSvg(List<Ratio> ratios) {
        Ratio baseline = ratios.get(0);
        List<Ratio> rows =
                ratios.stream().sorted(Comparator.comparingDouble(Ratio::value)).toList();
        double pixelsPerUnit = LONGEST_BAR / rows.get(rows.size() - 1).value();
        StringBuilder svg = new StringBuilder(String.format(
                Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="14">
                <rect width="100%%" height="100%%" fill="#fff"/>
                <text x="16" y="28" font-weight="bold">Perft speed on one thread, without a cache (%s = 1)</text>
                """, WIDTH, TITLE_HEIGHT + ROW_HEIGHT * rows.size() + 10, escape(baseline.name())));
        for (int i = 0; i < rows.size(); i++) {
            Ratio row = rows.get(i);
            double length = Math.max(1, row.value() * pixelsPerUnit);
            svg.append(String.format(
                    Locale.ROOT,
                    """
                    <g transform="translate(%d %d)">
                    <text x="-10" y="16" text-anchor="end">%s</text>
                    <rect width="%.1f" height="22" fill="%s"/>
                    <text x="%.1f" y="16">%s</text>
                    </g>
                    """,
                    LABEL_WIDTH,
                    TITLE_HEIGHT + ROW_HEIGHT * i,
                    escape(row.name()),
                    length,
                    row.name().startsWith("Sissa") ? "#2f6f9f" : "#9a9a9a",
                    length + 6,
                    row.digits()));
        }
        return svg.append("</svg>\n").toString();
    }

    /** An engine names itself, so its name may hold anything. */
    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("\\p{C}", " ");
    }
}
