package dev.sissa.chess.pgn.input;

/** An error or a warning about a token of the input. */
public record Problem(Location location, String token, String explanation) {
    private static final int QUOTED_CHARACTERS = 100;

    public Problem {
        if (token.length() > QUOTED_CHARACTERS && token.codePointCount(0, token.length()) > QUOTED_CHARACTERS) {
            token = token.substring(0, token.offsetByCodePoints(0, QUOTED_CHARACTERS));
        }
    }

    /** The same problem, with what was done about it. */
    public Problem and(String consequence) {
        return new Problem(location, token, explanation + "; " + consequence);
    }

    @Override
    public String toString() {
        return location.equals(Location.NOWHERE)
                ? explanation
                : "line " + location.line() + ", column " + location.column() + ", at \"" + token + "\": "
                        + explanation;
    }
}
