package dev.sissa.chess.proof;

import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Narrowing;

/**
 * A test for positions in which neither side can ever mate, cheap enough to run after every move. It knows insufficient
 * material, pawn walls, and short forced lines that end in those or in stalemate. It follows such a line for six plies,
 * while the side to move has at most three moves and is in check or has only its king and pawns. {@link Helpmate}
 * decides the rest.
 *
 * <pre>{@code
 * Position wall = Position.fromFen("4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w");
 * System.out.println(DeadPosition.isEvident(wall)); // => true
 * }</pre>
 */
public final class DeadPosition {
    private DeadPosition() {}

    /**
     * Returns true only if no series of legal moves ends in mate. False proves nothing; a checkmate gives false.
     *
     * @throws IllegalArgumentException if the position is of a variant
     */
    public static boolean isEvident(Position position) {
        return QuickDeadCheck.isDead(Bridge.board(position), Narrowing.NONE);
    }

    /** As {@link #isEvident(Position)}, with only the moves that these rules allow. */
    public static boolean isEvident(Position position, PawnRules pawnRules) {
        return QuickDeadCheck.isDead(Bridge.board(position), Bridge.narrowing(pawnRules));
    }
}
