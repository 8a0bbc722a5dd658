/** Boards as text and as SVG. */
@NullMarked
package dev.sissa.chess.diagram;

import org.jspecify.annotations.NullMarked;
