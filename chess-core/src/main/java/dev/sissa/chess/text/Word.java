package dev.sissa.chess.text;

/**
 * A run of characters without whitespace inside a longer text, which knows where it stands so that errors can say so.
 *
 * @param field what the word should be, in the words of an error message
 */
public record Word(String text, String field, int start, int end, Errors errors) {
    /** Makes the error for a fault, since this package knows no type of the API. */
    public interface Errors {
        RuntimeException of(String field, String problem, String text, int index);
    }

    /** The first word at or after an index. It is empty at the end of the text. */
    public static Word at(String text, String field, int index, Errors errors) {
        int start = Blanks.skip(text, index);
        int end = start;
        while (end < text.length() && !Blanks.isBlank(text.charAt(end))) {
            end++;
        }
        return new Word(text, field, start, end, errors);
    }

    /** The one word of a text. */
    public static Word only(String text, String field, Errors errors) {
        Word word = at(text, field, 0, errors);
        word.requireLast();
        return word;
    }

    public Word next(String nextField) {
        return at(text, nextField, end, errors);
    }

    public int length() {
        return end - start;
    }

    public boolean isEmpty() {
        return start == end;
    }

    public char charAt(int offset) {
        return text.charAt(start + offset);
    }

    /** The character in lower case if it is an ASCII letter, and a space past the end. */
    public char lowerAt(int offset) {
        char c = offset < length() ? charAt(offset) : ' ';
        return c >= 'A' && c <= 'Z' ? (char) (c - 'A' + 'a') : c;
    }

    /** The index of the square whose name starts at an offset. */
    public int squareAt(int offset) {
        int file = lowerAt(offset) - 'a';
        if (file < 0 || file > 7) {
            throw error(offset, "expected a file from a to h");
        }
        int rank = lowerAt(offset + 1) - '1';
        if (rank < 0 || rank > 7) {
            throw error(offset + 1, "expected a rank from 1 to 8");
        }
        return 8 * rank + file;
    }

    public void requireEndAt(int offset) {
        if (length() > offset) {
            throw error(offset, "unexpected '" + charAt(offset) + "'");
        }
    }

    public void requireLast() {
        Word extra = next(field);
        if (!extra.isEmpty()) {
            throw extra.error(0, "unexpected text after the " + field);
        }
    }

    public RuntimeException error(int offset, String problem) {
        return errors.of(field, problem, text, start + offset);
    }
}
