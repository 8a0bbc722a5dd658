package dev.sissa.chess.fuzz;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.engine.EngineValues;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.pgn.PgnGame;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A reader to fuzz: the check of one input, and good inputs from which the fuzzer starts. */
enum Target {
    FEN(
            RoundTrips::fen,
            text(
                    "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1",
                    "rk2r2r/8/8/2pP4/8/8/8/1R1K1R1R w FBea c6 12 40",
                    "\uFEFF 4k3/8/8/8/8/8/8/R3K2R W QK –")),
    SAN(
            RoundTrips::algebraic,
            text(
                    "r3k2r/1P6/8/3pP3/8/1N3N2/8/R3K2R w KQkq d6;1. exd6 e.p. 0-0 2. b8=Q Raxb8 3. Nbd4!? Rb1+ 1/2-1/2",
                    "1k6/8/8/8/Q6Q/8/6p1/RK5Q w A;O-O-O g2-g1(N) ♕h4e4",
                    "4k3/8/8/8/8/8/8/R3K1N1 w Q;Крe2",
                    "4k3/8/8/8/8/8/8/R3K1N1 w Q;e1c1")),
    VARIANT_FEN(
            RoundTrips::variantFen,
            text(
                    "1 r3k2r/1P6/8/3pP3/8/8/8/R2Q~K2R[QNPpp] w KQkq d6 0 9",
                    "1 4k3/8/8/8/8/8/8/4K3/Rb b",
                    "2 8/8/8/3pP3/8/8/3k4/R3K2R w KQ d6",
                    "3 k6k/1P6/8/8/2pP4/8/8/8 b - d3",
                    "4 r3k2r/1P6/8/8/1p6/8/8/P1P5 w kq -",
                    "5 K7/7k/8/8/8/8/1rbnNBR1/8 b",
                    "6 8/8/4k3/8/8/3K4/8/R7 w",
                    "7 4k3/8/8/8/8/8/8/R3K3 w Q - 1+2 5 9",
                    "7 4k3/8/8/8/8/8/8/R3K3 w Q - 5 9 +2+0")),
    VARIANT_SAN(
            RoundTrips::variantAlgebraic,
            text(
                    "1 r3k3/1P6/8/8/8/8/8/4K3[NPn] w q;1. bxa8=Q+ N@d8 2. @d5 Ke7 3. ♘@f5+",
                    "1 4k3/8/8/8/8/8/8/4K3[N] w;N@f3",
                    "2 4k3/4p3/8/8/8/8/8/R3K2R w KQ;O-O Kd8 Rae1 Ke8 Rxe7#",
                    "3 8/P7/2K5/8/8/8/8/7r w;a8=K Rh7 Kab7 Rxb7 Kxb7#",
                    "4 4k3/8/8/8/8/8/8/P7 w;a3 Kd7 a4",
                    "5 8/K6k/8/8/8/8/8/1N3N2 w;Nbd2 Kg7 Ka8 Kg8",
                    "6 4k3/8/8/8/8/4K3/8/8 w;Ke4#",
                    "7 4k3/8/8/8/8/8/8/R3K3 w - - 2+3;Ra8+ Ke7 Ra7#")),
    DESCRIPTIVE(
            RoundTrips::descriptive,
            text(
                    "r3k2r/1P6/8/3pP3/8/1N3N2/8/R3K2R w KQkq d6;1. PxP e.p. Castles KR 2. P-N8(Q) QRxQ 3. KKt-Q4 1-0",
                    "6k1/5ppp/8/R7/8/2b5/1P1P4/R3K3 w Q;QPxB P-KR3 R(5)-R8 ch K-R2 R/1-R7",
                    "6k1/5ppp/8/8/8/8/8/R3K3 w Q;R-R8 mate")),
    EPD(
            RoundTrips::epd,
            text(
                    "6k1/5ppp/8/8/8/8/8/R3K3 w Q - bm Ra8#; am O-O-O Kd2; id \"a \\\"b\\\"; c\"; hmvc 3; fmvn 9;",
                    "4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 2 ;D1 17 ;pv exd6 Kd7 O-O ;words \"\" x ;noop",
                    "4k3/8/8/8/8/8/8/Q~3K3[Pn] w - - bm @d5; variant crazyhouse;",
                    "4k3/8/8/8/8/8/8/R3K3 w - - 1+2 0 7 bm #1; variant threeCheck;")),
    PGN(RoundTrips::pgn, text("""
                    [Event "A \\"b\\" \\\\ é"]
                    [Result "0-1"]

                    {Start [%csl Ga4]} 1. f3 {[%clk 0:03:00.5] [%eval -0.6,20]} e5 $1 2. g4?? (2. e4 (2. -- Nc6) ; rest
                    2... Bc5 {[%cal Re2e4] [%emt 0:00:02] [%eval #-3]}) Qh4# 0-1

                    % escaped
                    1.d4 d5 +- *
                    """, """
                    [Variant "Chess960"]
                    [SetUp "1"]
                    [FEN "rk5r/6P1/8/3pP3/8/8/8/RK5R w KQkq d6 0 7"]

                    7. exd6 e.p. O-O-O 8. gxh8=N Rxh8 9. 0-0 1/2-1/2
                    """, """
                    [Variant "Crazyhouse"]

                    1. e4 d5 2. exd5 Qxd5 3. @e4 (3. P@c4 -- 4. cxd5) P@f3 *

                    [Variant "Antichess"]
                    [FEN "8/P7/8/8/8/8/8/7r w - - 0 1"]

                    1. a8=K Rh7 2. Kb7 Rxb7# 1-0
                    """)),
    PGN_BY_NUMBER(
            WrittenFiles::pgnByNumber,
            text("\uFEFF[White \"é\"]\r\n\r\n1. e4 {a} 1-0 {b}\n% c\n[Event \"d\"] 1. d4 ; e\n* 1. c4 *")),
    BOOK(WrittenFiles::book, hex("0000000000000000 0107 0002 00000000  0000000000000000 4c79 0000 00000000")),
    PACKED_POSITION(
            RoundTrips::packedPosition,
            withVariants(
                    game -> game.position().toBytes(),
                    hex(
                            "01 ffff00000000ffff c124521c0000000066666666c78ab87c 00 00 01",
                            "01 1000001800000010 5d0b 00 00 8001",
                            "01 03000000000000a8 5c3bc0 00 7f ac02"))),
    PACKED_MOVE(RoundTrips::packedMove, hex("070c", "318f", "5e30", "6541")),
    PACKED_GAME(
            RoundTrips::packedGame,
            withVariants(
                    Game::toBytes,
                    hex(
                            "01 00 00 14 08 01 05 03 06 02 00 00",
                            "01 08 00 04 04 00 03",
                            "01 36 01 0a 0b 03 0c 0f 0110000018000000105d0b00008001 04 00 0c",
                            "02 c8 00 14 08 00 00"))),
    PACKED_LIVE_GAME(RoundTrips::packedLiveGame, liveGames()),
    TAG_VALUE(
            RoundTrips::tagValue,
            text("40/5400+30:1800d5 vs 1/86400", "*60.5", "2024.??.09", "Mar 9th, 2024", "25/12/1999")),
    ENGINE_LINE(
            EngineValues::readsLine,
            text(
                    "info depth 3 multipv 2 score mate -2 upperbound nodes 9 time 1 pv e5d6 e8g8 string x",
                    "bestmove e1h1 ponder a8a1",
                    "option name A b type combo default x var x var y z",
                    "option name N type spin default 1 min 0 max 9")),
    SYZYGY(changes -> DamagedTables.probe(changes), hex("0000 71", "8000 d7 0001 e8"));

    @SuppressWarnings("ImmutableEnumChecker") // a static method
    private final Predicate<byte[]> roundTrip;

    @SuppressWarnings("ImmutableEnumChecker") // never changed
    private final List<byte[]> seeds;

    Target(Predicate<byte[]> roundTrip, List<byte[]> seeds) {
        this.roundTrip = roundTrip;
        this.seeds = seeds;
    }

    /** Tells whether the reader accepts an input, and throws if the input shows a fault. */
    boolean check(byte[] input) {
        return roundTrip.test(input);
    }

    List<byte[]> seeds() {
        return seeds;
    }

    private static List<byte[]> text(String... seeds) {
        return Stream.of(seeds)
                .map(seed -> seed.getBytes(StandardCharsets.UTF_8))
                .toList();
    }

    private static List<byte[]> liveGames() {
        LiveGame live = PgnGame.parse("[TimeControl \"*60\"] e4 {[%clk 0:00:59]} e5 Nf3 {[%clk 0:00:50]} *")
                .toLiveGame()
                .resume(Instant.EPOCH);
        Stream<LiveGame> variants =
                variantGames().map(game -> LiveGame.start(game, TimeControl.parse("60+1"), Instant.EPOCH));
        return Stream.concat(
                        Stream.of(live.proposeTakeBack(Color.WHITE, Instant.EPOCH), live.at(Instant.MAX)), variants)
                .map(LiveGame::toBytes)
                .map(bytes -> Arrays.copyOf(bytes, bytes.length - Integer.BYTES))
                .toList();
    }

    private static List<byte[]> withVariants(Function<Game, byte[]> packer, List<byte[]> standardSeeds) {
        return Stream.concat(standardSeeds.stream(), variantGames().map(packer)).toList();
    }

    /** The opening fills both pockets in Crazyhouse, and gives a check in Three-check. */
    private static Stream<Game> variantGames() {
        return Stream.of(Variant.values())
                .skip(1)
                .map(variant -> Game.startingFrom(Position.initial(variant))
                        .play(
                                switch (variant) {
                                    case CRAZYHOUSE, THREE_CHECK, KING_OF_THE_HILL ->
                                        "e4 d5 exd5 Qxd5 Qe2 Qe5 Qe3 Qxe3";
                                    case ATOMIC, ANTICHESS -> "e4 d5 exd5";
                                    case RACING_KINGS -> "Kh3 Ka3";
                                    default -> "e5 d6";
                                }));
    }

    private static List<byte[]> hex(String... seeds) {
        return Stream.of(seeds)
                .map(seed -> HexFormat.of().parseHex(seed.replace(" ", "")))
                .toList();
    }
}
