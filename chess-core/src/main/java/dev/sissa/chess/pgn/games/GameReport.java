package dev.sissa.chess.pgn.games;

import dev.sissa.chess.pgn.input.BadGame;
import dev.sissa.chess.pgn.input.GameTokens;
import dev.sissa.chess.pgn.input.Locator;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.input.ProblemKind;
import dev.sissa.chess.pgn.input.TokenKind;
import dev.sissa.chess.pgn.input.Warnings;

/** Words the errors and warnings about a game that is being played, and finds their places in its text. */
final class GameReport {
    private final GameTokens game;
    private final Locator locator;
    final Warnings warnings = new Warnings();

    GameReport(GameTokens game) {
        this.game = game;
        locator = new Locator(game.text(), game.start());
        warnings.addAll(game.warnings.toList());
    }

    Problem atToken(ProblemKind kind, int index, String explanation) {
        int start = game.movetext.start(index);
        String token = game.movetext.is(index, TokenKind.COMMENT)
                ? game.text().substring(start, start + 1)
                : game.movetext.text(index, game.text());
        return new Problem(kind, locator.locate(start), token, explanation);
    }

    void warn(ProblemKind kind, int index, String explanation) {
        if (!warnings.isFull()) {
            warnings.add(atToken(kind, index, explanation));
        }
    }

    BadGame error(ProblemKind kind, int index, String explanation) {
        return new BadGame(atToken(kind, index, explanation), null);
    }

    /** Throws the error at a token; or, with salvage, warns of it and of its consequence. */
    void damage(ProblemKind kind, int index, String explanation, String consequence) {
        if (!game.salvage) {
            throw error(kind, index, explanation);
        }
        warn(kind, index, explanation + "; " + consequence);
    }

    /** At the tag in a place, or at the start of the game if that place is -1. */
    Problem atTag(ProblemKind kind, int place, String quoted, String explanation) {
        return new Problem(kind, locator.locate(indexOfTag(place)), quoted, explanation);
    }

    int indexOfTag(int place) {
        return place < 0 ? 0 : game.text().lastIndexOf('[', game.tagValues.start(place) - 1);
    }
}
