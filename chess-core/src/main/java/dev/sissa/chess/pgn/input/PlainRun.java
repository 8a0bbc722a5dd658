package dev.sissa.chess.pgn.input;

import dev.sissa.chess.notation.algebraic.PlainSan;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * The fast path of the lexer, without which reading takes four to seven times as long. It takes a stretch of {@link PlainSan}
 * moves, each of which may have its number before it and a comment of one line in ASCII after it. A space or a line feed parts
 * one such ply from the next. It stops before anything else, and before a number 1 after the first two moves, which may begin
 * another game.
 */
public final class PlainRun {
    /** A NUL is not among these, since the window's last word may go on after it. */
    private static final boolean[] ENDS_WORD = CharWindow.ascii(WordLexer::endsWord);

    /** A number, a move and a comment. */
    private static final int TOKENS_OF_A_PLY = 3;

    private static final int THREE_DOTS = '.' * 0x010101;
    private static final int THREE_BYTES = 0xFFFFFF;

    private PlainRun() {}

    /** Takes the stretch, and returns how many moves it holds. The window is left on the line of the last one. */
    public static int read(CharWindow window, GameTokens game) throws IOException {
        ByteBuffer bytes = window.words();
        byte[] text = window.bytes();
        long[] tokens = game.movetext.withRoomFor(TOKENS_OF_A_PLY);
        int size = game.movetext.size();
        int mostTokens = (int) Math.min(tokens.length, (long) size + game.room()) - TOKENS_OF_A_PLY;
        int toGameIndex = game.indexOf(window.offset()) - window.index();
        int moves = 0;
        int comments = 0;
        int taken = window.index();
        while (size <= mostTokens) {
            int start = text[taken] == ' ' ? taken + 1 : CharWindow.afterLineFeed(text, taken);
            int next = start;
            int slot = size;
            long eight = bytes.getLong(next);
            if (isDigit(eight)) {
                // The three digits are spelled out, since a loop here makes reading about 3% slower.
                int number = digit(eight);
                eight >>>= Byte.SIZE;
                next++;
                if (isDigit(eight)) {
                    number = 10 * number + digit(eight);
                    eight >>>= Byte.SIZE;
                    next++;
                    if (isDigit(eight)) {
                        number = 10 * number + digit(eight);
                        eight >>>= Byte.SIZE;
                        next++;
                    }
                }
                if ((byte) eight != '.' || (number <= 1 && game.moves() + moves > 1)) {
                    break;
                }
                int ply = 2 * number;
                if ((eight & THREE_BYTES) == THREE_DOTS) {
                    ply++;
                    next += 2;
                }
                tokens[slot++] = TokenList.pack(TokenKind.NUMBER, start + toGameIndex, ply);
                next += text[next + 1] == ' ' ? 2 : 1;
                eight = bytes.getLong(next);
            }
            // Nothing predicts a move's length, so it is found without a branch.
            int end = next + EightBytes.before(EightBytes.outside(eight, '!', 'z'));
            int plain = PlainSan.of(eight, end - next);
            if (plain == PlainSan.NONE || !ENDS_WORD[text[end] & 0xFF]) {
                end = endOfWord(text, next);
                plain = ENDS_WORD[text[end] & 0xFF] ? PlainSan.withAnySuffix(eight, end - next) : PlainSan.NONE;
                if (plain == PlainSan.NONE) {
                    break;
                }
            }
            tokens[slot] = TokenList.pack(TokenKind.PLAIN_MOVE, next + toGameIndex, plain);
            size = slot + 1;
            moves++;
            if (start > taken && text[taken] != ' ') {
                window.startLineAt(start);
            }
            taken = end;
            // Salvage must look beyond a comment's closing brace.
            if (text[end + 1] == '{' && text[end] == ' ' && !game.salvage) {
                int close = CommentLexer.endOfPlainText(bytes, end + 2);
                if (text[close] == '}' && close > end + 2) {
                    tokens[size++] = TokenList.pack(TokenKind.COMMENT, end + 1 + toGameIndex, close - (end + 1));
                    comments++;
                    taken = close + 1;
                }
            }
        }
        game.addedPlainRun(size, moves, comments);
        window.skip(taken - window.index());
        return moves;
    }

    private static boolean isDigit(long eight) {
        return WordLexer.isDigit((int) eight & 0xFF);
    }

    private static int digit(long eight) {
        return ((int) eight & 0xFF) - '0';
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
