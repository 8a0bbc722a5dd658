package dev.sissa.chess.pgn;

/**
 * The kind of a {@link PgnException} or a {@link PgnWarning}. An error that salvage turns into a warning keeps its kind.
 *
 * <pre>{@code
 * PgnGame game = PgnGame.parse("1. e4 e5 2. Nxf3 *");
 * System.out.println(game.warnings().get(0).kind()); // => FALSE_CAPTURE
 * }</pre>
 */
public enum PgnProblem {
    /** Bytes do not decode in the charset of the options. */
    UNDECODABLE_BYTES,

    /** Something else stands where a game should be: compressed data, JSON, prose or nothing at all. */
    NOT_PGN,

    /** The input has a run of 32 or more NUL characters, as an unfinished download has. */
    NUL_CHARACTERS,

    /** A text that was to hold one game holds more. */
    SEVERAL_GAMES,

    /** Text or a comment before the tags is left out. */
    IGNORED_TEXT,

    /** The game passes one of {@linkplain PgnOptions#withLimitFactor the limits}, or a word or a comment is too long. */
    LIMIT,

    /** A tag is not of the form {@code [Name "value"]}, or the Result tag holds no result. */
    BAD_TAG,

    /** A tag comes twice with different values. The last counts, unless only an earlier one has the standard case. */
    REPEATED_TAG,

    /** The Variant tag names a variant that the library does not play. */
    UNKNOWN_VARIANT,

    /** The FEN tag is unreadable, unplayable or missing. A stale castling right or en passant square is only dropped. */
    BAD_FEN,

    /** The FEN tag is plainly one of Chess960, and is read so although no Variant tag says it. */
    UNDECLARED_CHESS960,

    /** The PlyCount tag differs from the length of the main line. */
    WRONG_PLY_COUNT,

    /**
     * The Result tag differs from the marker after the moves, which then counts unless it is {@code *}. Or a mate, a
     * stalemate or a variant's ending contradicts the result, which stays as it was written.
     */
    CONTRADICTED_RESULT,

    /** The moves have begun but no marker ends them, and the Result tag names a result that the board does not show. */
    CUT_SHORT,

    /** A word among the moves is no move. */
    UNREADABLE_MOVE,

    /** A move or a null move cannot be played. */
    ILLEGAL_MOVE,

    /** A move fits several legal moves, or a lone {@code N} may be a novelty or the piece of the next move. */
    AMBIGUOUS_MOVE,

    /** A move is written as a capture and takes nothing. It is read without the sign. */
    FALSE_CAPTURE,

    /** A move is marked with {@code #} and does not end the game. */
    FALSE_MATE,

    /**
     * The move numbers jump forward. That is an error in the main line, and a warning in a variation. The first number
     * of a line may be any, and numbers may be left out.
     */
    MISSING_MOVES,

    /** A number names the wrong side, as in {@code 4. d3 (4... O-O)}, or makes up for one that was too low. */
    WRONG_MOVE_NUMBER,

    /**
     * A comment is still open at the end of the input or at the next Event tag, or a brace closes no comment. A comment that
     * holds a numbered move and an opening brace gets a warning, since it may lack its closing brace.
     */
    UNBALANCED_BRACE,

    /** A variation is not opened, is not closed, follows no move, or holds a result. */
    BAD_VARIATION,

    /** A NAG is out of range or has no move, or {@code e.p.} follows a move that is no en passant capture. */
    BAD_ANNOTATION,

    /** A {@code %clk}, {@code %emt} or {@code %eval} cannot be read, and stays as text. */
    UNREADABLE_COMMAND,

    /** The function of {@link PgnReader#mapEntries} could not play a game that was read, such as one with a null move. */
    UNPLAYABLE,

    /** The problem comes from no reader of this library, or was stored without its kind and is not recognised. */
    OTHER
}
