package dev.sissa.chess.pgn;

/** An error or a warning about a token of the input. */
record Remark(Place place, String token, String problem) {
    private static final int QUOTED_CHARACTERS = 100;

    Remark {
        if (token.codePointCount(0, token.length()) > QUOTED_CHARACTERS) {
            token = token.substring(0, token.offsetByCodePoints(0, QUOTED_CHARACTERS));
        }
    }

    @Override
    public String toString() {
        return "line " + place.line() + ", column " + place.column() + ", at \"" + token + "\": " + problem;
    }
}
