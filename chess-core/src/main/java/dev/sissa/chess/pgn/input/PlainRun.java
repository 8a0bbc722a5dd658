package dev.sissa.chess.pgn.input;

import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * The fast path of the lexer: a stretch that holds only move numbers, {@link PlainSan} and comments of one line in ASCII,
 * with at most a space or a line feed between them. It stops before anything else, and before the number 1,
 * which may begin another game.
 */
public final class PlainRun {
    /** A NUL is not among these, since the window's last word may go on after it. */
    private static final boolean[] ENDS_WORD = CharWindow.ascii(WordLexer::endsWord);

    private static final int MOST_DIGITS = 8;

    private final CharWindow window;
    private long lineOfLastMove;

    // These change only at a line feed. As fields they leave the registers to the rest of the loop.
    private int lines;
    private int lineStart;
    private int lineStartBefore;
    private int movesBeforeLine;

    public PlainRun(CharWindow window) {
        this.window = window;
    }

    /** The line of the last move that has been read. */
    public long lineOfLastMove() {
        return lineOfLastMove;
    }

    /** Takes the stretch, and returns how many moves it holds. */
    public int read(GameTokens game) throws IOException {
        ByteBuffer bytes = window.words();
        byte[] text = window.bytes();
        long[] tokens = game.movetext.withRoomForTwo();
        int size = game.movetext.size();
        int mostTokens = (int) Math.min(tokens.length - 1, (long) size + game.room());
        int toGameIndex = game.indexOf(window.offset()) - window.index();
        int openNumber = game.openNumber;
        int comments = 0;
        int moves = 0;
        int taken = window.index();
        lines = 0;
        movesBeforeLine = 0;
        while (size < mostTokens) {
            int next = text[taken] == ' ' ? taken + 1 : afterLineFeed(text, taken, moves);
            if (WordLexer.isDigit(text[next])) {
                int number = text[next] - '0';
                int dot = next + 1;
                for (; WordLexer.isDigit(text[dot]); dot++) {
                    number = 10 * number + text[dot] - '0';
                }
                int ply = 2 * number;
                int end = dot + 1;
                for (; text[dot] == '.' && text[end] == '.'; end++) {
                    ply |= 1;
                }
                if (text[dot] != '.' || number <= 1 || dot - next > MOST_DIGITS || openNumber != GameTokens.NO_NUMBER) {
                    break;
                }
                openNumber = size;
                tokens[size++] = TokenList.pack(TokenKind.NUMBER, next + toGameIndex, ply);
                taken = end;
                next = text[end] == ' ' ? end + 1 : end;
            } else if (text[next] == '{' && !game.salvage) { // Salvage must look beyond the closing brace.
                int close = CommentLexer.endOfPlainText(bytes, next + 1);
                if (text[close] != '}' || close == next + 1) {
                    break;
                }
                tokens[size++] = TokenList.pack(TokenKind.COMMENT, next + toGameIndex, close - next);
                comments++;
                taken = close + 1;
                continue;
            }
            // Nothing predicts a move's length, so it is found without a branch.
            long eight = bytes.getLong(next);
            int end = next + EightBytes.before(EightBytes.outside(eight, '!', 'z'));
            int plain = PlainSan.of(eight, end - next);
            if (plain == PlainSan.NONE || !ENDS_WORD[text[end] & 0xFF]) {
                end = endOfWord(text, next);
                plain = ENDS_WORD[text[end] & 0xFF] ? PlainSan.withAnySuffix(eight, end - next) : PlainSan.NONE;
                if (plain == PlainSan.NONE) {
                    break;
                }
            }
            tokens[size++] = TokenList.pack(TokenKind.PLAIN_MOVE, next + toGameIndex, plain);
            openNumber = GameTokens.NO_NUMBER;
            moves++;
            taken = end;
        }
        noteLineOfLastMove(moves);
        game.movetext.growTo(size);
        game.openNumber = openNumber;
        game.count(moves, comments);
        finish(taken);
        return moves;
    }

    /** Passes and counts a line feed, if there is one. */
    private int afterLineFeed(byte[] text, int index, int moves) {
        int next = CharWindow.afterLineFeed(text, index);
        if (next > index) {
            noteLineOfLastMove(moves);
            lines++;
            lineStartBefore = lineStart;
            lineStart = next;
        }
        return next;
    }

    private void noteLineOfLastMove(int moves) {
        lineOfLastMove = moves > movesBeforeLine ? window.line() + lines : lineOfLastMove;
        movesBeforeLine = moves;
    }

    /** A line feed that no token of the stretch follows is given back, since a game's text ends with its last token. */
    private void finish(int taken) {
        boolean trailing = lines > 0 && lineStart > taken;
        window.skipTo(taken, trailing ? lines - 1 : lines, trailing ? lineStartBefore : lineStart);
    }

    /** It looks no further than the longest plain move. */
    private static int endOfWord(byte[] text, int start) {
        int end = start;
        while (end < start + Long.BYTES && text[end] > ' ' && !ENDS_WORD[text[end]]) {
            end++;
        }
        return end;
    }
}
