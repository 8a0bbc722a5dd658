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

    private static final int MOST_DIGITS = 8;

    private PlainRun() {}

    /** Takes the stretch, and returns how many moves it holds. */
    public static int read(CharWindow window, GameTokens game) throws IOException {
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
        while (size < mostTokens) {
            int next = afterSpace(text, taken);
            if (WordLexer.isDigit(text[next])) {
                int number = text[next] - '0';
                int dot = next + 1;
                for (; WordLexer.isDigit(text[dot]); dot++) {
                    number = 10 * number + text[dot] - '0';
                }
                if (text[dot] != '.' || number <= 1 || dot - next > MOST_DIGITS || openNumber != GameTokens.NO_NUMBER) {
                    break;
                }
                int ply = 2 * number;
                for (taken = dot + 1; text[taken] == '.'; taken++) {
                    ply |= 1;
                }
                openNumber = size;
                tokens[size++] = TokenList.pack(TokenKind.NUMBER, next + toGameIndex, ply);
                next = afterSpace(text, taken);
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
            if (plain == PlainSan.NONE || text[end] != ' ') {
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
        game.movetext.growTo(size);
        game.openNumber = openNumber;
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
