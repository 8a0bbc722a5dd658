package dev.sissa.chess;

/**
 * Converts between a {@link Setup} and Forsyth-Edwards Notation. The three dialects differ only in the castling field:
 *
 * <ul>
 *   <li>FEN: {@code KQkq} mean the king on the e-file and the rook in its corner.
 *   <li>Shredder-FEN: a file letter names each rook. Both readers accept these.
 *   <li>X-FEN: {@code KQkq} mean the outermost rook, and a file letter names an inner one.
 * </ul>
 *
 * <p>The readers accept any whitespace around and between fields, castling letters in any order, and move number 0,
 * which becomes 1. The fields after the side to move may be left out. Counters stop at {@link Integer#MAX_VALUE}.
 *
 * <pre>{@code
 * Setup setup = Fen.parse("4k3/8/8/8/8/8/8/R3K2R w QK");
 * System.out.println(Fen.formatShredderFen(setup)); // => 4k3/8/8/8/8/8/8/R3K2R w HA - 0 1
 * }</pre>
 */
public final class Fen {
    private Fen() {}

    /**
     * Reads FEN or Shredder-FEN, without asking whether the result can be played.
     *
     * @throws NotationException if the text cannot be read
     */
    public static Setup parse(String text) {
        return FenReader.read(text, FenDialect.STANDARD);
    }

    /**
     * Reads X-FEN or Shredder-FEN, without asking whether the result can be played.
     *
     * @throws NotationException if the text cannot be read
     */
    public static Setup parseXFen(String text) {
        return FenReader.read(text, FenDialect.X_FEN);
    }

    /** Writes FEN, with file letters for castling if any right is not of the standard kind. */
    public static String format(Setup setup) {
        return FenWriter.write(setup, FenDialect.STANDARD);
    }

    /**
     * Writes X-FEN.
     *
     * @throws InvalidPositionException if a stale castling right would be read back as a valid one
     */
    public static String formatXFen(Setup setup) {
        return FenWriter.write(setup, FenDialect.X_FEN);
    }

    /** Writes Shredder-FEN. A stale right of standard chess keeps its letter, so that it is still stale when read. */
    public static String formatShredderFen(Setup setup) {
        return FenWriter.write(setup, FenDialect.SHREDDER);
    }
}
