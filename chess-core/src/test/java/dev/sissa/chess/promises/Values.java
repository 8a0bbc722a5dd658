package dev.sissa.chess.promises;

import dev.sissa.chess.Square;
import dev.sissa.chess.Variant;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Rulebook;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.pgn.PgnFile;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnLine;
import dev.sissa.chess.pgn.PgnPart;
import dev.sissa.chess.review.Review;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** At least one value of every public kind. */
public final class Values {
    private Values() {}

    public static List<Object> all() {
        List<Object> values = new ArrayList<>(FirstRelease.values().values());
        values.addAll(SecondRelease.values().values());
        values.addAll(ThirdRelease.values().values());
        values.addAll(FourthRelease.values().values());
        values.removeIf(value -> value instanceof Square || value instanceof Variant);
        Collections.addAll(values, longGame(), deepLine(), partOfAFile(), recordedLiveGame());
        values.add(((Review) ThirdRelease.values().get("review")).moves().get(0));
        return values;
    }

    private static LiveGame recordedLiveGame() {
        return PgnGame.parse("[TimeControl \"40/60+1:30d5\"] [Termination \"Normal\"] e4 {[%clk 0:00:59.5]} 1-0")
                .toLiveGame();
    }

    private static PgnPart partOfAFile() {
        try (PgnFile file = PgnFile.open(Path.of("pom.xml"))) {
            return file.split(1).get(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Game longGame() {
        return Game.start(Rulebook.classic()).play("Nf3 Nf6 Ng1 Ng8 ".repeat(2500));
    }

    static PgnLine deepLine() {
        return PgnGame.parse("1. e4 " + "(1. d4 ".repeat(1000) + ")".repeat(1000))
                .mainLine();
    }
}
