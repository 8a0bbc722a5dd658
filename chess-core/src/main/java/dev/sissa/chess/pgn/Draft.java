package dev.sissa.chess.pgn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One game as the scanner found it: tags, and tokens whose moves have not been tried on a board. After its first fault
 * it takes nothing more, so a game past a limit costs no more memory.
 */
final class Draft {
    private static final int USUAL_TOKENS = 128;

    final long number;
    final Map<String, String> tags = Tags.roster();
    final List<String> warnings = new ArrayList<>();

    private final Map<String, Place> tagPlaces = new HashMap<>();
    private final long firstLine;
    private Token[] tokens = new Token[USUAL_TOKENS];

    /** Each token's line, counted from the first, above its column: a {@link Place} without the allocation. */
    private long[] places = new long[USUAL_TOKENS];

    private int size;
    private @Nullable Remark fault;
    private boolean faultInTags;

    Draft(long number, long firstLine) {
        this.number = number;
        this.firstLine = firstLine;
    }

    void putTag(String name, String value, Place place) {
        if (fault != null) {
            return;
        }
        String earlier = tags.put(name, value);
        if (tagPlaces.put(name, place) != null && !value.equals(earlier)) {
            warn(new Remark(place, name, "the tag is repeated, and replaces the value \"" + earlier + "\""));
        }
    }

    /** Where a tag that was read stands. */
    Place placeOf(String tag) {
        return tagPlaces.getOrDefault(tag, start());
    }

    Place start() {
        return new Place(firstLine, 1);
    }

    void add(Token token, long line, int column) {
        if (fault != null) {
            return;
        }
        if (size == tokens.length) {
            tokens = Arrays.copyOf(tokens, 2 * size);
            places = Arrays.copyOf(places, 2 * size);
        }
        tokens[size] = token;
        places[size++] = (line - firstLine) << Integer.SIZE | column;
    }

    /** Takes over the tokens of another draft. */
    void addAll(Draft other) {
        for (int i = 0; i < other.size; i++) {
            Place place = other.place(i);
            add(other.tokens[i], place.line(), place.column());
        }
        other.clearTokens();
    }

    void clearTokens() {
        Arrays.fill(tokens, 0, size, null);
        size = 0;
    }

    int size() {
        return size;
    }

    Token token(int index) {
        return tokens[index];
    }

    Place place(int index) {
        return new Place(firstLine + (places[index] >>> Integer.SIZE), (int) places[index]);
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
