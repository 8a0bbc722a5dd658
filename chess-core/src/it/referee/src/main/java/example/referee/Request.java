package example.referee;

import dev.sissa.chess.Color;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.notation.Uci;
import java.time.Instant;

/**
 * What a player asks for. A real server takes the player from the connection, and the time from its own clock.
 *
 * @param at milliseconds since 1970
 */
record Request(long at, Color player, String action, String move, DrawReason reason) {
    Instant instant() {
        return Instant.ofEpochMilli(at);
    }

    LiveGame carryOut(LiveGame live) {
        Instant now = instant();
        return switch (action) {
            case "move" -> live.apply(player, Uci.parse(live.game().position(), move), now);
            case "offerDraw" -> live.offerDraw(player, now);
            case "acceptDraw" -> live.acceptDraw(player, now);
            case "declineDraw" -> live.declineDraw(player, now);
            case "claimDraw" -> live.claimDraw(player, reason, now);
            case "resign" -> live.resign(player, now);
            default -> throw new IllegalArgumentException("There is no action " + action);
        };
    }
}
