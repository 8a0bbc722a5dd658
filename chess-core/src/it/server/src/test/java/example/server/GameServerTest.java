package example.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.pgn.PgnGame;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Starts the server on loopback, with its database in a temporary folder, and plays through HTTP. */
@Timeout(120)
class GameServerTest {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();
    private static final JsonMapper JSON = new JsonMapper();
    private static final TestTime TIME = new TestTime();

    @TempDir
    private static Path folder;

    private static ConfigurableApplicationContext server;

    @BeforeAll
    static void start() {
        SpringApplication application = new SpringApplication(GameServer.class);
        application.addInitializers((GenericApplicationContext context) ->
                context.registerBean("testTime", InstantSource.class, () -> TIME, bean -> bean.setPrimary(true)));
        server = application.run("--server.port=0", "--games.file=" + folder.resolve("games"));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aLongGameGoesOnAfterARestart() {
        String game = create("timeControl=600%2B2");
        Random random = new Random(23);
        LiveGame before = playAtRandom(game, 110, random);

        stop();
        TIME.advance(Duration.ofHours(1).toMillis());
        start();

        LiveGame resumed = get(game);
        assertEquals(before.game(), resumed.game());
        assertEquals(before.clockReadings(), resumed.clockReadings());
        assertEquals(before.clockReadings().get(108).orElseThrow(), resumed.remaining(Color.WHITE, TIME.instant()));

        assertEquals(120, playAtRandom(game, 10, random).game().plyCount());
        LiveGame ended = post(game + "/resignation?player=WHITE");
        LiveGame exported = PgnGame.parse(send("GET", game + "/pgn").body()).toLiveGame();
        assertEquals(ended.game(), exported.game());
        assertEquals(ended.clockReadings(), exported.clockReadings());
    }

    @Test
    void ofTwoMovesAtOnceExactlyOneIsTaken() {
        String game = create("timeControl=60");
        List<String> moves = List.of("e4", "d4");
        TIME.holdUntilThereAre(2);

        List<CompletableFuture<HttpResponse<String>>> answers = moves.stream()
                .map(move -> sendAsync("POST", game + "/moves?player=WHITE&move=" + move))
                .toList();

        int taken = answers.get(0).join().statusCode() == 200 ? 0 : 1;
        assertEquals(
                List.of(moves.get(taken)),
                read(answers.get(taken).join()).game().sanMoves());
        assertRefusal(409, "the game has just changed", answers.get(1 - taken).join());
        assertEquals(List.of(moves.get(taken)), get(game).game().sanMoves());
    }

    @Test
    void everyVariantIsPlayedAndExported() {
        for (Variant variant : Variant.values()) {
            String game = create("timeControl=-&variant=" + variant.lichessKey());
            Game played = playAtRandom(game, 6, new Random(1)).game();

            assertEquals(Position.initial(variant), played.startPosition());
            assertEquals(
                    played, PgnGame.parse(send("GET", game + "/pgn").body()).toGame());
        }
    }

    @Test
    void aBoardWidgetCastlesByDroppingTheKingOnItsRook() {
        String position = URLEncoder.encode("atomic:r3k3/8/8/8/8/8/8/4K2R w K - 0 1", UTF_8);
        String game = create("timeControl=180+2&position=" + position);
        assertEquals(TimeControl.parse("180+2"), get(game).clock().timeControl());
        assertEquals(
                "f1",
                JSON.readTree(send("GET", game + "/destinations").body())
                        .at("/h1/0")
                        .asString());

        LiveGame live = post(game + "/drags?player=WHITE&from=e1&to=H1");

        assertEquals(Variant.ATOMIC, live.game().position().variant());
        assertEquals(List.of("O-O"), live.game().sanMoves());
    }

    @Test
    void drawsAreOfferedAndClaimed() {
        String agreed = create("timeControl=60");
        String claimed = create("timeControl=60");
        for (String game : List.of(agreed, claimed)) {
            play(game, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
        }

        post(agreed + "/draw-offer?player=WHITE");
        assertTrue(read(send("DELETE", agreed + "/draw-offer?player=BLACK"))
                .game()
                .drawOffer()
                .isEmpty());
        post(agreed + "/draw-offer?player=BLACK");
        assertEquals("Draw by agreement", ending(post(agreed + "/draw-acceptance?player=WHITE")));

        String claim = claimed + "/draw-claim?player=BLACK&reason=THREEFOLD_REPETITION";
        assertEquals(409, send("POST", claim).statusCode());
        assertEquals("Draw by threefold repetition", ending(post(claim + "&move=f6g8")));
    }

    @Test
    void aFlagFallsThoughNobodyActs() throws InterruptedException {
        String game = create("timeControl=5");
        play(game, "e4 e5");
        assertFalse(get(game).isOver());

        TIME.advance(5001);
        assertEquals(0, view(game).at("/remainingMillis/WHITE").asLong());
        while (!get(game).isOver()) {
            Thread.sleep(50);
        }

        assertEquals("Black wins on time", ending(get(game)));
    }

    @Test
    void nobodyLosesOnTimeBeforeTheirFirstMove() {
        String game = create("timeControl=5");
        String deserted = create("timeControl=5");

        TIME.advance(60_000);
        assertFalse(post(game + "/moves?player=WHITE&move=e4").isOver());
        TIME.advance(60_000);
        assertFalse(post(game + "/moves?player=BLACK&move=e5").isOver());

        assertEquals(5000, view(game).at("/remainingMillis/WHITE").asLong());
        assertRefusal(409, "both players have moved", send("POST", game + "/abort"));
        assertTrue(post(deserted + "/abort").isOver());
    }

    @Test
    void aRestartChargesTheMoveUpToTheLastInstantAtWhichTheServerWasUp() throws InterruptedException {
        String game = create("timeControl=60");
        play(game, "e4 e5");
        TIME.advance(7000);
        // This beat is all that a crash would leave.
        HeartbeatRepository beats = server.getBean(HeartbeatRepository.class);
        while (!beats.findById(Heartbeat.ID).map(Heartbeat::lastAlive).equals(Optional.of(TIME.instant()))) {
            Thread.sleep(50);
        }
        TIME.advance(500);

        stop();
        TIME.advance(Duration.ofHours(1).toMillis());
        start();

        assertEquals(52_500, view(game).at("/remainingMillis/WHITE").asLong());
    }

    @Test
    void chess960IsShuffled() {
        Set<Position> starts = new HashSet<>();
        for (int i = 0; i < 6; i++) {
            starts.add(get(create("timeControl=-&variant=chess960")).game().position());
        }

        assertTrue(starts.size() > 2, starts::toString);
        assertTrue(IntStream.range(0, 960).mapToObj(Position::chess960).toList().containsAll(starts));
    }

    @Test
    void aViewHasTheClocksAsTheyAreNow() {
        String game = create("timeControl=60");
        play(game, "e4 e5");
        TIME.advance(1234);

        JsonNode view = view(game);

        assertEquals(TIME.instant().toString(), view.path("serverTime").asString());
        assertEquals(
                "{\"WHITE\":58766,\"BLACK\":60000}",
                view.path("remainingMillis").toString());
    }

    @Test
    void aViewHasTheDropsAndTheClaimableDraws() {
        String pockets =
                create("timeControl=-&position=" + URLEncoder.encode("crazyhouse:4k3/8/8/8/8/8/8/r3K3[NP] w", UTF_8));
        String repeated = create("timeControl=-");
        play(repeated, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");

        assertEquals(
                "{\"KNIGHT\":[\"b1\",\"c1\",\"d1\"]}",
                view(pockets).path("drops").toString());
        assertEquals(
                "{\"WHITE\":[\"THREEFOLD_REPETITION\"],\"BLACK\":[]}",
                view(repeated).path("claimableDraws").toString());
    }

    @Test
    void aPlayerAndAPromotionAreSpelledAsABoardWidgetSpellsThem() {
        for (String promotion : List.of("q", "r", "N", "bishop")) {
            String game = create("timeControl=-&position=" + URLEncoder.encode("8/P6p/7k/8/8/8/8/K7 w", UTF_8));

            LiveGame live = post(game + "/drags?player=white&from=a7&to=a8&promotion=" + promotion);

            assertEquals(
                    Move.parse("a7a8" + promotion.charAt(0)),
                    live.game().lastMove().orElseThrow());
        }
    }

    @Test
    void aRefusalSaysWhy() {
        String game = create("timeControl=60");

        assertRefusal(409, "it is the opponent's move", send("POST", game + "/moves?player=BLACK&move=e5"));
        assertRefusal(400, "another piece is in the way", send("POST", game + "/drags?player=WHITE&from=a1&to=a4"));
        assertRefusal(400, "the square cannot be read", send("POST", game + "/drags?player=WHITE&from=a9&to=a4"));
        assertRefusal(400, "the variant cannot be read", send("POST", "/games?timeControl=60&variant=bughouse"));
        assertRefusal(400, "the time control cannot be read", send("POST", "/games?timeControl=G/90"));
        assertRefusal(400, "White has no king", send("POST", "/games?timeControl=60&position=k7/8/8/8/8/8/8/8"));
    }

    @Test
    void everyErrorIsAProblemDetail() {
        String game = create("timeControl=60");
        String unknown = "/games/00000000-0000-0000-0000-000000000000";

        assertRefusal(404, "there is no such game", send("GET", unknown));
        assertRefusal(404, "there is no such game", send("GET", unknown + "/pgn"));
        assertRefusal(404, "/players", send("GET", "/players"));
        assertRefusal(405, "PUT", send("PUT", game));
        assertRefusal(400, "the id cannot be read", send("GET", "/games/7"));
        assertRefusal(400, "timeControl", send("POST", "/games"));
        assertRefusal(400, "not both", send("POST", "/games?timeControl=60&variant=atomic&position=startpos"));
        assertRefusal(400, "give the position", send("POST", "/games?timeControl=60&variant=fromPosition"));
        assertRefusal(400, "the player must be one of [WHITE, BLACK]", send("POST", game + "/resignation?player=red"));
        assertRefusal(
                400,
                "the promotion must be one of",
                send("POST", game + "/drags?player=white&from=e2&to=e4&promotion=x"));
    }

    private static void play(String game, String moves) {
        for (String move : moves.split(" ", -1)) {
            post(game + "/moves?player=" + get(game).clock().sideToMove() + "&move=" + move);
        }
    }

    private static JsonNode view(String game) {
        return JSON.readTree(send("GET", game).body());
    }

    /** Plays moves that do not end the game. */
    private static LiveGame playAtRandom(String game, int plies, Random random) {
        LiveGame live = get(game);
        for (int i = 0; i < plies; i++) {
            Game before = live.game();
            List<Move> moves = before.legalMoves().stream()
                    .filter(move -> !before.apply(move).isOver())
                    .toList();
            Move move = moves.get(random.nextInt(moves.size()));
            TIME.advance(random.nextInt(3000));
            live = post(game + "/moves?player=" + live.clock().sideToMove() + "&move=" + move);
            assertEquals(before.apply(move), live.game());
        }
        return live;
    }

    private static String ending(LiveGame live) {
        return live.ending().orElseThrow().description();
    }

    private static void assertRefusal(int status, String words, HttpResponse<String> response) {
        assertEquals(status, response.statusCode(), response.body());
        assertEquals(Optional.of("application/problem+json"), response.headers().firstValue("Content-Type"));
        assertTrue(JSON.readTree(response.body()).path("detail").asString().contains(words), response.body());
    }

    /** Returns the path of the new game. */
    private static String create(String parameters) {
        HttpResponse<String> response = send("POST", "/games?" + parameters);
        assertEquals(201, response.statusCode(), response.body());
        return response.headers().firstValue("Location").orElseThrow();
    }

    private static LiveGame get(String path) {
        return read(send("GET", path));
    }

    private static LiveGame post(String path) {
        return read(send("POST", path));
    }

    private static LiveGame read(HttpResponse<String> response) {
        assertEquals(200, response.statusCode(), response.body());
        return JSON.readValue(response.body(), LiveGame.class);
    }

    private static HttpResponse<String> send(String method, String path) {
        return sendAsync(method, path).join();
    }

    private static CompletableFuture<HttpResponse<String>> sendAsync(String method, String path) {
        URI uri = URI.create("http://127.0.0.1:" + server.getEnvironment().getProperty("local.server.port") + path);
        HttpRequest request = HttpRequest.newBuilder(uri)
                .method(method, HttpRequest.BodyPublishers.noBody())
                .build();
        return CLIENT.sendAsync(request, HttpResponse.BodyHandlers.ofString());
    }
}
