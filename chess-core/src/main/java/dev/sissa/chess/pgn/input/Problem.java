package dev.sissa.chess.pgn.input;

/**
 * An error or a warning about a token of the input.
 *
 * @param explanation what is wrong, in words that a player can be shown
 * @param advice what follows that for the programmer, with its punctuation; often nothing
 */
public record Problem(ProblemKind kind, Location location, String token, String explanation, String advice) {
    private static final int QUOTED_CHARACTERS = 100;

    public Problem {
        if (token.length() > QUOTED_CHARACTERS && token.codePointCount(0, token.length()) > QUOTED_CHARACTERS) {
            token = token.substring(0, token.offsetByCodePoints(0, QUOTED_CHARACTERS));
        }
    }

    public Problem(ProblemKind kind, Location location, String token, String explanation) {
        this(kind, location, token, explanation, "");
    }

    /** The same problem, with what was done about it. */
    public Problem and(String consequence) {
        return new Problem(kind, location, token, explanation + "; " + consequence, advice);
    }

    /** The same problem, with a remedy that names a part of the API. */
    public Problem advising(String remedy) {
        return new Problem(kind, location, token, explanation, advice + "; " + remedy);
    }

    /** The words of a problem, after its place if it has one. */
    public static String describe(long line, int column, String token, String words) {
        return line == 0 ? words : "line " + line + ", column " + column + ", at \"" + token + "\": " + words;
    }

    @Override
    public String toString() {
        return describe(location.line(), location.column(), token, explanation + advice);
    }
}
