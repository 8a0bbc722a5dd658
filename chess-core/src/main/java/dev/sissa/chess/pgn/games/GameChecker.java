package dev.sissa.chess.pgn.games;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.notation.Algebraic;
import dev.sissa.chess.notation.AmbiguousMoveException;
import dev.sissa.chess.pgn.input.BadGame;
import dev.sissa.chess.pgn.input.CommentText;
import dev.sissa.chess.pgn.input.GameTokens;
import dev.sissa.chess.pgn.input.Limits;
import dev.sissa.chess.pgn.input.PlainSan;
import dev.sissa.chess.pgn.input.Problem;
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
    private static final int FIVEFOLD = 5;

    private final GameTokens game;
    private final TokenList tokens;
    private final PlayingRules rules;
    private final GameReport report;
    private final TagSection tags;
    private final StartingPoint start;
    private final boolean english;
    private final Movetext.Builder movetext;
    private OpenLine line;

    private GameChecker(GameTokens game, PlayingRules rules) {
        this.game = game;
        this.tokens = game.movetext;
        this.rules = rules;
        report = new GameReport(game);
        tags = new TagSection(game, report);
        start = startingPoint();
        english = rules.notation().equals(Algebraic.standard());
        movetext = new Movetext.Builder(tokens.size(), game.mostComments());
        line = new OpenLine(new Replay(start.position()), null, movetext);
    }

    public static CheckedGame check(GameTokens game, PlayingRules rules) {
        game.requireSoundTags();
        return new GameChecker(game, rules).check();
    }

    private StartingPoint startingPoint() {
        if (!game.statesStart()) {
            return new StartingPoint(Position.initial(), tags.tags, List.of(), false);
        }
        String blamed = TagNames.VARIANT;
        try {
            VariantTag variant = VariantTag.parse(tags.tags.get(TagNames.VARIANT));
            blamed = TagNames.FEN;
            StartingPoint point = StartingPoint.of(tags.tags, variant);
            point.repairs().forEach(repair -> report.warnings.add(report.atTag(TagNames.FEN, "[FEN", repair)));
            return point;
        } catch (ChessException cause) {
            throw new BadGame(
                    report.atTag(blamed, tags.tags.getOrDefault(blamed, ""), String.valueOf(cause.getMessage())),
                    cause);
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
        Position end = line.replay.position();
        if (lacksItsMarker()
                && !line.isEmpty()
                && !resultOnBoard(checked.mainLine()).equals(tags.result)) {
            refuseAsCutShort();
        }
        checkResult(end, tags.result);
        return new CheckedGame(
                start.tags(),
                start.position(),
                checked,
                end,
                game.start(),
                beforeMoves,
                atMoves,
                report.warnings.drain());
    }

    /** Returns the index of the next token to play. */
    private int acceptOrSalvage(int index) {
        try {
            if (index != tags.forfeitToken) {
                accept(index);
            }
            return index + 1;
        } catch (BadGame bad) {
            if (!rules.salvage() && index == tokens.size() - 1 && lacksItsMarker()) {
                throw new BadGame(bad.problem.and(CUT_SHORT), (ChessException) bad.getCause());
            }
            if (!rules.salvage() || bad.problem.explanation().equals(Limits.TOO_LONG)) {
                throw bad;
            }
            TokenKind kind = tokens.kind(index);
            boolean endsLine = kind.isPlayed() || kind == TokenKind.LETTER_SYMBOL;
            // A warning is shown to the player, so it leaves out the FEN that the cause's message has.
            Problem problem = bad.getCause() instanceof ChessException cause
                    ? report.atToken(index, cause.explanation())
                    : bad.problem;
            report.warnings.add(problem.and(endsLine ? "the rest of its line is left out" : "it is left out"));
            return endsLine ? endOfLine(index) : kind == TokenKind.OPEN ? endOfLine(index) + 1 : index + 1;
        }
    }

    /** The index of the parenthesis that closes the line after a token, or the number of tokens. */
    private int endOfLine(int index) {
        int end = index + 1;
        for (int depth = 0; end < tokens.size() && (depth > 0 || tokens.kind(end) != TokenKind.CLOSE); end++) {
            depth += tokens.kind(end) == TokenKind.OPEN ? 1 : tokens.kind(end) == TokenKind.CLOSE ? -1 : 0;
        }
        return end;
    }

    private void accept(int index) {
        switch (tokens.kind(index)) {
            case COMMENT -> addComment(index);
            case OPEN -> openVariation(index);
            case CLOSE -> closeVariation(index);
            case NAG -> line.addNag(WordLexer.nag(text(index)));
            case SYMBOLS -> acceptWord(index, WordLexer.splitFully(text(index)));
            case MOVE -> acceptWord(index, splitMove(text(index)));
            default -> acceptWord(index, WordLexer.split(text(index)));
        }
    }

    /** Letters at the end of a word are symbols only if it is no move with them, and is one without them. */
    private Annotations.Split splitMove(String text) {
        Annotations.Split whole = WordLexer.split(text);
        if (WordLexer.splitLetters(whole) != null) {
            for (Annotations.Split word = whole; word != null; word = WordLexer.splitLetters(word)) {
                if (isMove(word.move())) {
                    return word;
                }
            }
        }
        return whole;
    }

    private void acceptWord(int index, Annotations.Split word) {
        TokenKind kind = tokens.kind(index);
        if (kind.isPlayed()) {
            play(index, word.move());
        } else if (kind == TokenKind.EN_PASSANT && !line.endsWithEnPassant()) {
            throw error(index, "the move before is no en passant capture");
        } else if (kind == TokenKind.LETTER_SYMBOL) {
            requireNoPiece(index, word.move());
            line.addNag(Annotations.nagOf(word.move()));
        }
        word.nags().forEach(line::addNag);
    }

    private void play(int index, String written) {
        if (line.isMisnumbered(tokens.numbering(index)) && line.warnsOfNumbering()) {
            String sides = line.replay.isBlackToMove() ? "White, but Black" : "Black, but White";
            report.warnAtToken(index, "the move number names " + sides + " is to move, and the move is read so");
        }
        try {
            if (tokens.kind(index) == TokenKind.NULL_MOVE) {
                Position position = line.replay.position();
                line.play(
                        Movetext.NULL_MOVE,
                        position.passTurn()
                                .orElseThrow(() -> rules.refusedNullMove().apply(position)));
            } else if (!english || !line.tryPlain(PlainSan.of(written))) {
                Move move = rules.notation().parse(line.replay.position(), written);
                line.play(move.toShort(), line.replay.position().apply(move));
            }
        } catch (ChessException cause) {
            boolean followsFromRepair = start.lostCastling()
                    && cause instanceof IllegalMoveException illegal
                    && illegal.reason() == IllegalReason.NO_CASTLING_RIGHT;
            String advice = followsFromRepair
                    ? "; a castling right of the FEN tag was dropped as stale. If this is Chess960, say so in a Variant tag"
                    : "";
            throw new BadGame(report.atToken(index, cause.getMessage() + advice), cause);
        }
    }

    /** {@code N f6} may be a novelty and a pawn's move, or a knight's move with a stray space. */
    private void requireNoPiece(int index, String symbol) {
        int next = index + 1;
        if (next < tokens.size() && (tokens.kind(next).isPlayed() && tokens.numbering(next) == TokenList.UNNUMBERED)) {
            String joined = symbol + WordLexer.split(text(next)).move();
            if (isMove(joined)) {
                throw error(
                        index, "this may be an annotation, or part of the move " + joined + "; remove it or the space");
            }
        }
    }

    private boolean isMove(String text) {
        try {
            return line.replay.position().isLegal(rules.notation().parse(line.replay.position(), text));
        } catch (ChessException noOneMove) {
            return noOneMove instanceof AmbiguousMoveException;
        }
    }

    private void addComment(int index) {
        int opener = tokens.start(index);
        int end = opener + tokens.length(index);
        if (end - opener > Limits.TEXT
                && CommentText.collapse(game.text(), opener + 1, end, rules.keepParagraphs())
                                .length()
                        > Limits.TEXT) {
            throw error(index, Limits.TOO_LONG);
        }
        movetext.addComment(opener, end);
    }

    private void openVariation(int index) {
        if (line.isEmpty()) {
            throw error(index, "a variation replaces the move before it, and there is none");
        }
        line = new OpenLine(new Replay(line.replay.beforeLastMove()), line, movetext);
        movetext.add(Movetext.OPEN);
    }

    private void closeVariation(int index) {
        warnOfLostNags(index);
        line = Objects.requireNonNull(line.outer);
        movetext.add(Movetext.CLOSE);
    }

    private void warnOfLostNags(int index) {
        if (line.hasNagsWithoutMove()) {
            report.warnAtToken(index, "a NAG in a line without moves is ignored");
        }
    }

    /** The standard has no marker for a forfeit, so none is missed. */
    private boolean lacksItsMarker() {
        return game.resultMarker() == null
                && !tags.result.equals(Results.UNKNOWN)
                && Results.forfeitSpelling(tags.result) == null;
    }

    /** A draw that must be claimed does not count, since the players may have gone on. */
    private String resultOnBoard(short[] mainLine) {
        Position end = line.replay.position();
        Position position = start.position();
        int occurrences = position.isSamePosition(end) ? 1 : 0;
        for (short move : mainLine) {
            position = Movetext.apply(move, position);
            occurrences += position.isSamePosition(end) ? 1 : 0;
        }
        return occurrences >= FIVEFOLD ? Results.DRAW : Game.startingFrom(end).result();
    }

    private void refuseAsCutShort() {
        Problem problem = report.atToken(
                tokens.size() - 1,
                CUT_SHORT + ": its Result tag says " + tags.result + ", which the board does not show");
        if (!rules.salvage()) {
            throw new BadGame(problem, null);
        }
        report.warnings.add(problem.and("the moves so far are kept"));
    }

    private void checkResult(Position end, String result) {
        BoardEnding ending = result.equals(Results.UNKNOWN) ? null : BoardEnding.of(end);
        if (ending != null && !ending.result().equals(result)) {
            report.warnings.add(
                    report.atTag(TagNames.RESULT, result, ending.description() + ", which contradicts the result"));
        }
    }

    private String text(int index) {
        return tokens.text(index, game.text());
    }

    private BadGame error(int index, String explanation) {
        return new BadGame(report.atToken(index, explanation), null);
    }
}
