package dev.sissa.chess.pgn;

/** Finds the kind of a warning or an error that was stored before they had one, from the words of releases 1.0.0 to 2.0.0. */
final class StoredProblems {
    /** Each row has a kind and then its phrases. The first row that fits counts. */
    private static final String ROWS = """
            UNREADABLE_COMMAND|the command cannot be read
            REPEATED_TAG|the tag is repeated
            NUL_CHARACTERS|is NUL characters here
            NOT_PGN|input is not text|looks like JSON|expected a tag or a move|holds no game
            UNDECODABLE_BYTES|do not decode
            SEVERAL_GAMES|expected one game
            IGNORED_TEXT|text before the game
            LIMIT|the limit of|pass a limit
            CUT_SHORT|looks cut short
            BAD_TAG|tag of the form|tag is not closed|is not escaped|expected 1-0
            UNDECLARED_CHESS960|is one of Chess960
            UNKNOWN_VARIANT|Cannot read the variant
            ILLEGAL_MOVE|Illegal move|null move|cannot pass the turn
            AMBIGUOUS_MOVE|Ambiguous move|is ambiguous|may be an annotation
            UNREADABLE_MOVE|Cannot read the move|the move cannot be read
            BAD_FEN|FEN|Invalid position
            CONTRADICTED_RESULT|the moves end with|contradicts the result
            MISSING_MOVES|starts at move 1
            WRONG_MOVE_NUMBER|the move number names
            UNBALANCED_BRACE|comment is not closed
            BAD_VARIATION|variation
            BAD_ANNOTATION|NAG|is no en passant capture
            ILLEGAL_MOVE|the rest of its line is left out
            """;

    private StoredProblems() {}

    static PgnProblem kindOf(String words) {
        for (String row : ROWS.split("\n", -1)) {
            String[] cells = row.split("\\|", -1);
            for (int i = 1; i < cells.length; i++) {
                if (words.contains(cells[i])) {
                    return PgnProblem.valueOf(cells[0]);
                }
            }
        }
        return PgnProblem.OTHER;
    }
}
