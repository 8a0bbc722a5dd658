package dev.sissa.chess.pgn.games;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.internal.DrawCounts;
import dev.sissa.chess.notation.Algebraic;
import dev.sissa.chess.notation.AmbiguousMoveException;
import dev.sissa.chess.notation.algebraic.PlainSan;
import dev.sissa.chess.pgn.games.LookAhead.Verdict;
import dev.sissa.chess.pgn.input.BadGame;
import dev.sissa.chess.pgn.input.CommentLexer;
import dev.sissa.chess.pgn.input.CommentText;
import dev.sissa.chess.pgn.input.GameTokens;
import dev.sissa.chess.pgn.input.Limits;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.input.ProblemKind;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.pgn.input.TokenKind;
import dev.sissa.chess.pgn.input.TokenList;
import dev.sissa.chess.pgn.input.WordLexer;
import dev.sissa.chess.text.Annotations;
import dev.sissa.chess.text.Results;
import java.util.List;
import java.util.Objects;

/** Checks a game by playing its tokens on a board. */
public final class GameChecker {
    private static final String CUT_SHORT = "the game has no result marker, and looks cut short";
    private static final String END_IN_DOUBT = "the braces do not show where the comment ends";

    private final GameTokens game;
    private final TokenList tokens;
    private final PlayingRules rules;
    private final GameReport report;
    private final TagSection tags;
    private final StartingPoint start;
    private final boolean english;
    private final Movetext.Builder movetext;
    private OpenLine line;
    private boolean mainLineIsCut;

    private GameChecker(GameTokens game, PlayingRules rules) {
        this.game = game;
        this.tokens = game.movetext;
        this.rules = rules;
        report = new GameReport(game);
        tags = new TagSection(game, report);
        start = startingPoint();
        english = rules.notation().equals(Algebraic.standard());
        movetext = new Movetext.Builder(game.moves() + game.mostComments(), game.mostComments());
        line = new OpenLine(start.position(), null, movetext);
    }

    public static CheckedGame check(GameTokens game, PlayingRules rules) {
        game.requireSoundTags();
        return new GameChecker(game, rules).check();
    }

    private StartingPoint startingPoint() {
        if (!game.statesStart) {
            return new StartingPoint(Position.initial(), tags.tags, List.of(), false);
        }
        String blamed = TagNames.VARIANT;
        try {
            VariantTag variant = VariantTag.parse(tags.tags.get(TagNames.VARIANT));
            blamed = TagNames.FEN;
            StartingPoint point = StartingPoint.of(tags.tags, variant);
            for (Problem repair : point.repairs()) {
                report.warnings.add(tags.atTag(repair.kind(), TagNames.FEN, "[FEN", repair.explanation()));
            }
            return point;
        } catch (ChessException cause) {
            ProblemKind kind = blamed.equals(TagNames.FEN) ? ProblemKind.BAD_FEN : ProblemKind.UNKNOWN_VARIANT;
            String value = tags.tags.getOrDefault(blamed, "");
            throw new BadGame(tags.atTag(kind, blamed, value, String.valueOf(cause.getMessage())), cause);
        }
    }

    private CheckedGame check() {
        List<Problem> beforeMoves = report.warnings.drain();
        int next = 0;
        while (next < tokens.size()) {
            next = english ? line.acceptPlainTokens(tokens, next) : next;
            next = next < tokens.size() ? acceptOrSalvage(next) : next;
        }
        // A fault that the lexer met is thrown only now, so that an illegal move before it is reported first.
        game.requireSound();
        List<Problem> atMoves = report.warnings.drain();
        while (line.outer != null) {
            closeVariation(tokens.size() - 1);
        }
        warnOfLostNags(tokens.size() - 1);
        Movetext checked = movetext.build(game.text(), rules.keepParagraphs());
        Position end = line.position();
        if (lacksItsMarker()
                && (line.size() > 0 || line.numbering.hasBegun())
                && !resultOnBoard(checked.mainLine(), end).equals(tags.result)) {
            int last = tokens.size() - (tokens.size() > 1 && tokens.is(tokens.size() - 1, TokenKind.NUMBER) ? 2 : 1);
            String problem = CUT_SHORT + ": its Result tag says " + tags.result + ", which the board does not show";
            report.damage(ProblemKind.CUT_SHORT, last, problem, "the moves so far are kept");
        } else if (!mainLineIsCut) {
            tags.checkPlyCount(line.size());
        }
        return new CheckedGame(
                start.tags(),
                start.position(),
                checked,
                end,
                game.start(),
                report.indexOfTag(tags.resultPlace),
                beforeMoves,
                atMoves,
                report.warnings.drain());
    }

    /** The result that the board shows. A draw that must be claimed does not count, since the players may have gone on. */
    private String resultOnBoard(short[] mainLine, Position end) {
        Position position = start.position();
        int occurrences = position.isSamePosition(end) ? 1 : 0;
        for (short move : mainLine) {
            position = Movetext.apply(move, position);
            occurrences += position.isSamePosition(end) ? 1 : 0;
        }
        return occurrences >= DrawCounts.FIVEFOLD
                ? Results.DRAW
                : Game.startingFrom(end).result();
    }

    /** Returns the index of the next token to play. */
    private int acceptOrSalvage(int index) {
        try {
            if (tokens.is(index, TokenKind.DOUBTFUL_END)) {
                return settleEndOfComment(index);
            }
            if (index != tags.forfeitToken) {
                accept(index);
            }
            return index + 1;
        } catch (BadGame bad) {
            if (!game.salvage && index == tokens.size() - 1 && lacksItsMarker()) {
                Problem last = bad.problem;
                Problem cut = new Problem(ProblemKind.CUT_SHORT, last.location(), last.token(), last.explanation());
                throw new BadGame(cut.and(CUT_SHORT), (ChessException) bad.getCause());
            }
            if (!game.salvage || bad.problem.kind() == ProblemKind.LIMIT) {
                throw bad;
            }
            return leaveOut(index, bad);
        }
    }

    private int leaveOut(int index, BadGame bad) {
        TokenKind kind = tokens.kind(index);
        boolean endsLine = kind.isPlayed() || kind == TokenKind.LETTER_SYMBOL || kind == TokenKind.DOUBTFUL_END;
        mainLineIsCut |= endsLine && line.outer == null;
        // A warning is shown to the player, so it leaves out the FEN that the cause's message has.
        String problem =
                bad.getCause() instanceof ChessException cause ? cause.explanation() : bad.problem.explanation();
        report.warn(
                bad.problem.kind(),
                index,
                problem + (endsLine ? "; the rest of its line is left out" : "; it is left out"));
        return endsLine ? endOfLine(index) : kind == TokenKind.OPEN ? endOfLine(index) + 1 : index + 1;
    }

    /** The index of the parenthesis that closes the line after a token, or the number of tokens. */
    private int endOfLine(int index) {
        int end = index;
        do {
            end = tokens.nextInLine(end, tokens.size());
        } while (end < tokens.size() && !tokens.is(end, TokenKind.CLOSE));
        return end;
    }

    private LookAhead lookAhead(int index) {
        int limit = tags.forfeitToken < 0 ? tokens.size() : tags.forfeitToken;
        return new LookAhead(tokens, game.text(), line.numbering, index, limit);
    }

    /**
     * Lets the move numbers decide whether a comment has swallowed moves, or whether the words up to a stray brace are
     * moves or more of the comment. Returns the index of the next token to play.
     */
    private int settleEndOfComment(int index) {
        LookAhead ahead = lookAhead(index);
        int stray = ahead.strayBrace();
        Verdict asMoves = ahead.numbersFit(index, stray);
        if (stray < 0) {
            // No brace is spare, so the doubt comes from an opening brace within the comment.
            boolean hidesMoves = ahead.skipsPlies()
                    || (asMoves != Verdict.CONFIRMED
                            && CommentLexer.seemsToHoldMoves(text(index - 1).substring(1)));
            if (hidesMoves) {
                throw report.error(ProblemKind.UNBALANCED_BRACE, index, END_IN_DOUBT);
            }
            return index + 1;
        }
        if (asMoves == Verdict.CONFIRMED || (asMoves == Verdict.UNDECIDED && !ahead.hasMoveBefore(stray))) {
            return index + 1;
        }
        Verdict asComment = ahead.numbersFit(stray, stray);
        if (asComment == Verdict.REFUTED || asComment == asMoves) {
            throw report.error(ProblemKind.UNBALANCED_BRACE, index, END_IN_DOUBT);
        }
        report.warn(ProblemKind.UNBALANCED_BRACE, index, CommentLexer.GOES_ON);
        movetext.extendComment(tokens.start(stray));
        return stray + 1;
    }

    private void accept(int index) {
        switch (tokens.kind(index)) {
            case PLAIN_MOVE -> acceptPlainMove(index);
            case NUMBER -> acceptNumber(index);
            case COMMENT -> addComment(index);
            case STRAY_BRACE -> throw report.error(ProblemKind.UNBALANCED_BRACE, index, CommentLexer.NONE_IS_OPEN);
            case OPEN -> openVariation(index);
            case CLOSE -> closeVariation(index);
            case NAG -> line.addNag(WordLexer.nag(text(index)));
            case SYMBOLS -> acceptWord(index, WordLexer.splitFully(text(index)));
            case MOVE -> acceptWord(index, MoveReading.split(rules.notation(), line.position(), text(index)));
            default -> acceptWord(index, WordLexer.split(text(index)));
        }
    }

    private void acceptNumber(int index) {
        int move = index + 1;
        while (move < tokens.size() && tokens.kind(move).isAnnotation()) {
            move++;
        }
        boolean hasMove = move < tokens.size() && tokens.kind(move).isPlayed();
        if (!hasMove && move < tokens.size() && !tokens.is(move, TokenKind.CLOSE)) {
            return; // A variation or another number comes before the move.
        }
        Numbering numbering = line.numbering;
        // A score may end with the number of the next move, even if Black has not replied.
        int ply = tokens.ply(index) - (!hasMove && line.numbering.isBlacksTurn() ? 1 : 0);
        if (numbering.jumpTo(ply) > 0 && !(hasMove && ply == numbering.nextPly() + 1 && suitsOnlyTheMover(move))) {
            reportJump(index, numbering.skipsMoves(ply));
        } else if (hasMove && numbering.isFirstForWrongSide(ply)) {
            String sides = line.numbering.isBlacksTurn() ? "White, but Black" : "Black, but White";
            String problem = "the move number names " + sides + " is to move, and the move is read so";
            report.warn(ProblemKind.WRONG_MOVE_NUMBER, move, problem);
        }
        numbering.follow(ply);
    }

    /** Whether only the side to move can play a word, so that a number for the other side is a slip and hides no gap. */
    private boolean suitsOnlyTheMover(int index) {
        Position position = line.position();
        return isMove(position, text(index))
                && position.passTurn()
                        .filter(passed -> isMove(passed, text(index)))
                        .isEmpty();
    }

    private boolean isMove(Position position, String word) {
        return !MoveReading.ofWord(rules.notation(), position, word).moves().isEmpty();
    }

    private void reportJump(int index, boolean skipsMoves) {
        String expected = "move " + (line.numbering.nextPly() >> 1) + " should come here";
        String kept = "the moves are read as they stand";
        if (!skipsMoves) {
            report.warn(
                    ProblemKind.WRONG_MOVE_NUMBER, index, expected + ", unless an earlier number is too low; " + kept);
        } else if (line.outer == null) {
            report.damage(ProblemKind.MISSING_MOVES, index, "moves are missing: " + expected, kept);
        } else {
            report.warn(ProblemKind.MISSING_MOVES, index, "moves are missing: " + expected + "; " + kept);
        }
    }

    private void acceptWord(int index, Annotations.Split word) {
        TokenKind kind = tokens.kind(index);
        if (kind.isPlayed()) {
            play(index, word.move());
        } else if (kind == TokenKind.EN_PASSANT && !line.endsWithEnPassant()) {
            throw report.error(ProblemKind.BAD_ANNOTATION, index, "the move before is no en passant capture");
        } else if (kind == TokenKind.LETTER_SYMBOL) {
            requireNoPiece(index, word.move());
            line.addNag(Annotations.nagOf(word.move()));
        }
        if (text(index).indexOf('#') >= 0) {
            confirmMate(index);
        }
        word.nags().forEach(line::addNag);
    }

    private void acceptPlainMove(int index) {
        int plain = tokens.plainMove(index);
        if (english && plain >>> PlainSan.NAG_SHIFT == PlainSan.MATE && line.tryPlain(PlainSan.withoutSuffix(plain))) {
            confirmMate(index);
        } else {
            acceptWord(index, WordLexer.split(text(index)));
        }
    }

    private void confirmMate(int index) {
        Position position = line.position();
        if (!position.isVariantEnd() && !position.isCheckmate()) {
            report.warn(ProblemKind.FALSE_MATE, index, "the move is marked as mate, but is none");
        }
    }

    private void play(int index, String written) {
        if (tokens.is(index, TokenKind.NULL_MOVE)) {
            Position position = line.position();
            Position passed = position.passTurn()
                    .orElseThrow(() -> refused(index, rules.refusedNullMove().apply(position)));
            line.play(Movetext.NULL_MOVE, passed);
        } else if (!english || !line.tryPlain(PlainSan.of(written))) {
            Position position = line.position();
            MoveReading reading = MoveReading.of(rules.notation(), position, written);
            Move move = reading.moves().size() == 1 ? reading.moves().get(0) : repair(index, reading);
            if (reading.falseCapture()) {
                report.warn(
                        ProblemKind.FALSE_CAPTURE, index, "the move captures nothing, and is read without the sign");
            }
            line.play(move.toShort(), position.apply(move));
        }
    }

    /** The move of a word that fits none or several, if salvage can tell it. */
    private Move repair(int index, MoveReading reading) {
        Position position = line.position();
        Move move = game.salvage && !reading.moves().isEmpty()
                ? lookAhead(index).choose(reading.moves(), position, rules.notation())
                : null;
        if (move == null) {
            throw reading.refusal() != null
                    ? refused(index, reading.refusal())
                    : report.error(
                            ProblemKind.AMBIGUOUS_MOVE, index, "the move is ambiguous: it fits " + reading.moves());
        }
        String repair =
                "it is read as " + rules.notation().format(position, move) + ", since only that lets the game go on";
        report.warn(ProblemKind.AMBIGUOUS_MOVE, index, "the move is ambiguous; " + repair);
        return move;
    }

    private BadGame refused(int index, ChessException cause) {
        ProblemKind kind = cause instanceof NotationException
                ? ProblemKind.UNREADABLE_MOVE
                : cause instanceof AmbiguousMoveException ? ProblemKind.AMBIGUOUS_MOVE : ProblemKind.ILLEGAL_MOVE;
        Problem problem = report.atToken(kind, index, String.valueOf(cause.getMessage()));
        boolean followsFromRepair = start.lostCastling()
                && cause instanceof IllegalMoveException illegal
                && illegal.reason() == IllegalReason.NO_CASTLING_RIGHT;
        String advice =
                "a castling right of the FEN tag was dropped as stale. If this is Chess960, say so in a Variant tag";
        return new BadGame(followsFromRepair ? problem.advising(advice) : problem, cause);
    }

    /** {@code N f6} may be a novelty and a pawn's move, or a knight's move with a stray space. */
    private void requireNoPiece(int index, String symbol) {
        if (index + 1 < tokens.size() && tokens.kind(index + 1).isPlayed()) {
            String joined = symbol + WordLexer.split(text(index + 1)).move();
            if (isMove(line.position(), joined)) {
                String problem =
                        "this may be an annotation, or part of the move " + joined + "; remove it or the space";
                throw report.error(ProblemKind.AMBIGUOUS_MOVE, index, problem);
            }
        }
    }

    private void addComment(int index) {
        int opener = tokens.start(index);
        int end = opener + tokens.length(index);
        if (end - opener > Limits.TEXT
                && CommentText.collapse(game.text(), opener + 1, end, rules.keepParagraphs())
                                .length()
                        > Limits.TEXT) {
            throw report.error(ProblemKind.LIMIT, index, Limits.TOO_LONG);
        }
        movetext.addComment(opener, end);
    }

    private void openVariation(int index) {
        if (line.size() == 0) {
            throw report.error(
                    ProblemKind.BAD_VARIATION, index, "a variation replaces the move before it, and there is none");
        }
        line = new OpenLine(line.beforeLastMove(), line, movetext);
        movetext.add(Movetext.OPEN);
    }

    private void closeVariation(int index) {
        warnOfLostNags(index);
        line = Objects.requireNonNull(line.outer);
        movetext.add(Movetext.CLOSE);
    }

    private void warnOfLostNags(int index) {
        if (line.hasNagsWithoutMove()) {
            report.warn(ProblemKind.BAD_ANNOTATION, index, "a NAG in a line without moves is ignored");
        }
    }

    /** Whether the Result tag says that the game is over, but no marker ends its moves. The standard has none for a forfeit. */
    private boolean lacksItsMarker() {
        return game.resultMarker == null
                && !tags.result.equals(Results.UNKNOWN)
                && Results.forfeitSpelling(tags.result) == null;
    }

    private String text(int index) {
        return tokens.text(index, game.text());
    }
}
