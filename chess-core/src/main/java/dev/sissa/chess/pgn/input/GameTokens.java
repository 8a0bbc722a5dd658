package dev.sissa.chess.pgn.input;

import dev.sissa.chess.text.Undecoded;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One game as the lexers found it: its text, its tags, and tokens whose moves have not been tried on a board. After its
 * first fault it takes nothing more, so a game past a limit costs no more memory. Once finished it never changes.
 */
public final class GameTokens {
    static final int NO_NUMBER = -1;

    private static final int USUAL_TAGS = 18;

    public final long number;
    public final boolean salvage;
    public final Limits limits;
    public final TokenList movetext = new TokenList(0);
    public final TokenList tagValues = new TokenList(USUAL_TAGS);
    public final List<String> tagNames = new ArrayList<>(USUAL_TAGS);
    public final Warnings warnings = new Warnings();

    private Location start;
    private @Nullable String text;

    /** The text with its undecoded bytes still marked. */
    private @Nullable String written;

    private @Nullable Problem hole;

    private @Nullable Problem fault;
    private boolean faultInTags;
    private boolean hasBadBytes;

    private int moves;
    private int annotations;

    /** Whether the game has a FEN, SetUp or Variant tag. */
    public boolean statesStart;

    /** Whether the name of a tag may be repeated, or be in another case than the standard one. */
    public boolean hasOddNames;

    /** The result after the moves, as it was written. */
    public @Nullable String resultMarker;

    /** The token of the move number that still waits for its move, or {@link #NO_NUMBER}. */
    int openNumber = NO_NUMBER;

    public GameTokens(long number, Location start, Limits limits, boolean salvage) {
        this.number = number;
        this.start = start;
        this.limits = limits;
        this.salvage = salvage;
    }

    /** Forgets the comments so far, which turn out not to belong to the game, and lets its text begin here. */
    public void restart(Location newStart) {
        start = newStart;
        movetext.setSize(0);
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
        openNumber = kind.isPlayed() || kind == TokenKind.OPEN || kind == TokenKind.CLOSE ? NO_NUMBER : openNumber;
    }

    /** Of several move numbers in a row only the last is kept, so numbers need no limit of their own. */
    void addNumber(long offset, int number) {
        if (fault == null) {
            if (awaitsMove() && openNumber == movetext.size() - 1) {
                movetext.setSize(openNumber);
            }
            openNumber = movetext.size();
            movetext.add(TokenKind.NUMBER, indexOf(offset), 2 * number);
        }
    }

    /** Whether a move number has announced a move that has not come yet. */
    public boolean awaitsMove() {
        return openNumber != NO_NUMBER;
    }

    void addTag(String name, Location tag, long valueStart, long valueEnd) {
        if (fault == null && ++annotations > limits.annotations()) {
            abandon(Limits.passed(tag, "[" + name, limits.tooManyAnnotations()));
        }
        if (append(tagValues, TokenKind.TAG_VALUE, tag, valueStart, valueEnd)) {
            tagNames.add(name);
        }
    }

    /** Adds a tag without checking the limits. The caller has checked that there is {@link #room}. */
    void addPlainTag(String name, int valueIndex, int length) {
        tagValues.add(TokenKind.TAG_VALUE, valueIndex, length);
        tagNames.add(name);
        annotations++;
    }

    private boolean append(TokenList list, TokenKind kind, Location location, long from, long to) {
        if (fault == null && to - from > TokenList.LONGEST) {
            fail(new Problem(ProblemKind.LIMIT, location, "", Limits.TOO_LONG));
        } else if (fault == null) {
            list.add(kind, indexOf(from), (int) (to - from));
        }
        return fault == null;
    }

    /** An offset of the input as an index in the game's text. It may overflow only in a game that is refused for its length. */
    int indexOf(long offset) {
        return (int) (offset - start.offset());
    }

    /** How many more tokens may go straight into the movetext. */
    int room() {
        return fault == null ? Math.min(limits.moves() - moves, roomForAnnotations()) : 0;
    }

    /** Takes note of the tokens that a {@link PlainRun} has written into the movetext, which now has a new size. */
    void addedPlainRun(int size, int addedMoves, int addedComments) {
        movetext.setSize(size);
        openNumber = addedMoves > 0 ? NO_NUMBER : openNumber;
        moves += addedMoves;
        annotations += addedComments;
    }

    /** How many words are to be played, in all lines. */
    public int moves() {
        return moves;
    }

    /** The movetext has no more comments than this. */
    public int mostComments() {
        return Math.min(annotations - tagNames.size(), movetext.size());
    }

    public int roomForAnnotations() {
        return limits.annotations() - annotations;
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

    /** Fails the game; or, with salvage, warns that what has the problem is left out. */
    public void leaveOut(Problem problem) {
        damage(problem, "it is left out");
    }

    public void noteBadBytes(Problem problem) {
        hasBadBytes = true;
        damage(problem, "they are read as U+FFFD");
    }

    /** The input has a hole here. That explains whatever else is wrong with the game, so it replaces an earlier fault. */
    public void breakOff(Problem problem) {
        hole = problem;
        if (!salvage) {
            fault = problem;
            movetext.setSize(0);
        }
        warn(problem.and("the game ends before them"));
    }

    /** Fails a game that passes a limit. Its moves are dropped, since playing them to find an earlier fault would take too long. */
    private void abandon(Problem problem) {
        if (fault == null) {
            fault = problem;
            movetext.setSize(0);
        }
    }

    public boolean hasFailed() {
        return fault != null;
    }

    /** Notes that the fault so far, if there is one, lies in the tags or before them, so that they cannot be read either. */
    public void blameTags() {
        faultInTags = fault != null;
    }

    /** Takes the game's text, which is null if it was too long to keep. */
    public void finish(@Nullable String written) {
        this.written = written;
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

    /** The text, to be scanned again with other options. */
    public Reader reopen() {
        return new StringReader(written == null ? text() : written);
    }

    /** Takes from an earlier scan of the same game the problems that lie outside its text. */
    public void inheritFrom(GameTokens earlier) {
        long end = start.offset() + text().length();
        List<Problem> all = new ArrayList<>(warnings.drain());
        for (Problem warning : earlier.warnings.toList()) {
            long offset = warning.location().offset();
            if ((offset < start.offset() || offset >= end) && warning.kind() != ProblemKind.NUL_CHARACTERS) {
                all.add(offset < start.offset() ? 0 : all.size(), warning);
            }
        }
        warnings.addAll(all);
        if (earlier.hole != null) {
            breakOff(earlier.hole);
        }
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
