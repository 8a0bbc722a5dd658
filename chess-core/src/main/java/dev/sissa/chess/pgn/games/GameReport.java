package dev.sissa.chess.pgn.games;

import dev.sissa.chess.pgn.input.GameTokens;
import dev.sissa.chess.pgn.input.Locator;
import dev.sissa.chess.pgn.input.Problem;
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
        game.warnings.toList().forEach(warnings::add);
    }

    Problem atToken(int index, String explanation) {
        String token = game.movetext.kind(index) == TokenKind.COMMENT
                ? game.text().substring(game.movetext.start(index), game.movetext.start(index) + 1)
                : game.movetext.text(index, game.text());
        return atToken(index, token, explanation);
    }

    Problem atToken(int index, String quoted, String explanation) {
        return new Problem(locator.locate(game.movetext.start(index)), quoted, explanation);
    }

    void warnAtToken(int index, String explanation) {
        if (!warnings.isFull()) {
            warnings.add(atToken(index, explanation));
        }
    }

    /** At the last tag of a name, or else at the start of the game. */
    Problem atTag(String name, String quoted, String explanation) {
        return atTag(game.tagNames.lastIndexOf(name), quoted, explanation);
    }

    Problem atTag(int index, String quoted, String explanation) {
        int bracket = index < 0 ? 0 : game.text().lastIndexOf('[', game.tagValues.start(index) - 1);
        return new Problem(locator.locate(bracket), quoted, explanation);
    }
}
