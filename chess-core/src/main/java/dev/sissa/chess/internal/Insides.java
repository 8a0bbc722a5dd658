package dev.sissa.chess.internal;

import java.util.concurrent.atomic.AtomicReference;

/**
 * Reaches into a position and a set of pawn rules, which no public member may do. The base package hands its
 * implementation to {@code Bridge} through here, since neither may name the other's hidden classes.
 *
 * @param <P> the type of a position
 * @param <R> the type of pawn rules
 */
public interface Insides<P, R> {
    /** Set once, when the class of positions is initialised. */
    AtomicReference<Insides<?, ?>> SHARED = new AtomicReference<>();

    Board board(P position);

    P position(Board board, int halfmoveClock, int moveNumber);

    Narrowing narrowing(R rules);
}
