package dev.sissa.benchmarks.release;

import dev.sissa.chess.Move;
import dev.sissa.chess.Piece;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** An alpha-beta search with move ordering and quiescence, as an engine's author would write it from the manual. */
final class Search {
    private static final int ROOTS = 64;
    private static final int DEPTH = 3;
    private static final int LAST_PLY = 12;
    private static final int MATE = 1_000_000;
    private static final Piece[] PIECES = Piece.values();

    /** The values of the pieces, in the order of {@code PieceType}. */
    private static final int[] CENTIPAWNS = {100, 300, 320, 500, 900, 1000};

    private static final int[] CENTRALITY = {0, 2, 4, 6, 6, 4, 2, 0};

    private final long[] hashAtPly = new long[LAST_PLY + 1];
    private long nodes;

    private Search() {}

    static Work prepare(Corpus corpus) {
        Search rehearsal = new Search();
        rehearsal.searchEach(roots(corpus));
        return Work.onFresh(rehearsal.nodes, () -> roots(corpus), roots -> new Search().searchEach(roots));
    }

    private static List<Position> roots(Corpus corpus) {
        Position[] all = corpus.freshPositions();
        int count = Math.min(ROOTS, all.length);
        return IntStream.range(0, count)
                .mapToObj(i -> all[all.length / count * i])
                .toList();
    }

    private long searchEach(List<Position> roots) {
        long sum = 0;
        for (Position root : roots) {
            sum += search(root, 0, -MATE, MATE);
        }
        return sum + nodes;
    }

    private int search(Position position, int ply, int alpha, int beta) {
        nodes++;
        hashAtPly[ply] = position.hash64();
        if (ply >= 4 && hashAtPly[ply] == hashAtPly[ply - 4]) {
            return 0;
        }
        boolean capturesOnly = ply >= DEPTH;
        int best = capturesOnly ? evaluate(position) : -MATE;
        if (best >= beta || ply == LAST_PLY) {
            return best;
        }
        List<Move> moves = capturesOnly ? position.legalCaptures() : position.legalMoves();
        if (!capturesOnly && moves.isEmpty()) {
            return position.isCheck() ? ply - MATE : 0;
        }
        for (Move move : sorted(position, moves)) {
            best = Math.max(best, -search(position.apply(move), ply + 1, -beta, -Math.max(alpha, best)));
            if (best >= beta) {
                break;
            }
        }
        return best;
    }

    /** Ties go by the move itself, so that two releases search the same tree even if they list in different orders. */
    private static Move[] sorted(Position position, List<Move> moves) {
        Move[] listed = new Move[moves.size()];
        long[] keys = new long[listed.length];
        int index = 0;
        for (Move move : moves) {
            listed[index] = move;
            keys[index] = (long) -promise(position, move) << 32 | (move.toShort() & 0xFFFFL) << 16 | index;
            index++;
        }
        Arrays.sort(keys);
        Move[] sorted = new Move[listed.length];
        for (int i = 0; i < sorted.length; i++) {
            sorted[i] = listed[(int) keys[i] & 0xFFFF];
        }
        return sorted;
    }

    /** The most valuable victim comes first, and then the least valuable attacker. */
    private static int promise(Position position, Move move) {
        Piece victim = position.capturedPiece(move).orElse(null);
        return victim == null
                ? 0
                : 16 * value(victim) - value(position.pieceAt(move.from()).orElseThrow());
    }

    private static int evaluate(Position position) {
        int score = 0;
        for (Piece piece : PIECES) {
            int sum = 0;
            for (Square square : position.pieces(piece)) {
                sum += value(piece) + CENTRALITY[square.file()] + CENTRALITY[square.rank()];
            }
            score += piece.color() == position.sideToMove() ? sum : -sum;
        }
        return score;
    }

    private static int value(Piece piece) {
        return CENTIPAWNS[piece.type().ordinal()];
    }
}
