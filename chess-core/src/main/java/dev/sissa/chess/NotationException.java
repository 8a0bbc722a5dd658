package dev.sissa.chess;

import dev.sissa.chess.text.OneLine;

/** Text that cannot be read. It says which field is wrong, and at which index. */
public final class NotationException extends ChessException {
    private static final long serialVersionUID = 1L;

    /** How many characters the message quotes around the fault. */
    private static final int QUOTED = 200;

    private static final String END_OF_QUOTE = "\": ";

    private final String field;
    private final String problem;
    private final String text;
    private final int index;

    /**
     * Creates the error.
     *
     * @param field what was being read, such as {@code "FEN side to move"}
     * @param problem what is wrong, or what was expected
     * @param text the whole text
     * @param index where in the text the fault is; its length if something is missing at the end
     */
    public NotationException(String field, String problem, String text, int index) {
        super(OneLine.of("Cannot read the " + field + " at index " + index + " of \""
                + OneLine.around(text, index, QUOTED) + END_OF_QUOTE + problem));
        this.field = field;
        this.problem = problem;
        this.text = text;
        this.index = index;
    }

    /** Returns what could not be read and why, without the text itself. */
    @Override
    public String explanation() {
        return OneLine.of("the " + field + " cannot be read: " + problem);
    }

    /** Returns what was being read, such as {@code "FEN side to move"}. */
    public String field() {
        return field;
    }

    /** Returns what is wrong, or what was expected, such as {@code "expected w or b"}. */
    public String problem() {
        return problem;
    }

    /** Returns the whole text. */
    public String text() {
        return text;
    }

    /** Returns the index in {@link #text()} of the fault, counted from 0. */
    public int index() {
        return index;
    }

    /** Releases before 3.0.0 stored the problem only as the end of the message. */
    private Object readResolve() {
        if (problem != null) {
            return this;
        }
        String message = String.valueOf(getMessage());
        String stored = message.substring(message.lastIndexOf(END_OF_QUOTE) + END_OF_QUOTE.length());
        NotationException whole = new NotationException(field, stored, text, index);
        whole.setStackTrace(getStackTrace());
        return whole;
    }
}
