package dev.sissa.chess.pgn;

import dev.sissa.chess.packing.JsonFields;

/**
 * The JSON form of a game, which is its PGN. JSON may come from anyone, so unlike a Java stream it is read within limits,
 * and a game that is past them is not written.
 */
final class JsonPgn {
    private static final PgnOptions OPTIONS = PgnOptions.defaults().withLimitFactor(2);

    /** The limit that the shortest text can pass is that of 2,000 levels, each of which takes more than four characters. */
    private static final int SURELY_WITHIN_LIMITS = 8_000;

    private JsonPgn() {}

    static String write(PgnGame game) {
        String pgn = JsonFields.readable(game.toPgn());
        if (pgn.length() > SURELY_WITHIN_LIMITS) {
            PgnGame unused = read(pgn);
        }
        return pgn;
    }

    static PgnGame read(String pgn) {
        try {
            return PgnGame.parse(pgn, OPTIONS);
        } catch (PgnException refusal) {
            if (refusal.kind() != PgnProblem.LIMIT) {
                throw refusal;
            }
            // The refusal's own advice, to raise the limit, cannot be followed here.
            throw new IllegalArgumentException(
                    "The game is too large for JSON, so store it as PGN: " + refusal.explanation());
        }
    }
}
