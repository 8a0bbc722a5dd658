/**
 * The search for endless checks. Not exported. {@code PerpetualSearch} gives turns to a {@code ProofNumberSearch}, which
 * is quick to find small strategies, and to a {@code FixedPointSearch}, which closes large ones. Both record what they
 * settle in one {@code CheckGraph}.
 */
@NullMarked
package dev.sissa.chess.proof.perpetual;

import org.jspecify.annotations.NullMarked;
