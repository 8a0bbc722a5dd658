package dev.sissa.chess.pgn;

import dev.sissa.chess.pgn.Token.Kind;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads a word of movetext and tells what it is: a move, an annotation or a result. */
final class Words {
    private static final String PIECE_AND_ORIGIN = "(?:Кр|[^\\s.\\d])?[a-h]?[1-8]?[xX×:−\\p{Pd}]?";

    /** The start of a move in any language, legal or not. A word such as "Round1" is none. */
    static final String MOVE_SHAPE = "(?:" + PIECE_AND_ORIGIN + "[a-h][1-8](?!\\d)|[O0o]\\p{Pd}[O0o]|O{2}|--(?!-)|Z0)";

    private static final Pattern MOVE = Pattern.compile(MOVE_SHAPE);
    private static final Pattern NAG = Pattern.compile("\\$0*[0-9]{1,3}");
    private static final Pattern EN_PASSANT = Pattern.compile("e\\.?p\\.?");
    private static final Pattern SPACED_RESULT = Pattern.compile("(?:1/2|[01½])\\h[\\p{Pd}−:]\\h(?:1/2|[01½])");
    private static final String DELIMITERS = "{}()[];*$";
    private static final boolean[] LETTERS = Cursor.ascii(c -> !endsWord(c));
    private static final boolean[] DIGITS = Cursor.ascii(Text::isDigit);

    private static final int LONGEST_GLYPH = 3;
    private static final Map<String, Integer> GLYPHS = Map.ofEntries(
            Map.entry("!", 1),
            Map.entry("?", 2),
            Map.entry("!!", 3),
            Map.entry("??", 4),
            Map.entry("!?", 5),
            Map.entry("?!", 6),
            Map.entry("□", 7),
            Map.entry("=", 10),
            Map.entry("∞", 13),
            Map.entry("+=", 14),
            Map.entry("+/=", 14),
            Map.entry("⩲", 14),
            Map.entry("=+", 15),
            Map.entry("=/+", 15),
            Map.entry("⩱", 15),
            Map.entry("+/-", 16),
            Map.entry("±", 16),
            Map.entry("-/+", 17),
            Map.entry("∓", 17),
            Map.entry("+-", 18),
            Map.entry("-+", 19));

    private Words() {}

    /** How many digits the move number at the cursor has; 0 if they begin another word, such as a result. */
    static int moveNumberLength(Cursor cursor) throws IOException {
        int digits = cursor.run(DIGITS);
        int next = cursor.peek(digits);
        return next == '.' || next == '…' || (endsWord(next) && !isAtSpacedResult(cursor)) ? digits : 0;
    }

    /** Whether a result such as "1 - 0" is next. Looking for its blank first spares most words the pattern. */
    private static boolean isAtSpacedResult(Cursor cursor) throws IOException {
        int scoreLength = cursor.peek(1) == '/' ? "1/2".length() : 1;
        return Text.isBlank(cursor.peek(scoreLength)) && cursor.isAt(SPACED_RESULT);
    }

    /** The next word, {@link Packed} and not taken. */
    static long peek(Cursor cursor) throws IOException {
        return cursor.packedRun(LETTERS);
    }

    /** Takes at least one character. */
    static Token read(Cursor cursor) throws IOException {
        return classify(take(cursor));
    }

    private static String take(Cursor cursor) throws IOException {
        int blanksWithin = isAtSpacedResult(cursor) ? 2 : 0;
        StringBuilder word = new StringBuilder().append(cursor.take());
        if (word.charAt(0) == '$') {
            return word + cursor.take(cursor.run(DIGITS));
        }
        while (word.charAt(0) != '*' && (!endsWord(cursor.peek()) || blanksWithin-- > 0)) {
            char c = cursor.take();
            if (word.length() <= Limits.WORD) {
                word.append(c);
            }
        }
        return word.toString();
    }

    private static boolean endsWord(int c) {
        return c == Cursor.END || Text.isBlank(c) || DELIMITERS.indexOf(c) >= 0;
    }

    private static Token classify(String word) {
        if (word.length() > Limits.WORD) {
            return invalid(word, "a word is longer than the limit of 255 characters");
        }
        if (word.charAt(0) == '$') {
            int nag = NAG.matcher(word).matches() ? Integer.parseInt(word.substring(1)) : Integer.MAX_VALUE;
            return nag <= Limits.NAG
                    ? new Token(Kind.NAGS, word, word, List.of(nag))
                    : invalid(word, "expected a NAG from $0 to $255");
        }
        String result = Results.standardSpelling(word);
        return result != null ? new Token(Kind.RESULT, word, result, List.of()) : annotatedMove(word);
    }

    private static Token invalid(String word, String problem) {
        return new Token(Kind.INVALID, word, problem, List.of());
    }

    private static Token annotatedMove(String word) {
        Deque<Integer> nags = new ArrayDeque<>();
        String move = word;
        for (int length = suffixLength(move); length > 0; length = suffixLength(move)) {
            Integer nag = GLYPHS.get(move.substring(move.length() - length));
            if (nag != null) {
                nags.addFirst(nag);
            }
            move = move.substring(0, move.length() - length);
        }
        Kind kind = kindOf(move);
        return new Token(kind, word, kind == Kind.PROSE ? word : move, List.copyOf(nags));
    }

    /** The length of the glyph or the sign of check that ends a word, or 0. */
    private static int suffixLength(String word) {
        for (int length = Math.min(LONGEST_GLYPH, word.length()); length > 0; length--) {
            if (GLYPHS.containsKey(word.substring(word.length() - length))) {
                return length;
            }
        }
        return word.endsWith("+") || word.endsWith("#") ? 1 : 0;
    }

    private static Kind kindOf(String move) {
        if (move.isEmpty()) {
            return Kind.NAGS;
        }
        if (move.equals("--") || move.equals("Z0")) {
            return Kind.NULL_MOVE;
        }
        if (EN_PASSANT.matcher(move).matches()) {
            return Kind.EN_PASSANT;
        }
        return MOVE.matcher(move).lookingAt() ? Kind.MOVE : Kind.PROSE;
    }
}
