/**
 * Counts legal moves on several boards at once with the Vector API, one board to a lane. Not exported, and loaded only
 * by {@link dev.sissa.chess.perft.leaves.VectorSupport}, because the incubator module may be absent.
 *
 * <p>The shape of this code is for the JIT's sake. Vectors stay in registers only within one compiled method, so each
 * pass is one small loop from arrays to arrays, and no method takes or returns a vector.
 */
@NullMarked
package dev.sissa.chess.perft.vector;

import org.jspecify.annotations.NullMarked;
