package dev.sissa.chess.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.pgn.Evaluation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EngineVariantsTest {
    private static final SearchLimit DEPTH = SearchLimit.depth(1);
    private static final String INTRODUCTION =
            "uci=option name UCI_Variant type combo default chess var 3check var antichess var chess var crazyhouse|uciok";

    @TempDir
    Path folder;

    @Test
    void switchesToTheVariantOfEachPositionAndBack() throws IOException {
        try (UciEngine engine = ScriptedEngine.start(folder, INTRODUCTION, "go=bestmove 0000")) {
            Game threeCheck = Game.startingFrom(Position.initial(Variant.THREE_CHECK));
            engine.search(threeCheck, DEPTH);
            engine.search(threeCheck.play("e4"), DEPTH);
            engine.setOption("UCI_Variant", "antichess");
            engine.search(Game.start(), DEPTH);
            String start = "position fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1";
            assertEquals(
                    List.of(
                            "setoption name UCI_Variant value 3check",
                            "ucinewgame",
                            start,
                            "go depth 1",
                            start + " moves e2e4",
                            "go depth 1",
                            "setoption name UCI_Variant value antichess",
                            "setoption name UCI_Variant value chess",
                            "ucinewgame",
                            "position startpos",
                            "go depth 1"),
                    ScriptedEngine.told(folder));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "CRAZYHOUSE, k7/8/8/8/8/8/8/K7[Np] w, N@f3, P@d5",
        "ANTICHESS, 8/P7/8/8/8/8/7p/8 w, a7a8k, h2h1k",
    })
    void readsDropsAndKingPromotions(Variant variant, String fen, String best, String reply) {
        String answer = "go=info score cp 5 pv %1$s %2$s|bestmove %1$s ponder %2$s".formatted(best, reply);
        try (UciEngine engine = ScriptedEngine.start(folder, INTRODUCTION, answer)) {
            SearchResult result = engine.search(Position.fromFen(variant, fen), DEPTH);
            assertEquals(Optional.of(Move.parse(best)), result.bestMove());
            assertEquals(Optional.of(Move.parse(reply)), result.ponderMove());
            assertEquals(
                    List.of(Move.parse(best), Move.parse(reply)),
                    result.lines().get(0).moves());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {INTRODUCTION, "uci=uciok"})
    void anEngineThatLacksTheVariantIsRefusedAndStaysUsable(String introduction) {
        try (UciEngine engine = ScriptedEngine.start(folder, introduction, "go=bestmove e2e4")) {
            assertEquals(
                    introduction.equals(INTRODUCTION)
                            ? Set.of(Variant.STANDARD, Variant.THREE_CHECK, Variant.ANTICHESS, Variant.CRAZYHOUSE)
                            : Set.of(Variant.STANDARD),
                    Stream.of(Variant.values()).filter(engine::supports).collect(Collectors.toSet()));
            EngineException refusal = assertThrows(
                    EngineException.class, () -> engine.search(Position.initial(Variant.KING_OF_THE_HILL), DEPTH));
            assertEquals(EngineException.Reason.UNSUPPORTED, refusal.reason());
            assertTrue(refusal.getMessage().contains("cannot play King of the Hill"), refusal.getMessage());
            assertTrue(engine.search(Game.start(), DEPTH).bestMove().isPresent());
        }
    }

    @Test
    void theEndOfAVariantIsScoredForItsWinner() {
        try (UciEngine engine = ScriptedEngine.start(folder, INTRODUCTION)) {
            assertEquals(
                    Optional.of(new Evaluation.Mate(0, Color.WHITE)),
                    engine.search(Position.fromFen(Variant.ANTICHESS, "8/8/8/8/8/8/7p/8 w"), DEPTH)
                            .score());
            assertEquals(
                    Optional.of(new Evaluation.Mate(0, Color.BLACK)),
                    engine.search(Position.fromFen(Variant.KING_OF_THE_HILL, "8/8/8/4k3/8/8/8/K7 w"), DEPTH)
                            .score());
            assertEquals(
                    Optional.of(new Evaluation.Centipawns(0)),
                    engine.search(Position.fromFen(Variant.RACING_KINGS, "k6K/8/8/8/8/8/8/8 w"), DEPTH)
                            .score());
        }
    }
}
