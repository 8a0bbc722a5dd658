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
import dev.sissa.chess.pgn.input.TokenKind;
import dev.sissa.chess.pgn.input.WordLexer;
import java.io.IOException;

/** Passes one game through the lexers. It goes on to the end of the game after any fault, so that the next game is still found. */
final class GameScanner {
    private static final String LEFT_OUT = "it is left out";
    private static final int NUL = 0;

    private final CharWindow window;
    private final TagLexer tags;
    private final GameTokens game;
    private final Limits limits;
    private final GameBoundary boundary = new GameBoundary();
    private final long start;
    private long end;
    private long depth;
    private Location outermostVariation = Location.NOWHERE;

    GameScanner(CharWindow window, TagLexer tags, GameTokens game, Limits limits) {
        this.window = window;
        this.tags = tags;
        this.game = game;
        this.limits = limits;
        start = window.offset();
        end = start;
    }

    /** Whether what was scanned is the heading of the file, and not a game. */
    boolean wasHeading() throws IOException {
        return game.number == 1 && boundary.looksLikeHeading() && game.resultMarker() == null && tags.isAtTag();
    }

    boolean reachedMoves() {
        return boundary.isInMoves();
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
        if (next != '[' && !secondNumber && !boundary.isBlank() && scanPlainRun()) {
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
            boundary.sawMoves(moves, depth == 0, window.line());
        }
        return moves > 0;
    }

    private boolean scanBracket() throws IOException {
        if (!boundary.takesTags(window.offset() == start)) {
            return !tags.isAtTag() && scanWord();
        }
        int place = game.tagNames.size();
        if (boundary.beginsWith(place == 0 ? null : game.tagNames.get(0))) {
            tags.readUsual(game);
        }
        if (game.tagNames.size() > place) {
            boundary.sawTag(game.tagNames.get(place));
            return true;
        }
        if (boundary.isAtNextGamesTags(tags, depth > 0 || game.hasFailed())) {
            return false;
        }
        boundary.sawTag(tags.read(game));
        game.blameTags();
        return true;
    }

    private boolean scanMoveNumber(int digits) throws IOException {
        boolean isOne = digits == 1 && window.peek() == '1';
        if (isOne && depth == 0 && window.peek(1) == '.' && boundary.startsGameAtMoveOne(window.line())) {
            return false;
        }
        if (!isOne && boundary.isBlank() && game.number > 1) {
            String problem = "a game without tags starts at move 1; did a result end the game before too early?";
            game.fail(new Problem(ProblemKind.MISSING_MOVES, window.location(), window.excerpt(), problem));
        }
        boundary.sawMoveNumber();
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
            boundary.sawProse(depth == 0, location.line());
            if (word.startsWith("$")) {
                game.damage(new Problem(ProblemKind.BAD_ANNOTATION, location, word, fault), LEFT_OUT);
            } else {
                game.fail(new Problem(ProblemKind.LIMIT, location, word, fault));
            }
            return true;
        }
        TokenKind kind = WordLexer.kindOf(word, game.awaitsMove(), boundary.hasMove());
        if (kind == TokenKind.RESULT) {
            return scanResult(word, location);
        }
        int result = WordLexer.indexOfGluedResult(word);
        if (result < 0) {
            addWord(word, kind, location);
            return true;
        }
        String move = word.substring(0, result);
        addWord(move, WordLexer.kindOf(move, game.awaitsMove(), boundary.hasMove()), location);
        return scanResult(word.substring(result), location.plus(result));
    }

    private void addWord(String word, TokenKind kind, Location location) {
        if (kind == TokenKind.PROSE) {
            boundary.sawProse(depth == 0, location.line());
        } else if (kind.isPlayed()) {
            boundary.sawMoves(1, depth == 0, location.line());
        }
        game.add(kind, location, location.offset() + word.length(), word);
    }

    private boolean scanResult(String word, Location location) throws IOException {
        end = window.offset();
        if (depth > 0 && (window.skipBlanks() == ')' || window.peek() == '{')) {
            game.warn(new Problem(ProblemKind.BAD_VARIATION, location, word, "a result within a variation is ignored"));
            return true;
        }
        game.endWith(WordLexer.withoutFullStop(word));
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
        if (enPassant == null) {
            openVariation();
        } else {
            addWord(enPassant, TokenKind.EN_PASSANT, location);
        }
    }

    private void openVariation() {
        if (++depth == 1) {
            outermostVariation = window.location();
        } else if (depth == limits.depth() + 1L) {
            game.fail(Limits.passed(window.location(), "(", limits.tooDeep()));
        }
        game.add(TokenKind.OPEN, window.location(), window.offset() + 1, "(");
        window.skip(1);
    }

    private void closeVariation() {
        if (depth > 0) {
            depth--;
            game.add(TokenKind.CLOSE, window.location(), window.offset() + 1, ")");
        } else {
            game.damage(
                    new Problem(ProblemKind.BAD_VARIATION, window.location(), ")", "no variation is open"), LEFT_OUT);
        }
        window.skip(1);
    }
}
