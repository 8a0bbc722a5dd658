package dev.sissa.chess;

import dev.sissa.chess.codec.FenDialect;
import dev.sissa.chess.codec.FenReader;
import dev.sissa.chess.codec.FenWriter;
import dev.sissa.chess.codec.Fields;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.variant.VariantRules;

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
 * which becomes 1. The fields after the placement may be left out, and White is then to move. Counters stop at
 * {@link Integer#MAX_VALUE}.
 *
 * <p>Crazyhouse adds the pockets to the placement, as {@code [QNp]} or, on Lichess, as a ninth rank {@code /QNp}, and marks
 * a promoted piece with {@code ~}. Three-check adds the checks that remain before the counters, as {@code 3+3}, or, on
 * Lichess, the checks given after them, as {@code +0+0}. Both forms are read, and the first is written.
 *
 * <pre>{@code
 * Setup setup = Fen.parse("4k3/8/8/8/8/8/8/R3K2R w QK");
 * System.out.println(Fen.format(setup)); // => 4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1
 * }</pre>
 */
public final class Fen {
    private Fen() {}

    /**
     * Reads FEN or Shredder-FEN, without asking whether the result can be played. A FEN that is plainly one of
     * Chess960, such as any of its starting positions with {@code KQkq}, is read as X-FEN. For that, the two sides must
     * mirror each other in their whole first ranks, or in their kings and four castling rooks. The word
     * {@code startpos}, which UCI and Lichess send in place of a FEN, is the starting position.
     *
     * @throws NotationException if the text cannot be read
     */
    public static Setup parse(String text) {
        return parse(Variant.STANDARD, text);
    }

    /**
     * As {@link #parse(String)}, for a position of a variant.
     *
     * @throws NotationException if the text cannot be read
     */
    public static Setup parse(Variant variant, String text) {
        return new Setup(read(variant, text));
    }

    static Fields read(Variant variant, String text) {
        Fields literal = readAs(FenDialect.STANDARD, variant, text);
        if (literal.castling().unmet(literal.placement()) == 0) {
            return literal;
        }
        Setup shuffled = new Setup(literal).asXFen();
        return isPlainlyChess960(shuffled) ? shuffled.fields() : literal;
    }

    static Fields readAs(FenDialect dialect, Variant variant, String text) {
        VariantRules rules = variant.rules();
        boolean namesTheStart = text.indexOf('/') < 0 && Blanks.strip(text).equals("startpos");
        return FenReader.read(rules, namesTheStart ? rules.startFen() : text, dialect, NotationException::new);
    }

    /**
     * Tells whether rights that make sense only as X-FEN cannot be left over from an ordinary game. The sides must mirror
     * each other: in their whole first ranks, or in their kings and two castling rooks each, not all in the corners.
     */
    private static boolean isPlainlyChess960(Setup shuffled) {
        if (!SetupChecks.preventingPlay(shuffled.fields(), shuffled.fields().toBoard())
                .isEmpty()) {
            return false;
        }
        Setup mirrored = shuffled.mirrored();
        SquareSet rooks = shuffled.castlingRooks();
        boolean fullRanks = SquareSet.rank(0).stream()
                .allMatch(square -> shuffled.pieceAt(square).isPresent()
                        && shuffled.pieceAt(square).equals(mirrored.pieceAt(square)));
        boolean fourRooks = rooks.size() == 4
                && rooks.equals(mirrored.castlingRooks())
                && !rooks.equals(Setup.initial().castlingRooks())
                && shuffled.pieces(Piece.WHITE_KING).equals(mirrored.pieces(Piece.WHITE_KING));
        return fullRanks || fourRooks;
    }

    /**
     * Reads X-FEN, Shredder-FEN or {@code startpos}, without asking whether the result can be played.
     *
     * @throws NotationException if the text cannot be read
     */
    public static Setup parseXFen(String text) {
        return parseXFen(Variant.STANDARD, text);
    }

    /**
     * As {@link #parseXFen(String)}, for a position of a variant.
     *
     * @throws NotationException if the text cannot be read
     */
    public static Setup parseXFen(Variant variant, String text) {
        return new Setup(readAs(FenDialect.X_FEN, variant, text));
    }

    /** Writes FEN, with file letters for castling if any right is not of the standard kind. */
    public static String format(Setup setup) {
        return FenWriter.write(setup.fields(), FenDialect.STANDARD);
    }
}
