package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Short ways to say what a reader makes of a text. */
final class Reading {
    static final PgnOptions SALVAGE = PgnOptions.defaults().withSalvage(true);

    private Reading() {}

    static PgnReader reader(String text) {
        return PgnReader.of(new StringReader(text));
    }

    static List<String> outline(String text) {
        return outline(reader(text));
    }

    /** Each game as its Event, main line and result; or as the number, line, column and token of its error. */
    static List<String> outline(PgnReader reader) {
        List<String> games = new ArrayList<>();
        reader.games(e -> games.add("#" + e.gameNumber() + " " + e.line() + ":" + e.column() + " " + e.token()))
                .forEach(game -> games.add(game.tags().get("Event") + "|" + game.mainLine() + "|" + game.result()));
        return games;
    }

    static PgnException error(String text) {
        return assertThrows(PgnException.class, () -> PgnGame.parse(text));
    }

    /** Each warning as its kind and its token. */
    static String warnings(PgnGame game) {
        return game.warnings().stream()
                .map(warning -> warning.kind() + " " + warning.token())
                .collect(Collectors.joining(", "));
    }

    static PgnNode firstNode(String text) {
        return PgnGame.parse(text).mainLine().nodes().get(0);
    }

    static String movetext(PgnGame game) {
        String pgn = game.toPgn();
        return pgn.substring(pgn.indexOf("\n\n") + 2, pgn.length() - 2);
    }
}
