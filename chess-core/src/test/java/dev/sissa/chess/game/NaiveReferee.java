package dev.sissa.chess.game;

import static dev.sissa.chess.game.DrawReason.DEAD_POSITION;
import static dev.sissa.chess.game.DrawReason.FIFTY_MOVES;
import static dev.sissa.chess.game.DrawReason.FIVEFOLD_REPETITION;
import static dev.sissa.chess.game.DrawReason.INSUFFICIENT_MATERIAL;
import static dev.sissa.chess.game.DrawReason.PERPETUAL_CHECK;
import static dev.sissa.chess.game.DrawReason.SEVENTY_FIVE_MOVES;
import static dev.sissa.chess.game.DrawReason.STALEMATE;
import static dev.sissa.chess.game.DrawReason.THREEFOLD_REPETITION;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.proof.DeadPosition;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules of draws, written the slow and plain way: positions are compared as text, over the whole game. */
record NaiveReferee(Rulebook rulebook, List<Position> positions) {
    NaiveReferee after(Move move) {
        return new NaiveReferee(
                rulebook,
                Stream.concat(positions.stream(), Stream.of(last().apply(move))).toList());
    }

    Position last() {
        return positions.get(positions.size() - 1);
    }

    List<Move> moves(Position position) {
        return position.legalMoves().stream()
                .filter(move -> rulebook.pawnRules().whyIllegal(position, move).isEmpty())
                .toList();
    }

    private String identity(Position position) {
        List<Move> inPassing =
                moves(position).stream().filter(position::isEnPassant).toList();
        return List.of(position.toShredderFen().split(" ", -1)).subList(0, 3) + " " + inPassing;
    }

    /** The plies at which the last position stood. */
    List<Integer> occurrences() {
        String identity = identity(last());
        return IntStream.range(0, positions.size())
                .filter(ply -> identity(positions.get(ply)).equals(identity))
                .boxed()
                .toList();
    }

    boolean isMate() {
        return last().isCheck() && moves(last()).isEmpty();
    }

    Optional<Outcome> outcome() {
        if (isMate()) {
            return Optional.of(new Outcome.Win(last().sideToMove().opposite(), WinReason.CHECKMATE));
        }
        if (moves(last()).isEmpty()) {
            return Optional.of(new Outcome.Draw(STALEMATE));
        }
        return rulebook.areAutomaticDrawsClaimable()
                ? Optional.empty()
                : automaticDraws().stream().findFirst().map(Outcome.Draw::new);
    }

    private List<DrawReason> automaticDraws() {
        boolean laws = !rulebook.hasClassicDraws();
        return Stream.of(
                        when(last().isInsufficientMaterial(), INSUFFICIENT_MATERIAL),
                        when(laws && DeadPosition.isEvident(last(), rulebook.pawnRules()), DEAD_POSITION),
                        when(laws && occurrences().size() >= 5, FIVEFOLD_REPETITION),
                        when(laws && last().halfmoveClock() >= 150, SEVENTY_FIVE_MOVES))
                .flatMap(List::stream)
                .toList();
    }

    /** What can be claimed on the last position under the Laws. */
    Set<DrawReason> claims() {
        List<Integer> plies = occurrences();
        boolean threefold = plies.size() >= 3;
        return Stream.of(
                        when(threefold, THREEFOLD_REPETITION),
                        when(threefold && oneSideCheckedSince(plies.get(plies.size() - 3)), PERPETUAL_CHECK),
                        when(last().halfmoveClock() >= 100, FIFTY_MOVES),
                        rulebook.areAutomaticDrawsClaimable() ? automaticDraws() : List.<DrawReason>of())
                .flatMap(List::stream)
                .collect(Collectors.toSet());
    }

    private boolean oneSideCheckedSince(int ply) {
        return Stream.of(Color.values())
                .anyMatch(victim -> positions.subList(ply + 1, positions.size()).stream()
                        .allMatch(position -> position.sideToMove() != victim || position.isCheck()));
    }

    private static List<DrawReason> when(boolean condition, DrawReason reason) {
        return condition ? List.of(reason) : List.of();
    }
}
