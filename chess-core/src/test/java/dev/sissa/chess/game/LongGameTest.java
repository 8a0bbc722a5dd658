package dev.sissa.chess.game;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.game.DrawReason.AGREEMENT;
import static dev.sissa.chess.game.DrawReason.FIFTY_MOVES;
import static dev.sissa.chess.game.DrawReason.THREEFOLD_REPETITION;
import static dev.sissa.chess.game.Games.KNIGHTS_OUT_AND_BACK;
import static dev.sissa.chess.game.Games.assertDraw;
import static dev.sissa.chess.game.Games.assertWin;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Move;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Serialization;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class LongGameTest {
    private static final int PLIES = 17_000;

    /** The pawns have 144 steps between them, and a game of this length needs about 120. */
    private static final Position FREE_PAWNS = Position.fromFen("6nk/4pppp/4pppp/PPPPpppp/PPPPpppp/PPPP4/PPPP4/KN6 w");

    @Test
    void everyMethodWorksInASmallHeapAndStack() throws Exception {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        "-Xss256k",
                        "-cp",
                        System.getProperty("java.class.path"),
                        LongGameTest.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, child.waitFor(), output);
    }

    /** What the small JVM runs. */
    public static void main(String[] args) throws Exception {
        for (Rulebook rulebook : List.of(Rulebook.classic(), Rulebook.fide().withAutomaticDrawsClaimable(true))) {
            Game game = Game.start(rulebook).play(KNIGHTS_OUT_AND_BACK.repeat(PLIES / 4));
            assertEquals(PLIES / 4 + 1, game.repetitionCount());
            assertEquals(List.of(Move.parse("b1c3")), game.movesAllowingClaim(THREEFOLD_REPETITION));
            assertDraw(THREEFOLD_REPETITION, game.claimDraw(THREEFOLD_REPETITION));
            checkEveryMethod(game, Position.initial());
        }
        checkEveryMethod(drawnOutUnderTheLaws(), FREE_PAWNS);
    }

    /** Aimless moves, and a pawn's step whenever 75 moves are nearly up. */
    private static Game drawnOutUnderTheLaws() {
        Random random = new Random(1);
        Game game = Game.startingFrom(FREE_PAWNS);
        while (game.plyCount() < PLIES) {
            Position position = game.position();
            boolean pawnIsDue = position.halfmoveClock() >= 140;
            List<Move> moves = new ArrayList<>(game.legalMoves());
            moves.sort(Comparator.comparingInt(Move::toShort));
            Collections.shuffle(moves, random);
            game = moves.stream()
                    .filter(move -> !position.isCapture(move) && !position.givesCheck(move))
                    .filter(move -> move.promotion().orElse(PieceType.KNIGHT) == PieceType.KNIGHT)
                    .map(game::apply)
                    .filter(next ->
                            !next.isOver() && next.position().enPassantSquare().isEmpty())
                    .min(Comparator.comparing(next -> (next.position().halfmoveClock() == 0) != pawnIsDue))
                    .orElseThrow();
        }
        return game;
    }

    private static void checkEveryMethod(Game game, Position start) throws Exception {
        checkHistory(game, start);
        checkEndings(game);
        assertEquals(game, Game.fromBytes(game.toBytes()));
        Game copy = Serialization.copy(game, Game.class);
        assertEquals(game, copy);
        assertEquals(game.hashCode(), copy.hashCode());
        assertEquals(game.toString(), copy.toString());
    }

    private static void checkHistory(Game game, Position start) {
        assertEquals(PLIES, game.moves().size());
        assertEquals(PLIES + 1, game.positions().size());
        assertEquals(start, game.startPosition());
        assertEquals(PLIES - 1, game.previous().orElseThrow().plyCount());
        assertEquals(game, Game.startingFrom(start, game.rulebook()).play(game.toSan()));
    }

    private static void checkEndings(Game game) {
        assertEquals(
                game.position().halfmoveClock() >= 100, game.claimableDraws().contains(FIFTY_MOVES));
        assertDraw(AGREEMENT, game.offerDraw(WHITE).acceptDraw(WHITE.opposite()));
        assertWin(BLACK, WinReason.TIMEOUT, game.timeOut(WHITE));
        assertWin(WHITE, WinReason.RESIGNATION, game.resign(BLACK));
    }
}
