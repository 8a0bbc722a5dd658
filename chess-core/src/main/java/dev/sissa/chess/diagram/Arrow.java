package dev.sissa.chess.diagram;

import dev.sissa.chess.Square;

/** An arrow on a diagram. */
public record Arrow(Square from, Square to) {}
