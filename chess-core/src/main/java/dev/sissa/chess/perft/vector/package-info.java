/**
 * Counts the legal moves of several boards at once with the Vector API, one board to a lane. The package is not exported,
 * and only {@code VectorLoader} loads it, because the incubator module may be absent.
 *
 * <p>The JIT keeps vectors in registers only within one compiled method. So each step is one small loop from arrays to
 * arrays, and no method takes or returns a vector.
 */
@NullMarked
package dev.sissa.chess.perft.vector;

import org.jspecify.annotations.NullMarked;
