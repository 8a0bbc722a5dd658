package example.player;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.tactics.Tactics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** An alpha-beta search. Positions are immutable, so there is no move to take back. */
final class Search {
    /** A mate scores this, less its distance in plies. */
    static final int MATE = 100_000;

    static final int LEAST_MATE = MATE - 1000;

    private record Ranked(Move move, int promise) {}

    private final Table table;
    private final Position root;
    private final LongPredicate mustStop;

    /** The hashes of the positions before the one being searched, in the game and then in the search. */
    private final List<Long> path = new ArrayList<>();

    long nodes;
    Move best;

    /** The predicate is asked about the count of nodes so far. */
    Search(Game game, Table table, LongPredicate mustStop) {
        this.table = table;
        this.root = game.position();
        this.mustStop = mustStop;
        game.positions().subList(0, game.plyCount()).forEach(earlier -> path.add(earlier.hash64()));
    }

    /** Finds the {@link #best} move and returns its score, or throws a CancellationException if it must stop first. */
    int toDepth(int depth) {
        return score(root, depth, 0, -MATE, MATE);
    }

    private int score(Position position, int depth, int ply, int alpha, int beta) {
        if (position.legalMoves().isEmpty()) {
            return position.isCheck() ? ply - MATE : 0;
        }
        if (ply > 0 && isDrawn(position)) {
            return 0;
        }
        if (depth <= 0 && !position.isCheck()) {
            return quiet(position, alpha, beta);
        }
        count();
        Table.Entry known = table.find(position);
        if (known != null
                && ply > 0
                && known.depth() >= depth
                && (known.atLeast() >= beta || known.atMost() <= alpha)) {
            return known.atLeast() >= beta ? known.atLeast() : known.atMost();
        }

        int highest = -MATE;
        Move choice = null;
        path.add(position.hash64());
        for (Ranked next : ranked(position, position.legalMoves().stream(), known == null ? null : known.best())) {
            int score = -score(position.apply(next.move()), depth - 1, ply + 1, -beta, -Math.max(alpha, highest));
            if (score > highest) {
                highest = score;
                choice = next.move();
            }
            if (highest >= beta) {
                break;
            }
        }
        path.remove(path.size() - 1);

        // A mate's score depends on the way to it, so only its move is kept.
        boolean reusable = Math.abs(highest) < LEAST_MATE;
        table.store(new Table.Entry(
                position.hash64(),
                depth,
                reusable && highest > alpha ? highest : -MATE,
                reusable && highest < beta ? highest : MATE,
                choice));
        if (ply == 0) {
            best = choice;
        }
        return highest;
    }

    /** Quiescence: plays out the captures and promotions that lose nothing, so that no score is taken amid an exchange. */
    private int quiet(Position position, int alpha, int beta) {
        count();
        int highest = Judge.position(position);
        if (highest >= beta) {
            return highest;
        }
        Stream<Move> forcing = Stream.concat(position.legalCaptures().stream(), position.legalPromotions().stream());
        for (Ranked next : ranked(position, forcing.distinct(), null)) {
            if (next.promise() < 0 || highest >= beta) {
                break;
            }
            highest = Math.max(highest, -quiet(position.apply(next.move()), -beta, -Math.max(alpha, highest)));
        }
        return highest;
    }

    /** One repetition counts as a draw, since whoever chose it can choose it again. */
    private boolean isDrawn(Position position) {
        List<Long> reversible = path.subList(Math.max(0, path.size() - position.halfmoveClock()), path.size());
        return position.halfmoveClock() >= 100
                || position.isInsufficientMaterial()
                || reversible.contains(position.hash64());
    }

    /** The move that was best before comes first, and then those that win the most material. */
    private static List<Ranked> ranked(Position position, Stream<Move> moves, Move bestBefore) {
        return moves.map(move -> new Ranked(move, move.equals(bestBefore) ? MATE : Tactics.exchange(position, move)))
                .sorted(Comparator.comparingInt(Ranked::promise).reversed())
                .toList();
    }

    private void count() {
        if (mustStop.test(++nodes) && best != null) {
            throw new CancellationException();
        }
    }
}
