package dev.sissa.chess.pgn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One game as the scanner found it: tags, and tokens whose moves have not been tried on a board. After its first fault
 * it takes nothing more, so a game past a limit costs no more memory.
 */
final class Draft {
    private record TagPlace(String name, Place place) {}

    final long number;
    final Map<String, String> tags = Tags.roster();
    final Movetext movetext;
    final List<String> warnings = new ArrayList<>();

    private final List<TagPlace> tagPlaces = new ArrayList<>();
    private final long firstLine;
    private @Nullable Remark fault;
    private boolean faultInTags;

    Draft(long number, long firstLine) {
        this.number = number;
        this.firstLine = firstLine;
        this.movetext = new Movetext(firstLine);
    }

    void putTag(String name, String value, Place place) {
        if (fault != null) {
            return;
        }
        String earlier = tags.put(name, value);
        tagPlaces.add(new TagPlace(name, place));
        if (earlier != null && !earlier.equals(Tags.unknown(name)) && !earlier.equals(value)) {
            warn(new Remark(place, name, "the tag is repeated, and replaces the value \"" + earlier + "\""));
        }
    }

    /** Where a tag that was read stands. */
    Place placeOf(String tag) {
        return tagPlaces.stream()
                .filter(read -> read.name.equals(tag))
                .map(TagPlace::place)
                .reduce(start(), (earlier, later) -> later);
    }

    Place start() {
        return new Place(firstLine, 1);
    }

    void add(Token token, long line, int column) {
        if (fault == null) {
            movetext.add(token, line, column);
        }
    }

    void addMove(long word, long line, int column) {
        if (fault == null) {
            movetext.addMove(word, line, column);
        }
    }

    /** Takes over the comments of a draft that holds nothing else. */
    void takeComments(Draft other) {
        for (int i = 0; i < other.movetext.size(); i++) {
            Place place = other.movetext.place(i);
            add(other.movetext.token(i), place.line(), place.column());
        }
        other.movetext.clear();
    }

    /** Makes the Result tag agree with the token that ended the game, if one did. */
    void settleResult(@Nullable Token marker) {
        String written = tags.getOrDefault(Tags.RESULT, Results.UNKNOWN);
        String tagged = Results.standardSpelling(written);
        String result = marker == null ? Results.UNKNOWN : marker.value();
        if (tagged == null) {
            if (!written.isBlank() && !written.equals("?")) {
                warn(new Remark(placeOf(Tags.RESULT), written, Results.EXPECTED + "; the result is " + result));
            }
        } else if (!tagged.equals(Results.UNKNOWN) && !tagged.equals(result)) {
            result = result.equals(Results.UNKNOWN) ? tagged : result;
            if (marker != null) {
                String problem = "the moves end with " + marker.text() + "; the result is " + result;
                warn(new Remark(placeOf(Tags.RESULT), written, problem));
            }
        }
        tags.put(Tags.RESULT, result);
    }

    void warn(Remark warning) {
        if (fault == null) {
            warnings.add(warning.toString());
        }
    }

    void fail(Remark remark) {
        if (fault == null) {
            fault = remark;
        }
    }

    /** Fails a game that is too long to be played in search of an earlier fault. */
    void abandon(Remark remark) {
        fail(remark);
        movetext.clear();
    }

    boolean hasFailed() {
        return fault != null;
    }

    /** Notes that the fault so far, if any, has cost the game some of its tags. */
    void blameTags() {
        faultInTags = fault != null;
    }

    void requireSoundTags() {
        if (faultInTags) {
            requireSound();
        }
    }

    void requireSound() {
        if (fault != null) {
            throw new PgnException(number, fault);
        }
    }
}
