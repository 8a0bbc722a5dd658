package dev.sissa.chess.pgn.input;

/** The constants of the public {@code PgnProblem}, which describes them. Naming that type here would make a package cycle. */
public enum ProblemKind {
    UNDECODABLE_BYTES,
    NOT_PGN,
    NUL_CHARACTERS,
    SEVERAL_GAMES,
    IGNORED_TEXT,
    LIMIT,
    BAD_TAG,
    REPEATED_TAG,
    UNKNOWN_VARIANT,
    BAD_FEN,
    UNDECLARED_CHESS960,
    WRONG_PLY_COUNT,
    CONTRADICTED_RESULT,
    CUT_SHORT,
    UNREADABLE_MOVE,
    ILLEGAL_MOVE,
    AMBIGUOUS_MOVE,
    FALSE_CAPTURE,
    FALSE_MATE,
    MISSING_MOVES,
    WRONG_MOVE_NUMBER,
    UNBALANCED_BRACE,
    BAD_VARIATION,
    BAD_ANNOTATION,
    UNREADABLE_COMMAND,
    UNPLAYABLE
}
