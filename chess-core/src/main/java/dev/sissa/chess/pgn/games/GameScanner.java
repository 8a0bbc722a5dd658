package dev.sissa.chess.pgn.games;

import dev.sissa.chess.pgn.input.CharWindow;
import dev.sissa.chess.pgn.input.CommentLexer;
import dev.sissa.chess.pgn.input.GameTokens;
import dev.sissa.chess.pgn.input.Limits;
import dev.sissa.chess.pgn.input.Location;
import dev.sissa.chess.pgn.input.PlainRun;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.input.ProblemKind;
import dev.sissa.chess.pgn.input.TagLexer;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.pgn.input.TokenKind;
import dev.sissa.chess.pgn.input.WordLexer;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Passes one game through the lexers, and decides where it ends if it has no result marker. It goes on to that end after any
 * fault, so that the next game is still found.
 */
final class GameScanner {
    private static final int NUL = 0;

    private final CharWindow window;
    private final TagLexer tags;
    private final GameTokens game;

    private final long start;
    private long end;
    private long depth;
    private Location outermostVariation = Location.NOWHERE;

    /** The name of the first tag. A bad tag counts, although the game leaves it out. */
    private @Nullable String firstTag;

    /** The name of the Event tag, in the case in which it is written. */
    private @Nullable String event;

    private boolean inMoves;
    private boolean hasProse;
    private boolean hasMove;
    private long mainLineMoves;
    private long lastMoveLine;

    GameScanner(CharWindow window, TagLexer tags, GameTokens game) {
        this.window = window;
        this.tags = tags;
        this.game = game;

        start = window.offset();
        end = start;
    }

    /** Whether this was no game but a title at the top of the file that began like one, such as "1. e4 for beginners". */
    boolean wasHeading() throws IOException {
        return game.number == 1 && hasProse && firstTag == null && game.resultMarker == null && tags.isAtTag();
    }

    boolean reachedMoves() {
        return inMoves;
    }

    /** Returns the offset at which the game's last token ends. */
    long scan() throws IOException {
        while (scanToken(window.skipBlanks())) {
            end = window.offset();
        }
        if (depth > 0) {
            game.damage(
                    new Problem(ProblemKind.BAD_VARIATION, outermostVariation, "(", "the variation is not closed by )"),
                    "it ends with the game");
        }
        return end;
    }

    /** Returns false at the end of the game. */
    private boolean scanToken(int next) throws IOException {
        // Of two move numbers in a row only the second counts, which the fast path does not know.
        boolean secondNumber = game.awaitsMove() && WordLexer.isDigit(next);
        if (next != '[' && !secondNumber && hasBegun() && scanPlainRun()) {
            return true;
        }
        switch (next) {
            case CharWindow.END, NUL -> {
                return false;
            }
            case '[' -> {
                return scanBracket();
            }
            case '{', ';' -> {
                boolean closed = CommentLexer.read(window, game, true);
                end = window.offset();
                return closed;
            }
            case '}' -> scanStrayBrace();
            case '.', '…' -> WordLexer.readDot(window, game);
            case ',' -> window.skip(1);
            case '(' -> scanParenthesis();
            case ')' -> closeVariation();
            default -> {
                int digits = WordLexer.isDigit(next) ? WordLexer.moveNumberLength(window) : 0;
                return digits > 0 ? scanMoveNumber(digits) : scanWord();
            }
        }
        return true;
    }

    private boolean scanPlainRun() throws IOException {
        int moves = PlainRun.read(window, game);
        if (moves > 0) {
            countMoves(moves, TokenKind.PLAIN_MOVE, window.line());
        }
        return moves > 0;
    }

    private boolean hasBegun() {
        return inMoves || firstTag != null;
    }

    /** A word that is no move counts too, since it may be one that is misspelt. */
    private void countMoves(int count, TokenKind kind, long line) {
        hasProse |= kind == TokenKind.PROSE;
        hasMove |= kind != TokenKind.PROSE;
        inMoves |= hasMove;
        mainLineMoves += depth == 0 ? count : 0;
        lastMoveLine = line;
    }

    private boolean scanBracket() throws IOException {
        if (inMoves || (firstTag == null && window.offset() != start)) {
            return !tags.isAtTag() && scanWord();
        }
        int place = game.tagNames.size();
        tags.readUsual(game, firstTag == null);
        boolean usual = game.tagNames.size() > place;
        if (!usual && isAtNextGamesTags()) {
            return false;
        }
        String name = usual ? game.tagNames.get(place) : tags.read(game);
        firstTag = firstTag == null ? name : firstTag;
        event = event == null && name.equalsIgnoreCase(TagNames.EVENT) ? name : event;
        game.blameTags();
        return true;
    }

    /** A game with neither moves nor a result ends where its first tag, or an Event tag, appears again. */
    private boolean isAtNextGamesTags() throws IOException {
        boolean eventIsPast = event != null || hasProse || depth > 0 || game.hasFailed();
        return firstTag != null
                && (tags.isAtTag(firstTag)
                        || (eventIsPast && tags.isAtTag(TagNames.EVENT))
                        || (event != null && tags.isAtTag(event)));
    }

    private boolean scanMoveNumber(int digits) throws IOException {
        boolean isOne = digits == 1 && window.peek() == '1';
        // A game without a result ends at a "1." on a later line, since the next game may have no tags.
        if (isOne && window.peek(1) == '.' && depth == 0 && mainLineMoves > 1 && window.line() > lastMoveLine) {
            return false;
        }
        if (!isOne && !hasBegun() && game.number > 1) {
            String problem = "a game without tags starts at move 1; did a result end the game before too early?";
            game.fail(new Problem(ProblemKind.MISSING_MOVES, window.location(), window.excerpt(), problem));
        }
        inMoves = true;
        WordLexer.readMoveNumber(window, game, digits);
        return true;
    }

    private boolean scanWord() throws IOException {
        // Text that has been through Markdown or a template has its dollar signs escaped.
        window.skip(window.isAt("\\$") ? 1 : 0);
        Location location = window.location();
        String usualResult = WordLexer.takeUsualResult(window);
        if (usualResult != null) {
            return scanResult(usualResult, location);
        }
        String word = WordLexer.take(window);
        String fault = WordLexer.fault(word);
        if (fault != null) {
            countMoves(1, TokenKind.PROSE, location.line());
            if (word.startsWith("$")) {
                game.leaveOut(new Problem(ProblemKind.BAD_ANNOTATION, location, word, fault));
            } else {
                game.fail(new Problem(ProblemKind.LIMIT, location, word, fault));
            }
            return true;
        }
        TokenKind kind = WordLexer.kindOf(word, game.awaitsMove(), hasMove);
        if (kind == TokenKind.RESULT) {
            return scanResult(word, location);
        }
        int result = WordLexer.indexOfGluedResult(word);
        if (result < 0) {
            addWord(word, kind, location);
            return true;
        }
        String move = word.substring(0, result);
        addWord(move, WordLexer.kindOf(move, game.awaitsMove(), hasMove), location);
        return scanResult(word.substring(result), location.plus(result));
    }

    private void addWord(String word, TokenKind kind, Location location) {
        if (kind.isPlayed()) {
            countMoves(1, kind, location.line());
        }
        game.add(kind, location, location.offset() + word.length(), word);
    }

    private boolean scanResult(String word, Location location) throws IOException {
        end = window.offset();
        if (depth > 0 && (window.skipBlanks() == ')' || window.peek() == '{')) {
            game.warn(new Problem(ProblemKind.BAD_VARIATION, location, word, "a result within a variation is ignored"));
            return true;
        }
        game.resultMarker = WordLexer.withoutFullStop(word);
        return false;
    }

    private void scanStrayBrace() {
        if (game.salvage) {
            game.add(TokenKind.STRAY_BRACE, window.location(), window.offset() + 1, "}");
        } else {
            String problem = "Cannot read the move: " + CommentLexer.NONE_IS_OPEN;
            game.fail(new Problem(ProblemKind.UNBALANCED_BRACE, window.location(), "}", problem));
        }
        window.skip(1);
    }

    private void scanParenthesis() throws IOException {
        Location location = window.location();
        String enPassant = WordLexer.takeEnPassantInParentheses(window);
        if (enPassant != null) {
            addWord(enPassant, TokenKind.EN_PASSANT, location);
            return;
        }
        if (++depth == 1) {
            outermostVariation = location;
        } else if (depth == game.limits.depth() + 1L) {
            game.fail(Limits.passed(location, "(", game.limits.tooDeep()));
        }
        game.add(TokenKind.OPEN, location, window.offset() + 1, "(");
        window.skip(1);
    }

    private void closeVariation() {
        if (depth > 0) {
            depth--;
            game.add(TokenKind.CLOSE, window.location(), window.offset() + 1, ")");
        } else {
            game.leaveOut(new Problem(ProblemKind.BAD_VARIATION, window.location(), ")", "no variation is open"));
        }
        window.skip(1);
    }
}
