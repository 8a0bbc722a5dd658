package dev.sissa.chess.tablebase;

/** Ends a probe that has reached an ending without a file. It has no state, so throwing it allocates nothing. */
final class MissingTable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    @SuppressWarnings("StaticAssignmentOfThrowable") // it has no stack trace, and never leaves the library
    static final MissingTable INSTANCE = new MissingTable();

    private MissingTable() {
        super(null, null, false, false);
    }
}
