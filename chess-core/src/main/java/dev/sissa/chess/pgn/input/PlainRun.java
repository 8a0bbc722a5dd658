package dev.sissa.chess.pgn.input;

import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * The fast path of the lexer: a stretch of one line that holds only spaces, move numbers, {@link PlainSan} and comments in
 * ASCII. It stops before anything else, and before the number 1, which may begin another game.
 */
public final class PlainRun {
    /** A NUL is not among these, since the window's last word may go on after it. */
    private static final boolean[] ENDS_WORD = CharWindow.ascii(WordLexer::endsWord);

    private PlainRun() {}

    /** Takes the stretch, and returns how many moves it holds. */
    public static int read(CharWindow window, GameTokens game) throws IOException {
        ByteBuffer bytes = window.words();
        byte[] text = window.bytes();
        long[] tokens = game.movetext.withRoomForOne();
        int size = game.movetext.size();
        int mostTokens = (int) Math.min(tokens.length, (long) size + game.room());
        int toGameIndex = game.indexOf(window.offset()) - window.index();
        int numbering = game.numbering;
        int comments = 0;
        int taken = window.index();
        while (size < mostTokens) {
            int next = afterSpace(text, taken);
            if (WordLexer.isDigit(text[next])) {
                int dot = next + 1;
                while (WordLexer.isDigit(text[dot])) {
                    dot++;
                }
                if (text[dot] != '.' || text[next] == '0' || (dot == next + 1 && text[next] == '1')) {
                    break;
                }
                numbering = TokenList.NUMBERED_FOR_WHITE;
                for (taken = dot + 1; text[taken] == '.'; taken++) {
                    numbering = TokenList.NUMBERED_FOR_BLACK;
                }
                next = afterSpace(text, taken);
            } else if (text[next] == '{') {
                int close = CommentLexer.endOfPlainText(bytes, next + 1);
                if (text[close] != '}' || close == next + 1) {
                    break;
                }
                tokens[size++] = TokenList.pack(TokenKind.COMMENT, next + toGameIndex, numbering, close - next);
                comments++;
                taken = close + 1;
                continue;
            }
            // Nothing predicts a move's length, so it is found without a branch.
            long eight = bytes.getLong(next);
            int end = next + EightBytes.before(EightBytes.outside(eight, '!', 'z'));
            int plain = PlainSan.of(eight, end - next);
            if (plain == PlainSan.NONE || text[end] != ' ') {
                end = endOfWord(text, next);
                plain = ENDS_WORD[text[end] & 0xFF] ? PlainSan.withAnySuffix(eight, end - next) : PlainSan.NONE;
                if (plain == PlainSan.NONE) {
                    break;
                }
            }
            tokens[size++] = TokenList.pack(TokenKind.PLAIN_MOVE, next + toGameIndex, numbering, plain);
            numbering = TokenList.UNNUMBERED;
            taken = end;
        }
        int moves = size - game.movetext.size() - comments;
        game.movetext.growTo(size);
        game.numbering = numbering;
        game.count(moves, comments);
        window.skip(taken - window.index());
        return moves;
    }

    /** It looks no further than the longest plain move. */
    private static int endOfWord(byte[] text, int start) {
        int end = start;
        while (end < start + Long.BYTES && text[end] > ' ' && !ENDS_WORD[text[end]]) {
            end++;
        }
        return end;
    }

    private static int afterSpace(byte[] text, int index) {
        return text[index] == ' ' ? index + 1 : index;
    }
}
