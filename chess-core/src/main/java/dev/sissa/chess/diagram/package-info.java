/** Boards as text and as SVG. */
package dev.sissa.chess.diagram;
