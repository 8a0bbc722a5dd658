package example.server;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.live.ChessClock;
import dev.sissa.chess.live.Ending;
import dev.sissa.chess.live.LiveGame;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * What a browser needs to show a game at one instant. It begins with the fields of a {@link LiveGame}'s JSON, so a
 * client in Java can read it as one.
 *
 * @param remainingMillis what each clock shows at {@code serverTime}
 * @param drops where the player to move may drop each piece, in Crazyhouse
 */
record GameView(
        Game game,
        ChessClock clock,
        Color takeBackProposal,
        Ending ending,
        byte[] packed,
        Instant serverTime,
        Map<Color, Long> remainingMillis,
        Map<Square, SquareSet> destinations,
        Map<PieceType, SquareSet> drops,
        Map<Color, Set<DrawReason>> claimableDraws) {

    static GameView of(LiveGame live, Instant now) {
        return new GameView(
                live.game(),
                live.clock(),
                live.takeBackProposal().orElse(null),
                live.ending().orElse(null),
                live.toBytes(),
                now,
                forEachPlayer(player -> live.remaining(player, now).toMillis()),
                live.game().legalDestinations(),
                drops(live.game()),
                forEachPlayer(live::claimableDraws));
    }

    private static <T> Map<Color, T> forEachPlayer(Function<Color, T> value) {
        return new EnumMap<>(Map.of(Color.WHITE, value.apply(Color.WHITE), Color.BLACK, value.apply(Color.BLACK)));
    }

    private static Map<PieceType, SquareSet> drops(Game game) {
        Map<PieceType, SquareSet> drops = new EnumMap<>(PieceType.class);
        for (Move move : game.legalMoves()) {
            move.droppedPiece().ifPresent(piece -> drops.merge(piece, SquareSet.of(move.to()), SquareSet::union));
        }
        return drops;
    }
}
