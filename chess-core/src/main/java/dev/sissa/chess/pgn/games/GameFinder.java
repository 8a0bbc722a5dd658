package dev.sissa.chess.pgn.games;

import dev.sissa.chess.pgn.input.CharWindow;
import dev.sissa.chess.pgn.input.Limits;
import dev.sissa.chess.pgn.input.Location;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.tokens.CommentLexer;
import dev.sissa.chess.pgn.tokens.GameTokens;
import dev.sissa.chess.pgn.tokens.TagLexer;
import dev.sissa.chess.pgn.tokens.WordLexer;
import dev.sissa.chess.text.Dashes;
import java.io.IOException;
import java.io.Reader;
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

    private final CharWindow window;
    private final TagLexer tags;
    private final Limits limits;
    private final boolean salvage;
    private long nextNumber;
    private long gamesLeft;

    /** The game that is being read. */
    private GameTokens game;

    /** Finds at most so many games, of which the first has a given number. */
    public GameFinder(Reader source, Location start, long firstNumber, long games, Limits limits, boolean salvage) {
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
        boolean atTop = window.offset() == 0;
        String notText = atTop ? NotText.reason(window.ahead()) : null;
        begin();
        if (notText != null && !tags.isAtTag() && !isAtMoves() && !CommentLexer.startsComment(window.peek())) {
            gamesLeft = 1;
            game.fail(new Problem(Location.START, "", notText));
            game.blameTags();
            return finish("");
        }
        return scanGame();
    }

    private void begin() throws IOException {
        window.keepFromHere();
        window.skipBlanks();
        window.keepFromHere();
        game = new GameTokens(nextNumber, window.location(), limits, salvage);
    }

    private @Nullable GameTokens scanGame() throws IOException {
        while (true) {
            long textEnd = passTextBeforeGame();
            if (game.hasFailed()) {
                game.blameTags();
                return finish(window.keptUntil(textEnd));
            }
            if (window.peek() == CharWindow.END) {
                return null;
            }
            Location start = window.location();
            String opening = tags.isAtTag() ? "" : window.excerpt();
            GameScanner scanner = new GameScanner(window, tags, game, limits);
            long end = scanner.scan();
            if (!scanner.wasHeading()) {
                return finish(game.resultMarker() == null ? window.keptUntil(end) : withTrailingComments(end));
            }
            begin();
            game.warn(ignored(start, opening));
        }
    }

    private GameTokens finish(@Nullable String text) {
        game.finish(text);
        nextNumber++;
        gamesLeft--;
        return game;
    }

    /** Other text is harmless before tags or at the top of the input. Elsewhere it may be a game gone wrong. */
    private long passTextBeforeGame() throws IOException {
        Problem text = null;
        Problem comment = null;
        boolean commentsFit = true;
        long end = window.offset();
        for (; window.skipBlanks() != CharWindow.END && !tags.isAtTag() && !isAtMoves(); end = window.offset()) {
            if (!CommentLexer.startsComment(window.peek())) {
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
            game.fail(new Problem(text.location(), text.token(), "expected a tag or a move"));
        }
        if (!game.hasFailed() && (tagged || comment == null || !commentsFit)) {
            window.keepFromHere();
            game.restart(window.location());
        }
        return end;
    }

    private static Problem ignored(Location location, String text) {
        return new Problem(location, text, "text before the game is ignored");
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
            end = readComment();
        }
        String text = window.keptUntil(end);
        if (!CommentLexer.startsComment(window.peek())) {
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
            end = readComment();
        }
        return window.keptUntil(end);
    }

    private long readComment() throws IOException {
        CommentLexer.read(window, game, true);
        return window.offset();
    }

    /** Passes the comments that follow, and counts those that belong to the game before them. */
    private long countSoundComments() throws IOException {
        GameTokens before = game;
        GameTokens trial = new GameTokens(nextNumber, window.location(), limits, false);
        game = trial; // so that bad bytes are not held against the game before
        long count = 0;
        while (!trial.hasFailed() && CommentLexer.startsComment(window.skipBlanks())) {
            CommentLexer.read(window, trial, false);
            count += trial.hasFailed() ? 0 : 1;
        }
        game = before;
        return isAtMoves() && !trial.hasFailed() ? 0 : count;
    }
}
