package dev.sissa.chess.pgn.input;

import dev.sissa.chess.NotationException;
import dev.sissa.chess.text.Results;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The tags that mean something to the library, and what any tag may be. */
public final class TagNames {
    public static final String EVENT = "Event";
    public static final String DATE = "Date";
    public static final String RESULT = "Result";
    public static final String FEN = "FEN";
    public static final String SET_UP = "SetUp";
    public static final String VARIANT = "Variant";
    public static final String TIME_CONTROL = "TimeControl";
    public static final String WHITE_TIME_CONTROL = "WhiteTimeControl";
    public static final String BLACK_TIME_CONTROL = "BlackTimeControl";
    public static final String PLY_COUNT = "PlyCount";
    public static final String TERMINATION = "Termination";
    public static final List<String> ROSTER = List.of(EVENT, "Site", DATE, "Round", "White", "Black", RESULT);

    /** Found in real files, though the standard forbids them and other programs refuse them. */
    private static final String TOLERATED_IN_NAMES = "+#=:-";

    private static final List<String> START = List.of(FEN, SET_UP, VARIANT);

    /** Every tag that the library reads. Their names may be written in any case. */
    private static final Map<String, String> READ = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    static {
        List<String> others = List.of(
                TIME_CONTROL,
                WHITE_TIME_CONTROL,
                BLACK_TIME_CONTROL,
                PLY_COUNT,
                TERMINATION,
                "TerminationDetails",
                "WhiteElo",
                "BlackElo",
                "UTCDate",
                "WhiteClock",
                "BlackClock",
                "WhiteBerserk",
                "BlackBerserk",
                "ClockStartPly");
        for (List<String> names : List.of(ROSTER, START, others)) {
            names.forEach(name -> READ.put(name, name));
        }
    }

    private static final int ROOM_FOR_USUAL_TAGS = 32;

    private TagNames() {}

    /** The seven tags that every game has, in their order, with the values that mean unknown. */
    public static Map<String, String> roster() {
        Map<String, String> tags = new LinkedHashMap<>(ROOM_FOR_USUAL_TAGS);
        for (String name : ROSTER) {
            tags.put(name, unknown(name));
        }
        return tags;
    }

    public static String unknown(String name) {
        return name.equals(DATE) ? "????.??.??" : name.equals(RESULT) ? Results.UNKNOWN : "?";
    }

    public static boolean isNameCharacter(int c) {
        return c > ' ' && c <= 'z' && (Character.isLetterOrDigit(c) || c == '_' || TOLERATED_IN_NAMES.indexOf(c) >= 0);
    }

    /** The name in its standard case if the library reads that tag, and else as it is. */
    public static String standardName(String name) {
        return READ.getOrDefault(name, name);
    }

    public static boolean decidesStart(String name) {
        return START.contains(name);
    }

    public static String checkedName(String name) {
        String field = "PGN tag name";
        if (name.isEmpty() || name.length() > Limits.WORD) {
            throw new NotationException(field, "expected 1 to 255 characters", name, 0);
        }
        CommentText.refuse(
                field,
                name,
                c -> !isNameCharacter(c) || TOLERATED_IN_NAMES.indexOf(c) >= 0,
                "expected a letter, a digit or an underscore");
        return standardName(name);
    }

    public static String checkedValue(String name, String value) {
        String field = "PGN tag " + name;
        if (!name.equals(RESULT)) {
            return CommentText.checked(field, value, false);
        }
        String result = Results.recordedSpelling(value);
        if (result == null) {
            throw new NotationException(field, Results.EXPECTED, value, 0);
        }
        return result;
    }
}
