package dev.sissa.chess.pgn.games;

import dev.sissa.chess.pgn.input.TagLexer;
import dev.sissa.chess.pgn.input.TagNames;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides where a game ends when it has no result marker. It remembers what the scanner has seen of the game. */
final class GameBoundary {
    private @Nullable String firstTag;

    /** The name of the game's Event tag, in the case in which it is written. */
    private @Nullable String event;

    private boolean inMoves;
    private boolean hasProse;
    private boolean hasMove;
    private long mainLineMoves;
    private long lastMoveLine;

    void sawTag(String name) {
        firstTag = firstTag == null ? name : firstTag;
        event = event == null && name.equalsIgnoreCase(TagNames.EVENT) ? name : event;
    }

    void sawMoveNumber() {
        inMoves = true;
    }

    void sawMoves(int count, boolean inMainLine, long line) {
        inMoves = true;
        hasMove = true;
        count(count, inMainLine, line);
    }

    /** A word that is no move may yet be one that is misspelt. */
    void sawProse(boolean inMainLine, long line) {
        hasProse = true;
        count(1, inMainLine, line);
    }

    private void count(int moves, boolean inMainLine, long line) {
        mainLineMoves += inMainLine ? moves : 0;
        lastMoveLine = line;
    }

    boolean isInMoves() {
        return inMoves;
    }

    boolean hasMove() {
        return hasMove;
    }

    /** Whether the game is still in its tag section, or has not begun. */
    boolean takesTags(boolean atStart) {
        return !inMoves && (firstTag != null || atStart);
    }

    /** Whether the first tag has this name, where null stands for none. A bad tag counts, although its game leaves it out. */
    boolean beginsWith(@Nullable String name) {
        return Objects.equals(firstTag, name);
    }

    /** A game with neither moves nor a result ends where its first tag, or an Event tag, appears again. */
    boolean isAtNextGamesTags(TagLexer tags, boolean troubled) throws IOException {
        if (firstTag == null) {
            return false;
        }
        boolean eventIsPast = event != null || hasProse || troubled;
        return tags.isAtTag(firstTag)
                || (eventIsPast && tags.isAtTag(TagNames.EVENT))
                || (event != null && tags.isAtTag(event));
    }

    /** A game without a result ends at a "1." on a later line, since the next game may have no tags. */
    boolean startsGameAtMoveOne(long line) {
        return mainLineMoves > 1 && line > lastMoveLine;
    }

    /** Whether nothing so far shows that a game has begun. */
    boolean isBlank() {
        return !inMoves && firstTag == null;
    }

    /** Whether this could be a title that only began like a game, such as "1. e4 for beginners". */
    boolean looksLikeHeading() {
        return hasProse && firstTag == null;
    }
}
