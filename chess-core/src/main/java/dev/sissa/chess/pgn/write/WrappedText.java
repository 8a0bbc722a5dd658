package dev.sissa.chess.pgn.write;

/** Words with a space between them, or a line break where the line would grow too long. */
final class WrappedText {
    private static final int USUAL_LENGTH = 4096;

    final StringBuilder text = new StringBuilder(USUAL_LENGTH);
    private final int width;
    private int lineStart;

    /** The space before the word that is being written, or -1 at the start of a line. */
    private int space;

    private boolean parenthesisWaits;

    WrappedText(int width) {
        this.width = width;
    }

    /** How long a further word on this line may be. */
    int room() {
        return width - (text.length() - lineStart) - 1;
    }

    /** Begins a word, which is then appended to the text. */
    StringBuilder beginWord() {
        space = text.length() > lineStart ? text.length() : -1;
        if (space >= 0) {
            text.append(' ');
        }
        if (parenthesisWaits) {
            text.append('(');
            parenthesisWaits = false;
        }
        return text;
    }

    void endWord() {
        if (text.length() - lineStart > width && space >= 0) {
            text.setCharAt(space, '\n');
            lineStart = space + 1;
        }
    }

    void word(String word) {
        beginWord().append(word);
        endWord();
        // In column one these words of a comment would be taken for an escape or for the next game.
        if (text.length() - lineStart == word.length() && (word.startsWith("%") || word.equals("[Event"))) {
            text.insert(lineStart, ' ');
        }
    }

    void openParenthesis() {
        parenthesisWaits = true;
    }

    void closeParenthesis() {
        if (text.length() - lineStart >= width) {
            newLine();
        }
        text.append(')');
    }

    void newLine() {
        text.append('\n');
        lineStart = text.length();
    }
}
