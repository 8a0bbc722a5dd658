package dev.sissa.chess.book;

import dev.sissa.chess.Move;

/** A legal move from a book, with its weight: the higher, the more often it should be played. */
public record BookMove(Move move, int weight) {}
