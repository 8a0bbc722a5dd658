package dev.sissa.chess.pgn.games;

import dev.sissa.chess.pgn.input.CharWindow;
import dev.sissa.chess.pgn.input.Characters;
import dev.sissa.chess.pgn.input.CommentLexer;
import dev.sissa.chess.pgn.input.GameTokens;
import dev.sissa.chess.pgn.input.Limits;
import dev.sissa.chess.pgn.input.Location;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.input.ProblemKind;
import dev.sissa.chess.pgn.input.TagLexer;
import dev.sissa.chess.pgn.input.WordLexer;
import dev.sissa.chess.text.Dashes;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the games of an input, and decides what becomes of the text and comments between them. Between two games it
 * remembers nothing but the {@link #location} and the number, so another finder can take over from there.
 */
public final class GameFinder {
    private static final String RESULT = "(?:\\*|[01½/2]++[" + Dashes.CLASS + ":][01½/2]++|1/2)";
    private static final Pattern LONE_RESULT = Pattern.compile(RESULT + "\\h*+(?:[\\v\\[{;\\x1A\\x00]|\\z)");
    private static final Pattern MOVES =
            Pattern.compile("(?:\\d++[\\s\\h.…]++(?:[{;$]|\\z)|(?:\\d++[\\s\\h.…]++)?" + WordLexer.MOVE_SHAPE + ")");

    /** In place of a number of games, for an input that is read to its end. */
    public static final long UNCOUNTED = Long.MAX_VALUE;

    private static final int USUAL_TOKENS = 256;
    private static final int MOST_SCRATCH = 1 << 14;

    private final CharWindow window;
    private final TagLexer tags;
    private final Limits limits;
    private final boolean salvage;
    private long nextNumber;
    private long gamesLeft;

    /** Each game's tokens are collected here, so that it allocates only an array of their final size. */
    private long[] scratch = new long[USUAL_TOKENS];

    /** The game that is being read. */
    private GameTokens game;

    /** Finds exactly so many games, of which the first has a given number. */
    public GameFinder(Characters source, Location start, long firstNumber, long games, Limits limits, boolean salvage) {
        this.limits = limits;
        this.salvage = salvage;
        nextNumber = firstNumber;
        gamesLeft = games;
        game = new GameTokens(firstNumber, start, limits, salvage);
        window = new CharWindow(source, start, limits.characters(), this::noteBadBytes);
        tags = new TagLexer(window);
    }

    private void noteBadBytes(Problem problem) {
        game.noteBadBytes(problem);
    }

    /** Where the search for the next game begins. */
    public Location location() {
        return window.location();
    }

    /** The next game, sound or not; null at the end of the input. */
    public @Nullable GameTokens next() throws IOException {
        if (gamesLeft == 0) {
            return null;
        }
        boolean mayBeNoText = window.offset() == 0 && !tags.isAtTag();
        Problem notText = mayBeNoText ? NotText.reason(window.ahead()) : null;
        begin();
        if (notText != null && !tags.isAtTag() && !isAtMoves() && !CommentLexer.startsComment(window.peek())) {
            gamesLeft = 1;
            game.fail(notText);
            game.blameTags();
            return finish("");
        }
        GameTokens found = scanGame();
        if (found == null || found.resultMarker == null || found.hasFailed()) {
            window.requireNoFailure();
        }
        if (found == null && gamesLeft != UNCOUNTED) {
            throw new IOException("The file has changed since it was opened: it ends before game " + nextNumber);
        }
        return found;
    }

    private void begin() throws IOException {
        window.keepFromHere();
        window.skipBlanks();
        window.keepFromHere();
        game = new GameTokens(nextNumber, window.location(), limits, salvage);
        game.movetext.borrow(scratch);
    }

    private @Nullable GameTokens scanGame() throws IOException {
        while (true) {
            long textEnd = passTextBeforeGame();
            if (window.isAtHole()) {
                String text = window.keptUntil(textEnd);
                Problem hole = passHole();
                game.breakOff(hole);
                game.fail(hole);
                game.blameTags();
                return finish(text == null ? "" : text);
            }
            if (game.hasFailed()) {
                game.blameTags();
                return finish(window.keptUntil(textEnd));
            }
            if (window.peek() == CharWindow.END) {
                return null;
            }
            Location start = window.location();
            String opening = tags.isAtTag() ? "" : window.excerpt();
            GameScanner scanner = new GameScanner(window, tags, game);
            long end = scanner.scan();
            if (game.resultMarker == null && window.isAtHole()) {
                String text = window.keptUntil(end);
                game.breakOff(passHole());
                if (!scanner.reachedMoves()) {
                    game.blameTags();
                }
                return finish(text);
            }
            if (!scanner.wasHeading()) {
                return finish(game.resultMarker == null ? window.keptUntil(end) : withTrailingComments(end));
            }
            begin();
            game.warn(ignored(start, opening));
        }
    }

    /** What follows a run of NULs is the end of some other game, so it is passed too. */
    private Problem passHole() throws IOException {
        Location start = window.location();
        do {
            window.take();
            window.keepFromHere();
        } while (window.peek() == 0);
        if (!isAtGame()) {
            passToNextGame();
        }
        String end = window.peek() == CharWindow.END ? "the end" : "line " + window.line();
        return new Problem(
                ProblemKind.NUL_CHARACTERS,
                start,
                "",
                "the input is NUL characters here, as in an unfinished download, and holds no game from here to "
                        + end);
    }

    private void passToNextGame() throws IOException {
        while (window.peek() != CharWindow.END && (window.column() > 1 || !isAtGame())) {
            window.take();
        }
    }

    private boolean isAtGame() throws IOException {
        return tags.isAtTag() || window.isAt("1.");
    }

    private GameTokens finish(@Nullable String text) {
        game.finish(text);
        long[] borrowed = game.movetext.giveBack();
        scratch = borrowed.length <= MOST_SCRATCH ? borrowed : scratch;
        nextNumber++;
        gamesLeft -= gamesLeft == UNCOUNTED ? 0 : 1;
        return game;
    }

    /**
     * Skips the text before a game, and returns where it ends. Before tags or at the top of the input, such text gets a warning.
     * Elsewhere it is an error, since it may be a damaged game.
     */
    private long passTextBeforeGame() throws IOException {
        Problem text = null;
        Problem comment = null;
        boolean commentsFit = true;
        long end = window.offset();
        for (; window.skipBlanks() > 0 && !tags.isAtTag() && !isAtMoves(); end = window.offset()) {
            if (NotText.isAtJson(window) && !NotText.isAtHeading(window) && text == null) {
                game.fail(new Problem(
                        ProblemKind.NOT_PGN,
                        window.location(),
                        window.excerpt(),
                        "the input looks like JSON, not PGN"));
                window.take();
                passToNextGame();
                return window.offset();
            } else if (!CommentLexer.startsComment(window.peek())) {
                text = text == null ? ignored(window.location(), window.excerpt()) : text;
                skipLineOfText();
            } else {
                comment = comment == null ? ignored(window.location(), window.excerpt()) : comment;
                commentsFit &= game.roomForAnnotations() > 0 && window.keepsAll();
                CommentLexer.read(window, game, commentsFit);
            }
        }
        boolean tagged = tags.isAtTag();
        if (comment != null && tagged) {
            game.warn(comment);
        } else if (comment != null && !commentsFit && window.peek() != CharWindow.END) {
            game.warn(tooManyComments(comment.location()));
        }
        if (text != null && (tagged || (game.number == 1 && window.peek() != CharWindow.END))) {
            game.warn(text);
        } else if (text != null) {
            game.fail(new Problem(ProblemKind.NOT_PGN, text.location(), text.token(), "expected a tag or a move"));
        }
        if (!game.hasFailed() && (tagged || comment == null || !commentsFit)) {
            window.keepFromHere();
            game.restart(window.location());
            return window.offset();
        }
        return end;
    }

    private static Problem ignored(Location location, String text) {
        return new Problem(ProblemKind.IGNORED_TEXT, location, text, "text before the game is ignored");
    }

    private static Problem tooManyComments(Location first) {
        return Limits.passed(first, "", "the comments between the games pass a limit, and are ignored");
    }

    private boolean isAtMoves() throws IOException {
        int next = window.peek();
        return next != CharWindow.END
                && !CommentLexer.startsComment(next)
                && !tags.isAtTag()
                && (window.isAt(MOVES) || window.isAt(LONE_RESULT));
    }

    private void skipLineOfText() throws IOException {
        while (!window.isAtLineEnd() && !tags.isAtTag()) {
            window.take();
        }
    }

    /** Comments after a result belong to its game, unless they stand on later lines and lead into moves. */
    private @Nullable String withTrailingComments(long resultEnd) throws IOException {
        long end = resultEnd;
        long resultLine = window.line();
        while (CommentLexer.startsComment(window.skipBlanks()) && window.line() == resultLine) {
            end = readComment(end);
        }
        String text = window.keptUntil(end);
        if (!CommentLexer.startsComment(window.peek()) || NotText.isAtJson(window)) {
            return text;
        }
        Location first = window.location();

        long count = countSoundComments();
        if (!window.keepsAll() || count > game.roomForAnnotations()) {
            game.warn(tooManyComments(first));
            return text;
        }
        window.rewind(first);
        for (; count > 0; count--) {
            window.skipBlanks();
            end = readComment(end);
        }
        return window.keptUntil(end);
    }

    /** Reads a comment, and returns where the game now ends. A comment that runs into NULs is left out, and they are reported next. */
    private long readComment(long end) throws IOException {
        return CommentLexer.read(window, game, true) || !window.isAtHole() ? window.offset() : end;
    }

    /** Passes the comments that follow, and counts those that belong to the game before them. */
    private long countSoundComments() throws IOException {
        GameTokens before = game;
        GameTokens trial = new GameTokens(nextNumber, window.location(), limits, false);
        game = trial; // Bytes that do not decode must not fail the game before.
        long count = 0;
        while (!trial.hasFailed() && CommentLexer.startsComment(window.skipBlanks()) && !NotText.isAtJson(window)) {
            count += CommentLexer.read(window, trial, false) && !trial.hasFailed() ? 1 : 0;
        }
        game = before;
        return isAtMoves() && !trial.hasFailed() ? 0 : count;
    }
}
