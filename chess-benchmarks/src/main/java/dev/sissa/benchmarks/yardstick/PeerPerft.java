package dev.sissa.benchmarks.yardstick;

import dev.sissa.chess.Position;
import java.lang.reflect.Method;
import java.util.Set;

/**
 * Perft with another Java library, written as {@link ApiPerft#countingLastPly} is. Its classes are for Java 21, so they
 * are called by reflection, which costs nanoseconds beside the microseconds of each call.
 */
final class PeerPerft {
    private static final String PACKAGE = "io.github.wolfraam.chessgame";

    private final Class<?> gameClass = Class.forName(PACKAGE + ".ChessGame");
    private final Method legalMoves = gameClass.getMethod("getLegalMoves");
    private final Method copy = gameClass.getMethod("clone");
    private final Method play = gameClass.getMethod("playMove", Class.forName(PACKAGE + ".move.Move"));

    private PeerPerft() throws ReflectiveOperationException {}

    static long count(Position position, int depth) {
        try {
            PeerPerft peer = new PeerPerft();
            return peer.descend(peer.gameClass.getConstructor(String.class).newInstance(position.toFen()), depth);
        } catch (UnsupportedClassVersionError e) {
            throw new IllegalArgumentException("The peer lane needs Java 21 or later; name it with --newer-java", e);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot call " + PACKAGE, e);
        }
    }

    private long descend(Object game, int depth) throws ReflectiveOperationException {
        Set<?> moves = (Set<?>) legalMoves.invoke(game);
        if (depth == 1) {
            return moves.size();
        }
        long leaves = 0;
        for (Object move : moves) {
            Object child = copy.invoke(game);
            play.invoke(child, move);
            leaves += descend(child, depth - 1);
        }
        return leaves;
    }
}
