package dev.sissa.chess.pgn.input;

import dev.sissa.chess.text.Annotations;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.Dashes;
import dev.sissa.chess.text.Results;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a word of movetext and tells what it is: a move number, a move, an annotation or a result. */
public final class WordLexer {
    private static final String DASH = "[" + Dashes.CLASS + "]";
    private static final String PIECE_AND_ORIGIN = "(?:Кр|[^\\s.\\d])?(?:@|[a-h]?[1-8]?[xX×:" + Dashes.CLASS + "]?)";

    /** The start of a move in any language, legal or not. A word such as "Round1" is none. */
    public static final String MOVE_SHAPE =
            "(?:" + PIECE_AND_ORIGIN + "[a-h][1-8](?!\\d)|[O0o]" + DASH + "[O0o]|O{2}|--(?!-)|Z0)";

    private static final Pattern MOVE = Pattern.compile(MOVE_SHAPE);

    /** A pawn's capture that names only the two files, as old books write it. The groups are the files and the rest. */
    public static final Pattern CAPTURE_BY_FILES = Pattern.compile("([a-h])[xX×:]?([a-h])(=?\\p{Lu}?|e\\.?p\\.?)");

    private static final String UCI_NULL_MOVE = "0000";
    private static final Set<String> NULL_MOVES = Set.of("--", "---", "Z0", "z0", "<>", UCI_NULL_MOVE, "null");

    private static final Pattern EN_PASSANT = Pattern.compile("(?i)e\\.?p\\.?");
    private static final Pattern EN_PASSANT_IN_PARENTHESES = Pattern.compile("(?i)\\( ?e\\.? ?p\\.? ?\\)");
    private static final Pattern GLUED_RESULT =
            Pattern.compile("(?:1/2|[01½])[" + Dashes.CLASS + ":](?:1/2|[01½])$|1/2$|½$");
    private static final int LONGEST_LETTER_SYMBOL = 2;
    private static final Pattern SPACED_RESULT =
            Pattern.compile("(?:1/2|[01½])\\h[" + Dashes.CLASS + ":]\\h(?:1/2|[01½])");
    private static final String DELIMITERS = "{}()[];*$,";
    private static final boolean[] DIGITS = CharWindow.ascii(WordLexer::isDigit);

    private WordLexer() {}

    public static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean endsWord(int c) {
        return c == CharWindow.END || Blanks.isBlank(c) || DELIMITERS.indexOf(c) >= 0;
    }

    /** How many digits the move number at the window has; 0 if they begin another word, such as a result. */
    public static int moveNumberLength(CharWindow window) throws IOException {
        int digits = window.run(DIGITS);
        int next = window.peek(digits);
        if (digits == UCI_NULL_MOVE.length() && window.isAt(UCI_NULL_MOVE)) {
            return 0;
        }
        return next == '.' || next == '…' || (endsWord(next) && !isAtSpacedResult(window)) ? digits : 0;
    }

    /** Whether a result such as "1 - 0" is next. Looking for its blank first spares most words the pattern. */
    private static boolean isAtSpacedResult(CharWindow window) throws IOException {
        int scoreLength = window.peek(1) == '/' ? "1/2".length() : 1;
        return Blanks.isBlank(window.peek(scoreLength)) && window.isAt(SPACED_RESULT);
    }

    /** Takes a move number of so many digits, with its dot. */
    public static void readMoveNumber(CharWindow window, GameTokens game, int digits) throws IOException {
        int number = 0;
        for (int i = 0; i < digits; i++) {
            number = Math.min(10 * number + window.peek(i) - '0', TokenList.GREATEST_NUMBER);
        }
        game.addNumber(window.offset(), number);
        window.skip(window.peek(digits) == '.' ? digits + 1 : digits);
    }

    /** Takes a further dot. After a number it says that the move is Black's, and after a move it is punctuation. */
    public static void readDot(CharWindow window, GameTokens game) throws IOException {
        window.take();
        if (game.awaitsMove()) {
            game.movetext.numberForBlack(game.openNumber);
        }
    }

    /** Takes a word of at least one character. Past the limit, only its beginning is returned. */
    public static String take(CharWindow window) throws IOException {
        int blanksWithin = isAtSpacedResult(window) ? 2 : 0;
        StringBuilder word = new StringBuilder().append(window.take());
        char first = word.charAt(0);
        while (first == '$'
                ? isDigit(window.peek())
                : first != '*' && (!endsWord(window.peek()) || blanksWithin-- > 0)) {
            char c = window.take();
            if (word.length() <= Limits.WORD) {
                word.append(c);
            }
        }
        return word.toString();
    }

    /** The fast path for a result in export format at the end of a line. It takes that result, or returns null. */
    public static @Nullable String takeUsualResult(CharWindow window) throws IOException {
        String result =
                window.peek() == '0' ? Results.BLACK_WINS : window.peek(1) == '-' ? Results.WHITE_WINS : Results.DRAW;
        if (!window.isAt(result) || !CharWindow.isLineEnd(window.peek(result.length()))) {
            return null;
        }
        window.skip(result.length());
        return result;
    }

    /** Takes {@code (e.p.)}, which is no variation; or returns null. */
    public static @Nullable String takeEnPassantInParentheses(CharWindow window) throws IOException {
        Matcher mark = EN_PASSANT_IN_PARENTHESES.matcher(window.ahead("( e. p. )".length()));
        return mark.lookingAt() ? window.take(mark.end()) : null;
    }

    /** Where the result begins in a word such as {@code Qh51-0}, or -1. */
    public static int indexOfGluedResult(String word) {
        String bare = withoutFullStop(word);
        if ("012½".indexOf(bare.charAt(bare.length() - 1)) < 0) {
            return -1;
        }
        Matcher result = GLUED_RESULT.matcher(bare);
        if (!result.find() || result.start() == 0 || Results.standardSpelling(result.group()) == null) {
            return -1;
        }
        String move = splitFully(word.substring(0, result.start())).move();
        return move.isEmpty() || looksLikeMove(move) || EN_PASSANT.matcher(move).matches() ? result.start() : -1;
    }

    /** What is wrong with a word that can be no token, or null. */
    public static @Nullable String fault(String word) {
        if (word.length() > Limits.WORD) {
            return "a word is longer than the limit of 255 characters";
        }
        boolean badNag = word.charAt(0) == '$' && (word.length() == 1 || nag(word) > Limits.NAG);
        return badNag ? "expected a NAG from $0 to $255" : null;
    }

    /** The number of a {@code $} and digits, or one more than the greatest NAG. */
    public static int nag(String word) {
        int nag = 0;
        for (int i = 1; i < word.length(); i++) {
            nag = Math.min(10 * nag + word.charAt(i) - '0', Limits.NAG + 1);
        }
        return nag;
    }

    /** The kind of a word that has no {@link #fault}. A symbol such as {@code N} is an annotation only if no number announces a move. */
    public static TokenKind kindOf(String word, boolean announced, boolean followsMove) {
        if (word.charAt(0) == '$') {
            return TokenKind.NAG;
        }
        String bare = withoutFullStop(word);
        if (!Character.isLetter(word.charAt(0)) && (Results.standardSpelling(bare) != null || isScoreOfForfeit(bare))) {
            return TokenKind.RESULT;
        }
        String move = split(word).move();
        if (move.isEmpty()
                || (followsMove
                        && !Annotations.isLetters(move)
                        && splitFully(word).move().isEmpty())) {
            return TokenKind.SYMBOLS;
        }
        if (NULL_MOVES.contains(Dashes.plain(move))) {
            return TokenKind.NULL_MOVE;
        }
        if (Annotations.isLetters(move) && followsMove && !announced) {
            return TokenKind.LETTER_SYMBOL;
        }
        if (looksLikeMove(move)) {
            return TokenKind.MOVE;
        }
        return EN_PASSANT.matcher(move).matches() ? TokenKind.EN_PASSANT : TokenKind.PROSE;
    }

    private static boolean looksLikeMove(String text) {
        if (MOVE.matcher(text).lookingAt()) {
            return true;
        }
        Matcher files = CAPTURE_BY_FILES.matcher(text);
        return files.matches() && Math.abs(text.charAt(0) - text.charAt(files.start(2))) == 1;
    }

    /** A double forfeit also spells castling, so it stays a move until the tags and its place have been seen. */
    private static boolean isScoreOfForfeit(String word) {
        String score = Results.forfeitSpelling(word);
        return score != null && !score.equals(Results.DOUBLE_FORFEIT);
    }

    /** A word as its move and its annotations. */
    public static Annotations.Split split(String word) {
        return Annotations.split(withoutFullStop(word));
    }

    /**
     * Takes a symbol in letters off the move, as off {@code e3D}, and the other symbols before it; null if there is none.
     * Only the position can tell whether that is right, since {@code e8N} promotes.
     */
    public static Annotations.@Nullable Split splitLetters(Annotations.Split word) {
        String move = word.move();
        for (int start = Math.max(1, move.length() - LONGEST_LETTER_SYMBOL); start < move.length(); start++) {
            if (Annotations.isLetters(move.substring(start))) {
                Annotations.Split before = Annotations.split(move.substring(0, start));
                List<Integer> nags = new ArrayList<>(before.nags());
                nags.add(Annotations.nagOf(move.substring(start)));
                nags.addAll(word.nags());
                return new Annotations.Split(before.move(), nags);
            }
        }
        return null;
    }

    /** A word without any symbol at its end, in letters or not. */
    public static Annotations.Split splitFully(String word) {
        Annotations.Split split = split(word);
        for (Annotations.Split shorter = split; shorter != null; shorter = splitLetters(split)) {
            split = shorter;
        }
        return split;
    }

    public static String withoutFullStop(String word) {
        int end = word.length();
        while (end > 1 && (word.charAt(end - 1) == '.' || word.charAt(end - 1) == '…')) {
            end--;
        }
        return word.substring(0, end);
    }
}
