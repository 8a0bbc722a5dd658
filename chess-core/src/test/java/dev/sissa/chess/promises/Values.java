package dev.sissa.chess.promises;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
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
import java.util.Map;

/** At least one value of every public kind. */
public final class Values {
    private Values() {}

    public static List<Object> all() {
        List<Object> values = new ArrayList<>(FirstRelease.values().values());
        values.addAll(SecondRelease.values().values());
        values.removeIf(Map.Entry.class::isInstance); // The entry of a book is now a pair of the JDK's.
        Collections.addAll(values, longGame(), deepLine(), partOfAFile(), recordedLiveGame());
        Collections.addAll(values, new Outcome.DoubleForfeit(), new Outcome.NoResult());
        Position crazyhouse = Position.fromFen(Variant.CRAZYHOUSE, "1n2k3/P7/8/8/8/8/8/4K2R~[Np] w K");
        Position threeCheck = Position.fromFen(Variant.THREE_CHECK, "4k3/8/8/8/8/8/8/4K2R w K - 1+2");
        Collections.addAll(values, threeCheck, threeCheck.repetitionKey(), crazyhouse.toSetup(), Move.parse("N@f3"));
        values.addAll(crazyhouse.changes(Move.parse("a7b8q")));
        Review review = Review.of(PgnGame.parse("1. f3 {[%eval -0.6] [%emt 0:00:02]} *"));
        Collections.addAll(values, review, review.moves().get(0));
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

    private static Game longGame() {
        return Game.start(Rulebook.classic()).play("Nf3 Nf6 Ng1 Ng8 ".repeat(2500));
    }

    static PgnLine deepLine() {
        return PgnGame.parse("1. e4 " + "(1. d4 ".repeat(1000) + ")".repeat(1000))
                .mainLine();
    }
}
