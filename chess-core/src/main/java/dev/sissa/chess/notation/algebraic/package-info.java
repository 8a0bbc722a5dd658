/** Writes algebraic moves. It is a package of its own so that the PGN writer can call it on bare boards. Not exported. */
@NullMarked
package dev.sissa.chess.notation.algebraic;

import org.jspecify.annotations.NullMarked;
