package dev.sissa.benchmarks.release;

import dev.sissa.chess.Move;
import dev.sissa.chess.game.Game;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Random games, each played until it is over or a draw can be claimed. */
final class RandomGames {
    private RandomGames() {}

    /**
     * A rehearsal draws each move from a sorted list, and notes its place in this release's own list. So two releases play
     * the same games even if they list in different orders.
     */
    static Work prepare(int plies) {
        Random random = new Random(1);
        int[] choices = new int[plies];
        play(plies, (ply, moves) -> {
            List<Move> sorted =
                    moves.stream().sorted(Comparator.comparing(Move::toShort)).toList();
            choices[ply] = moves.indexOf(sorted.get(random.nextInt(sorted.size())));
            return choices[ply];
        });
        return Work.of(plies, () -> play(plies, (ply, moves) -> choices[ply]));
    }

    private static long play(int plies, Chooser chooser) {
        long sum = 0;
        Game game = Game.start();
        for (int ply = 0; ply < plies; ply++) {
            if (game.isOver() || !game.claimableDraws().isEmpty()) {
                sum += game.plyCount();
                game = Game.start();
            }
            List<Move> moves = game.legalMoves();
            game = game.apply(moves.get(chooser.choose(ply, moves)));
        }
        return sum + game.position().occupied().bits();
    }

    private interface Chooser {
        int choose(int ply, List<Move> moves);
    }
}
