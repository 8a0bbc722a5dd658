package dev.sissa.chess.text;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The symbols with which annotators judge a move or a position, and the numeric annotation glyph (NAG) that each stands
 * for: those of the PGN standard, of the Chess Informant, and the ASCII forms that Scid writes. Where the standard has a
 * NAG for each side and the symbol names neither, it is White's, as other programs take it.
 */
public final class Annotations {
    /** What {@link #nagOf} gives for text that is no symbol. */
    public static final int NONE = -1;

    /** Follows the move with which a draw was offered, on a scoresheet. It has no NAG. */
    public static final String DRAW_OFFER = "(=)";

    private static final String CHECK_SIGNS = "+#†‡";
    private static final String BLACK_IS_CRUSHING = "--+";
    private static final int LONGEST_SIGN = 3;

    /** A NAG, then its spellings, the printed one first. Past 139 the numbers are those of ChessBase, and 201 is Scid's. */
    private static final List<String> ROWS = List.of(
            "1 !",
            "2 ?",
            "3 !! ‼",
            "4 ?? ⁇",
            "5 !? ⁉",
            "6 ?! ⁈",
            "7 □ ◻ ☐ forced",
            "10 =",
            "13 ∞ ~",
            "14 ⩲ += +/=",
            "15 ⩱ =+ =/+",
            "16 ± +/-",
            "17 ∓ -/+",
            "18 +-",
            "19 -+",
            "20 +--",
            "21 " + BLACK_IS_CRUSHING,
            "22 ⨀ ⊙ ʘ ZZ", // zugzwang
            "23 zz",
            "26 ○ ◯", // more space
            "32 ⟳ ↻ @", // a lead in development
            "36 ↑ |^", // the initiative
            "40 → -> +>", // an attack
            "44 =/∞ ⯹ ∞/= ~= ~/= =/~ =& =/&", // compensation for the material
            "132 ⇆ ⇄ <=>", // counterplay
            "138 ⨁ ⊕", // time trouble
            "140 ∆ Δ △ /\\", // with the idea
            "141 ∇ ▽ \\/", // aimed against
            "142 ⌓ ≥ >=", // better is
            "143 ≤ <=", // worse is
            "145 RR", // the editor's remark
            "146 N TN", // a novelty
            "201 D", // a diagram
            "239 ⇔ ⟺", // a file
            "240 ⇗", // a diagonal
            "241 ⊞", // the centre
            "242 ⟫ » >>", // the kingside
            "243 ⟪ « <<", // the queenside
            "244 ✕ ><", // a weak point
            "245 ⊥ _|_"); // the ending

    private static final Map<String, Integer> NAGS = bySymbol(ROWS);

    /** The NAGs that are printed as the one before them is: Black's twins, and shades of "only move" and "equal". */
    private static final Set<Integer> PRINTED_AS_PREVIOUS = Set.of(8, 11, 12, 23, 27, 33, 37, 41, 45, 133, 139);

    private Annotations() {}

    /**
     * A word cut in two.
     *
     * @param move what stands before the symbols and signs of check; empty if the word holds nothing else
     * @param nags the NAGs of the symbols, from left to right
     */
    public record Split(String move, List<Integer> nags) {}

    /** The symbol that is printed for a NAG, or else its number after a dollar sign. */
    public static String glyphOf(int nag) {
        if (PRINTED_AS_PREVIOUS.contains(nag)) {
            return glyphOf(nag - 1);
        }
        return ROWS.stream()
                .filter(row -> row.startsWith(nag + " "))
                .map(row -> row.split(" ", -1)[1])
                .findFirst()
                .orElse("$" + nag);
    }

    /** The NAG of one whole symbol, or {@link #NONE}. */
    public static int nagOf(String symbol) {
        return NAGS.getOrDefault(Dashes.plain(symbol), NONE);
    }

    /**
     * Whether a symbol is spelled in letters, as {@code N} and {@code D} are. It may as well be a piece that a blank has
     * parted from its square, so it is an annotation only after a move, and only if it makes no legal move together with
     * the next word.
     */
    public static boolean isLetters(String symbol) {
        char first = symbol.isEmpty() ? ' ' : symbol.charAt(0);
        return first <= 'z' && Character.isLetter(first) && NAGS.containsKey(symbol);
    }

    /** Whether a character marks a check or a mate. */
    public static boolean isCheckSign(int c) {
        return CHECK_SIGNS.indexOf(c) >= 0;
    }

    /**
     * Takes all symbols and signs of check off the end of a word such as {@code Qh5+!?±}. Symbols in letters stay, even
     * when they are the whole word: {@code e8N} promotes, and {@link #isLetters} says when {@code N} annotates.
     */
    public static Split split(String word) {
        String plain = Dashes.plain(word);
        Deque<Integer> nags = new ArrayDeque<>();
        int end = word.length();
        for (int start = signBefore(plain, end); start < end; start = signBefore(plain, end)) {
            Integer nag = NAGS.get(plain.substring(start, end));
            if (nag != null) {
                nags.addFirst(nag);
            }
            end = start;
        }
        return new Split(word.substring(0, end), List.copyOf(nags));
    }

    /** Where the longest symbol or sign of check that ends at an index starts; that index if there is none. */
    private static int signBefore(String word, int end) {
        if (end > 0 && word.charAt(end - 1) <= 'z' && Character.isLetterOrDigit(word.charAt(end - 1))) {
            return end;
        }
        for (int start = Math.max(0, end - LONGEST_SIGN); start < end; start++) {
            String symbol = word.substring(start, end);
            if (NAGS.containsKey(symbol) && !isLetters(symbol) && !borrowsDash(word, start, symbol)) {
                return start;
            }
        }
        return end > 0 && isCheckSign(word.charAt(end - 1)) ? end - 1 : end;
    }

    /** In {@code ---+} the first dash of the symbol belongs to the null move, and in {@code +/--+} to another symbol. */
    private static boolean borrowsDash(String word, int start, String symbol) {
        return symbol.equals(BLACK_IS_CRUSHING) && start > 0 && "+-/".indexOf(word.charAt(start - 1)) >= 0;
    }

    private static Map<String, Integer> bySymbol(List<String> rows) {
        Map<String, Integer> nags = new HashMap<>();
        for (String row : rows) {
            String[] words = row.split(" ", -1);
            for (int i = 1; i < words.length; i++) {
                nags.put(words[i], Integer.valueOf(words[0]));
            }
        }
        return Map.copyOf(nags);
    }
}
