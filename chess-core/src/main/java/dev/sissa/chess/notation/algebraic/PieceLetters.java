package dev.sissa.chess.notation.algebraic;

import dev.sissa.chess.PieceType;
import dev.sissa.chess.text.OneLine;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What one language calls the pieces. A name may have two letters, as the Russian king's has. */
public final class PieceLetters {
    private static final List<PieceType> NAMED = List.of(
            PieceType.KING, PieceType.QUEEN, PieceType.ROOK, PieceType.BISHOP, PieceType.KNIGHT, PieceType.PAWN);

    /** White's and then Black's, each in the order of {@link #NAMED}. */
    private static final String ALL_FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟";

    public static final PieceLetters ENGLISH = new PieceLetters("K Q R B N P");
    public static final PieceLetters FIGURINES = new PieceLetters("♔ ♕ ♖ ♗ ♘");

    /** One language for each set of letters that {@link #of} knows. */
    public static final List<String> LANGUAGES =
            List.of("en", "de", "es", "cs", "fi", "fr", "hu", "nl", "pl", "pt", "ro", "ru");

    private final String[] names;

    /** The piece for each ASCII character, so that the common case is one look-up. */
    private final @Nullable PieceType[] byAscii = new PieceType[128];

    /** Takes the names in the order of {@link #NAMED}. The pawn's may be left out. */
    private PieceLetters(String spacedNames) {
        names = spacedNames.split(" ", -1);
        for (int i = 0; i < names.length; i++) {
            char letter = names[i].charAt(0);
            if (letter < byAscii.length) {
                byAscii[letter] = NAMED.get(i);
                byAscii[Character.toLowerCase(letter)] = NAMED.get(i);
            }
        }
    }

    public static PieceLetters of(Locale locale) {
        return switch (locale.getLanguage()) {
            case "en" -> ENGLISH;
            case "de", "da", "nb", "nn", "no", "sv" -> new PieceLetters("K D T L S");
            case "ca", "es", "it" -> new PieceLetters("R D T A C");
            case "cs" -> new PieceLetters("K D V S J");
            case "fi" -> new PieceLetters("K D T L R");
            case "fr" -> new PieceLetters("R D T F C");
            case "hu" -> new PieceLetters("K V B F H");
            case "nl" -> new PieceLetters("K D T L P");
            case "pl" -> new PieceLetters("K H W G S");
            case "pt" -> new PieceLetters("R D T B C");
            case "ro" -> new PieceLetters("R D T N C");
            case "ru" -> new PieceLetters("Кр Ф Л С К");
            default ->
                throw new IllegalArgumentException("No piece letters are known for the locale \""
                        + OneLine.quote(locale.toString()) + "\"; Algebraic.figurine() suits any language");
        };
    }

    /** Reads what {@link #toString()} writes. */
    public static PieceLetters parse(String spacedNames) {
        if (!spacedNames.matches("\\S{1,2}( \\S){4}")) {
            throw new IllegalArgumentException("Expected five piece letters, not " + OneLine.quote(spacedNames));
        }
        return spacedNames.equals(ENGLISH.toString()) ? ENGLISH : new PieceLetters(spacedNames);
    }

    public boolean isEnglish() {
        return names == ENGLISH.names;
    }

    /** Writes the name of a piece. Only English has one for the pawn. */
    void appendName(StringBuilder text, PieceType type) {
        int index = PieceType.KING.ordinal() - type.ordinal(); // NAMED runs the other way.
        if (index == names.length) {
            return;
        }
        String name = names[index];
        text.append(name.charAt(0));
        if (name.length() > 1) {
            text.append(name.charAt(1));
        }
    }

    /** The piece whose name, in either case if it is ASCII, or whose figurine stands at an index. */
    public @Nullable PieceType pieceAt(String text, int index) {
        char first = text.charAt(index);
        if (first < byAscii.length) {
            return byAscii[first];
        }
        for (int i = 0; i < names.length; i++) {
            if (text.startsWith(names[i], index)) {
                return NAMED.get(i);
            }
        }
        int figurine = ALL_FIGURINES.indexOf(first);
        return figurine < 0 ? null : NAMED.get(figurine % NAMED.size());
    }

    /** The length of what {@link #pieceAt} found. */
    public int lengthAt(String text, int index) {
        String king = names[0];
        return king.length() > 1 && text.startsWith(king, index) ? king.length() : 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof PieceLetters letters && toString().equals(letters.toString()));
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** The names that are written, from king to knight. */
    @Override
    public String toString() {
        return String.join(" ", List.of(names).subList(0, NAMED.indexOf(PieceType.PAWN)));
    }
}
