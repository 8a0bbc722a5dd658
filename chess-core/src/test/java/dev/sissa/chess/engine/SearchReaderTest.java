package dev.sissa.chess.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchReaderTest {
    /** The reports are info lines without that word, parted by commas. */
    private static SearchResult read(Position position, String reports, String bestMove) {
        SearchReader reader = new SearchReader(EnginePosition.of(position));
        List.of(reports.split(", ", -1)).forEach(report -> reader.info(Words.of("info " + report)));
        return reader.result(Words.of("bestmove " + bestMove)).orElseThrow();
    }

    private static String describe(SearchLine line) {
        return line.rank() + " " + line.score().map(Object::toString).orElse("?") + (line.isExact() ? " " : " bound ")
                + line.moves();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # A bound gives way to the last exact score of the same move.
            depth 15 score cp 122 pv e2e4 e7e5, depth 16 score cp 400 lowerbound pv e2e4 | e2e4 | +1.22 | 1 +1.22 [e2e4, e7e5]
            depth 1 score cp 5 pv e2e4, depth 2 score cp 9 pv e2e4, depth 3 score cp -90 upperbound pv e2e4 | e2e4 | +0.09 | 1 +0.09 [e2e4]
            depth 1 score cp 5 pv d2d4, depth 2 score cp 9 pv e2e4, depth 3 score cp 90 lowerbound pv d2d4 | d2d4 | +0.05 | 1 +0.05 [d2d4]
            depth 1 score cp 5 pv e2e4, depth 2 score cp 90 lowerbound pv d2d4 | d2d4 | +0.90 | 1 +0.90 bound [d2d4]
            depth 1 score cp 5 pv e2e4, depth 2 score cp 90 lowerbound pv d2d4 | e2e4 | +0.05 | 1 +0.05 [e2e4]
            depth 1 score cp 5 pv e2e4, depth 2 score mate 3 lowerbound | e2e4 | +0.05 | 1 +0.05 [e2e4]
            # A score is never joined to the moves of another report.
            depth 1 multipv 1 score cp 30 pv e2e4, depth 1 multipv 2 score cp 20 pv d2d4, depth 2 multipv 1 score cp 50 pv d2d4, depth 2 multipv 2 score cp -300 pv | d2d4 | +0.50 | 1 +0.50 [d2d4]; 2 +0.30 [e2e4]
            depth 2 multipv 1 score cp 50 pv d2d4, depth 1 multipv 2 score cp 20 pv d2d4 | d2d4 | +0.50 | 1 +0.50 [d2d4]
            depth 1 score cp 30 pv e2e4, depth 2 pv d2d4 | d2d4 | | 1 ? [d2d4]
            depth 1 score cp 30 pv e2e4, depth 1 score cp -300 | e2e4 | +0.30 | 1 +0.30 [e2e4]
            depth 1 pv e2e4, depth 2 score cp -300 | e2e4 | | 1 ? [e2e4]
            depth 1 pv e2e4, score cp -300 pv e2e5 | e2e4 | | 1 ? [e2e4]
            depth 1 pv e2e4, currmove a2a3 score cp -300 | e2e4 | | 1 ? [e2e4]
            # The two halves of one report are joined.
            depth 1 score cp 5, pv e2e4, depth 2 score cp 9, pv d2d4 | d2d4 | +0.09 | 1 +0.09 [d2d4]
            depth 1 pv e2e4, score cp 5, depth 2 pv d2d4, score cp 9 | d2d4 | +0.09 | 1 +0.09 [d2d4]
            depth 1 score cp 5, depth 2 score cp 9 | e2e4 | +0.09 | 1 +0.09 []
            # The score belongs to the move that is played.
            multipv 1 score cp 30 pv e2e4, multipv 2 score cp -20 pv a2a3 | a2a3 | -0.20 | 1 +0.30 [e2e4]; 2 -0.20 [a2a3]
            score cp 30 pv e2e4 | a2a3 | | 1 +0.30 [e2e4]
            score cp 30 pv e2e4 | 0000 | | 1 +0.30 [e2e4]
            multipv 2 score cp 30 | a2a3 | | ''
            # A position that has a move is not mate.
            score mate 0 pv e2e4 | e2e4 | | 1 ? [e2e4]
            """)
    void choosesTheScoreAndTheLines(String reports, String bestMove, String score, String lines) {
        SearchResult result = read(Position.initial(), reports, bestMove);
        assertEquals(Optional.ofNullable(score), result.score().map(Object::toString));
        assertEquals(
                lines, result.lines().stream().map(SearchReaderTest::describe).collect(Collectors.joining("; ")));
    }

    @Test
    void readsTheFiguresOfALine() {
        SearchLine line = read(
                        Game.start().play("e4").position(),
                        "hashfull 12 tbhits 3, depth 5 seldepth 9 score cp -30 wdl 20 880 100 nps 5000000000 pv e7e5",
                        "e7e5")
                .lines()
                .get(0);
        assertEquals(OptionalInt.of(9), line.selectiveDepth());
        assertEquals(OptionalInt.of(20), line.winPermille(Color.BLACK));
        assertEquals(OptionalInt.of(880), line.drawPermille());
        assertEquals(OptionalInt.of(100), line.winPermille(Color.WHITE));
        assertEquals(OptionalLong.of(5_000_000_000L), line.nodesPerSecond());
        assertEquals(OptionalLong.of(3), line.tablebaseHits());
        assertEquals(OptionalInt.of(12), line.hashPermille());
    }

    @Test
    void figuresThatAreMissingOrBrokenAreEmpty() {
        SearchLine line = read(Position.initial(), "score cp 1 wdl 1 2 nps -4 seldepth x pv e2e4", "e2e4")
                .lines()
                .get(0);
        assertEquals(OptionalInt.empty(), line.selectiveDepth());
        assertEquals(OptionalInt.empty(), line.winPermille(Color.WHITE));
        assertEquals(OptionalLong.empty(), line.nodesPerSecond());
    }
}
