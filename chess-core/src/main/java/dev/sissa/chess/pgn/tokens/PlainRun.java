package dev.sissa.chess.pgn.tokens;

import dev.sissa.chess.pgn.input.CharWindow;
import java.io.IOException;

/**
 * The fast lane of the lexer: a stretch of one line that holds only spaces, move numbers and {@link PlainSan}. It stops
 * before anything else, and before the number 1, which may begin another game.
 */
public final class PlainRun {
    private static final boolean[] IN_WORD = CharWindow.ascii(c -> !WordLexer.endsWord(c));

    private PlainRun() {}

    /** Takes the stretch, and returns how many moves it holds. */
    public static int read(CharWindow window, GameTokens game) throws IOException {
        char[] chars = window.array();
        int start = window.index();
        int toGameIndex = game.indexOf(window.offset()) - start;
        int room = game.roomForMoves();
        int numbering = game.numbering;
        int moves = 0;
        int taken = start;
        while (moves < room) {
            int next = chars[taken] == ' ' ? taken + 1 : taken;
            int end = next;
            char c = chars[end];
            if (WordLexer.isDigit(c)) {
                while (WordLexer.isDigit(chars[end])) {
                    end++;
                }
                if (chars[end] != '.' || c == '0' || (c == '1' && end == next + 1)) {
                    break;
                }
                numbering = TokenList.NUMBERED_FOR_WHITE;
                while (chars[++end] == '.') {
                    numbering = TokenList.NUMBERED_FOR_BLACK;
                }
                taken = end;
                next = chars[end] == ' ' ? ++end : end;
                c = chars[end];
            }
            long word = 0;
            for (; c < IN_WORD.length && IN_WORD[c] && end - next <= Long.BYTES; c = chars[++end]) {
                word = PackedWord.append(word, c);
            }
            // The window's last word may go on after it, and so may one that meets a character beyond ASCII.
            int plain = c == 0 || c >= IN_WORD.length || end - next > Long.BYTES ? PlainSan.NONE : PlainSan.of(word);
            if (plain == PlainSan.NONE) {
                break;
            }
            game.movetext.add(TokenKind.PLAIN_MOVE, next + toGameIndex, numbering, plain);
            numbering = TokenList.UNNUMBERED;
            moves++;
            taken = end;
        }
        game.numbering = numbering;
        game.countMoves(moves);
        window.skip(taken - start);
        return moves;
    }
}
