/**
 * The search for a perpetual check. Not exported. {@code PerpetualSearch} alternates between a {@code
 * ProofNumberSearch}, which finds small strategies quickly, and a {@code FixedPointSearch}, which can complete large
 * ones. Both record their results in one {@code CheckGraph}.
 */
@NullMarked
package dev.sissa.chess.proof.perpetual;

import org.jspecify.annotations.NullMarked;
