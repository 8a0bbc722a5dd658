package example.server;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.Variant;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.pgn.PgnGame;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** The requests. Each names its player, whom a real server would take from the session instead. */
@RestController
@RequestMapping("/games")
class GameController {
    private final Referee referee;

    GameController(Referee referee) {
        this.referee = referee;
    }

    /** Starts from a variant's first position, or from a given one, which names its own variant: {@code atomic:8/8/...}. */
    @PostMapping
    ResponseEntity<GameView> create(
            @RequestParam Optional<String> variant,
            @RequestParam Optional<Position> position,
            @RequestParam TimeControl timeControl) {
        if (variant.isPresent() && position.isPresent()) {
            throw new ResponseStatusException(HttpStatus.BAD_REQUEST, "give a variant or a position, but not both");
        }
        UUID id = referee.start(position.orElseGet(() -> firstPosition(variant.orElse("standard"))), timeControl);
        return ResponseEntity.created(URI.create("/games/" + id)).body(referee.view(id));
    }

    /** Chess960 is no {@link Variant}, since it has the standard rules and only starts differently. */
    private static Position firstPosition(String name) {
        Variant variant = Variant.parse(name);
        if (name.replaceAll("[^A-Za-z]", "").equalsIgnoreCase("fromPosition")) {
            throw new ResponseStatusException(HttpStatus.BAD_REQUEST, "give the position in place of the variant");
        }
        return name.replaceAll("\\D", "").equals("960")
                ? Position.chess960(ThreadLocalRandom.current().nextInt(960))
                : Position.initial(variant);
    }

    @GetMapping("/{id}")
    GameView game(@PathVariable UUID id) {
        return referee.view(id);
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
    GameView move(@PathVariable UUID id, @RequestParam Color player, @RequestParam String move) {
        return referee.act(id, (live, now) -> live.apply(player, move, now));
    }

    /** Takes a move as a board widget sends it. */
    @PostMapping("/{id}/drags")
    GameView drag(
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
    GameView offerDraw(@PathVariable UUID id, @RequestParam Color player) {
        return referee.act(id, (live, now) -> live.offerDraw(player, now));
    }

    @DeleteMapping("/{id}/draw-offer")
    GameView declineDraw(@PathVariable UUID id, @RequestParam Color player) {
        return referee.act(id, (live, now) -> live.declineDraw(player, now));
    }

    @PostMapping("/{id}/draw-acceptance")
    GameView acceptDraw(@PathVariable UUID id, @RequestParam Color player) {
        return referee.act(id, (live, now) -> live.acceptDraw(player, now));
    }

    /** Takes a claim on the present position, or on the one that a declared move would make. */
    @PostMapping("/{id}/draw-claim")
    GameView claimDraw(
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
    GameView resign(@PathVariable UUID id, @RequestParam Color player) {
        return referee.act(id, (live, now) -> live.resign(player, now));
    }

    /** Ends a game that has not begun, without a result. No flag would ever end it. */
    @PostMapping("/{id}/abort")
    GameView abort(@PathVariable UUID id) {
        return referee.act(id, (live, now) -> {
            if (live.game().plyCount() >= 2) {
                throw new ResponseStatusException(HttpStatus.CONFLICT, "both players have moved");
            }
            return live.abort(now);
        });
    }
}
