/** Writes algebraic moves, and reads strict SAN. It is a package of its own so that the PGN code can call it. Not exported. */
@NullMarked
package dev.sissa.chess.notation.algebraic;

import org.jspecify.annotations.NullMarked;
