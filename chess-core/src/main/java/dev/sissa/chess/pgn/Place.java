package dev.sissa.chess.pgn;

/** A place in the input. Both numbers count from 1. */
record Place(long line, int column) {}
