package dev.sissa.chess.pgn.record;

import dev.sissa.chess.Position;
import dev.sissa.chess.pgn.games.BoardEnding;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.text.Results;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Keeps the tags that say how a game ended in step with the end of its main line. */
public final class ResultTags {
    private ResultTags() {}

    /** The result that a mate, a stalemate or the ending of a variant gives, or {@code *}. */
    public static String onTheBoard(Position end) {
        BoardEnding ending = BoardEnding.of(end);
        return ending == null ? Results.UNKNOWN : ending.result();
    }

    /** The tags of a main line that used to end in one position, and now ends in another. */
    public static Map<String, String> following(Map<String, String> tags, Position oldEnd, Position newEnd) {
        String result = onTheBoard(newEnd);
        boolean decided = !result.equals(Results.UNKNOWN);
        return decided || onTheBoard(oldEnd).equals(tags.get(TagNames.RESULT)) ? withResult(tags, result) : tags;
    }

    /** The tags with a result. If it is a new one, the reasons for the old one go. */
    public static Map<String, String> withResult(Map<String, String> tags, String result) {
        if (result.equals(tags.get(TagNames.RESULT))) {
            return tags;
        }
        Map<String, String> changed = new LinkedHashMap<>(tags);
        changed.put(TagNames.RESULT, result);
        changed.remove(TagNames.TERMINATION);
        changed.remove(RecordedOutcome.DETAILS);
        return Collections.unmodifiableMap(changed);
    }

    /** The tags with the length of the main line, if they state one. */
    public static Map<String, String> withPlyCount(Map<String, String> tags, int plies) {
        String count = String.valueOf(plies);
        if (tags.getOrDefault(TagNames.PLY_COUNT, count).equals(count)) {
            return tags;
        }
        Map<String, String> changed = new LinkedHashMap<>(tags);
        changed.put(TagNames.PLY_COUNT, count);
        return Collections.unmodifiableMap(changed);
    }

    /** Refuses a result that the last position contradicts. */
    public static void requirePossible(String result, Position end) {
        BoardEnding ending = BoardEnding.of(end);
        if (ending != null && !result.equals(ending.result()) && !result.equals(Results.UNKNOWN)) {
            throw new IllegalArgumentException("At the end of the main line " + ending.description()
                    + ", so its result is " + ending.result() + ", not " + result);
        }
    }
}
