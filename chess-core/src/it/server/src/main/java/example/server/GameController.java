package example.server;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.Variant;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.pgn.PgnGame;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The requests. Each names its player, whom a real server would take from the session instead. */
@RestController
@RequestMapping("/games")
class GameController {
    private final Referee referee;

    GameController(Referee referee) {
        this.referee = referee;
    }

    @PostMapping(params = "!position")
    ResponseEntity<LiveGame> create(
            @RequestParam(defaultValue = "standard") Variant variant, @RequestParam TimeControl timeControl) {
        return createFrom(Position.initial(variant), timeControl);
    }

    /** A position names its own variant, as in {@code atomic:8/8/...}. */
    @PostMapping(params = {"position", "!variant"})
    ResponseEntity<LiveGame> createFrom(@RequestParam Position position, @RequestParam TimeControl timeControl) {
        UUID id = referee.start(position, timeControl);
        return ResponseEntity.created(URI.create("/games/" + id)).body(referee.game(id));
    }

    @GetMapping("/{id}")
    LiveGame game(@PathVariable UUID id) {
        return referee.game(id);
    }

    @GetMapping("/{id}/destinations")
    Map<Square, SquareSet> destinations(@PathVariable UUID id) {
        return referee.game(id).game().legalDestinations();
    }

    @GetMapping(path = "/{id}/pgn", produces = "application/x-chess-pgn;charset=UTF-8")
    String pgn(@PathVariable UUID id) {
        return PgnGame.of(referee.game(id)).toPgn();
    }

    /** Takes a move in SAN or UCI. */
    @PostMapping("/{id}/moves")
    LiveGame move(@PathVariable UUID id, @RequestParam Color player, @RequestParam String move) {
        return referee.act(id, (live, now) -> live.apply(player, move, now));
    }

    /** Takes a move as a board widget sends it. */
    @PostMapping("/{id}/drags")
    LiveGame drag(
            @PathVariable UUID id,
            @RequestParam Color player,
            @RequestParam Square from,
            @RequestParam Square to,
            @RequestParam(defaultValue = "QUEEN") PieceType promotion) {
        return referee.act(id, (live, now) -> {
            // If the drag is no legal move, applying it as it stands gives the reason.
            Move move = live.game().position().findMove(from, to, promotion).orElse(Move.of(from, to));
            return live.apply(player, move, now);
        });
    }

    @PostMapping("/{id}/draw-offer")
    LiveGame offerDraw(@PathVariable UUID id, @RequestParam Color player) {
        return referee.act(id, (live, now) -> live.offerDraw(player, now));
    }

    @DeleteMapping("/{id}/draw-offer")
    LiveGame declineDraw(@PathVariable UUID id, @RequestParam Color player) {
        return referee.act(id, (live, now) -> live.declineDraw(player, now));
    }

    @PostMapping("/{id}/draw-acceptance")
    LiveGame acceptDraw(@PathVariable UUID id, @RequestParam Color player) {
        return referee.act(id, (live, now) -> live.acceptDraw(player, now));
    }

    /** Takes a claim on the present position, or on the one that a declared move would make. */
    @PostMapping("/{id}/draw-claim")
    LiveGame claimDraw(
            @PathVariable UUID id,
            @RequestParam Color player,
            @RequestParam DrawReason reason,
            @RequestParam Optional<Move> move) {
        return referee.act(
                id,
                (live, now) -> move.isPresent()
                        ? live.claimDraw(player, reason, move.get(), now)
                        : live.claimDraw(player, reason, now));
    }

    @PostMapping("/{id}/resignation")
    LiveGame resign(@PathVariable UUID id, @RequestParam Color player) {
        return referee.act(id, (live, now) -> live.resign(player, now));
    }
}
