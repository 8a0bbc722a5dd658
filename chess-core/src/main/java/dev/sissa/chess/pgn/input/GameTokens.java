package dev.sissa.chess.pgn.input;

import dev.sissa.chess.text.Undecoded;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One game as the lexers found it: its text, its tags, and tokens whose moves have not been tried on a board. After its
 * first fault it takes nothing more, so a game past a limit costs no more memory. Once finished it never changes.
 */
public final class GameTokens {
    private static final int USUAL_TOKENS = 160;
    private static final int USUAL_TAGS = 18;

    public final long number;
    public final TokenList movetext = new TokenList(USUAL_TOKENS);
    public final TokenList tagValues = new TokenList(USUAL_TAGS);
    public final List<String> tagNames = new ArrayList<>(USUAL_TAGS);
    public final Warnings warnings = new Warnings();

    private final Limits limits;
    private final boolean salvage;
    private Location start;
    private @Nullable String text;
    private @Nullable String resultMarker;
    private @Nullable Problem fault;
    private boolean faultInTags;
    private boolean hasBadBytes;
    private boolean statesStart;
    private int moves;
    private int annotations;

    /** Whose move the last move number has announced. */
    int numbering = TokenList.UNNUMBERED;

    public GameTokens(long number, Location start, Limits limits, boolean salvage) {
        this.number = number;
        this.start = start;
        this.limits = limits;
        this.salvage = salvage;
    }

    /** Forgets the comments so far, which turn out not to belong to the game, and lets its text begin here. */
    public void restart(Location newStart) {
        start = newStart;
        movetext.clear();
        annotations = 0;
    }

    /** Adds a token of the movetext that ends at an offset of the input. */
    public void add(TokenKind kind, Location location, long end, String quoted) {
        if (fault != null) {
            return;
        }
        if (kind.isPlayed()
                ? ++moves > limits.moves()
                : kind != TokenKind.CLOSE && ++annotations > limits.annotations()) {
            abandon(Limits.passed(
                    location, quoted, kind.isPlayed() ? limits.tooManyMoves() : limits.tooManyAnnotations()));
        }
        append(movetext, kind, location, location.offset(), end);
        numbering =
                kind.isPlayed() || kind == TokenKind.OPEN || kind == TokenKind.CLOSE ? TokenList.UNNUMBERED : numbering;
    }

    void addTag(String name, Location tag, long valueStart, long valueEnd) {
        if (fault == null && ++annotations > limits.annotations()) {
            abandon(Limits.passed(tag, "[" + name, limits.tooManyAnnotations()));
        }
        if (append(tagValues, TokenKind.TAG_VALUE, tag, valueStart, valueEnd)) {
            tagNames.add(name);
            statesStart |= TagNames.decidesStart(name);
        }
    }

    /** Adds a tag without checking the limits. The caller has checked that there is {@link #room}. */
    void addPlainTag(String name, boolean decidesStart, int valueIndex, int length) {
        tagValues.add(TokenKind.TAG_VALUE, valueIndex, numbering, length);
        tagNames.add(name);
        statesStart |= decidesStart;
        annotations++;
    }

    private boolean append(TokenList list, TokenKind kind, Location location, long from, long to) {
        if (fault == null && to - from > TokenList.LONGEST) {
            fail(new Problem(location, "", Limits.TOO_LONG));
        } else if (fault == null) {
            list.add(kind, indexOf(from), numbering, (int) (to - from));
        }
        return fault == null;
    }

    /** An offset of the input as an index in the game's text. It is of no use, and not used, if the text is too long. */
    int indexOf(long offset) {
        return (int) (offset - start.offset());
    }

    /** How many more tokens may go straight into the movetext. */
    int room() {
        return fault == null ? Math.min(limits.moves() - moves, roomForAnnotations()) : 0;
    }

    void count(int addedMoves, int addedComments) {
        moves += addedMoves;
        annotations += addedComments;
    }

    /** The movetext has no more comments than this. */
    public int mostComments() {
        return Math.min(annotations - tagNames.size(), movetext.size());
    }

    public int roomForAnnotations() {
        return limits.annotations() - annotations;
    }

    public void endWith(String marker) {
        resultMarker = marker;
    }

    public void warn(Problem warning) {
        if (fault == null) {
            warnings.add(warning);
        }
    }

    public void fail(Problem problem) {
        if (fault == null) {
            fault = problem;
        }
    }

    /** Fails the game; or, with salvage, warns of the problem and of its consequence. */
    public void damage(Problem problem, String consequence) {
        if (salvage) {
            warn(problem.and(consequence));
        } else {
            fail(problem);
        }
    }

    public void noteBadBytes(Problem problem) {
        hasBadBytes = true;
        damage(problem, "they are read as U+FFFD");
    }

    /** The input has a hole here. That explains whatever else is wrong with the game, so it replaces an earlier fault. */
    public void breakOff(Problem problem) {
        if (!salvage) {
            fault = problem;
            movetext.clear();
        }
        warn(problem.and("the game ends before them"));
    }

    /** Fails a game that passes a limit. Its moves are dropped, since playing them to find an earlier fault would take too long. */
    private void abandon(Problem problem) {
        if (fault == null) {
            fault = problem;
            movetext.clear();
        }
    }

    /** Whether the game has a FEN, SetUp or Variant tag. */
    public boolean statesStart() {
        return statesStart;
    }

    public boolean hasFailed() {
        return fault != null;
    }

    /** Notes that the fault so far, if there is one, makes the tags unreliable as well. */
    public void blameTags() {
        faultInTags = fault != null;
    }

    /** Takes the game's text, which is null if it was too long to keep. */
    public void finish(@Nullable String written) {
        text = written != null && hasBadBytes ? Undecoded.replaced(written) : written;
        if (written == null) {
            fail(Limits.passed(start, "", limits.tooManyCharacters()));
            blameTags();
        }
    }

    public Location start() {
        return start;
    }

    public String text() {
        if (text == null) {
            throw new BadGame(Limits.passed(start, "", limits.tooManyCharacters()), null);
        }
        return text;
    }

    /** The result after the moves, as it was written. */
    public @Nullable String resultMarker() {
        return resultMarker;
    }

    public void requireSoundTags() {
        if (faultInTags) {
            requireSound();
        }
    }

    public void requireSound() {
        if (fault != null) {
            throw new BadGame(fault, null);
        }
    }
}
