package dev.sissa.chess;

/** The three spellings of FEN's castling field, which {@code Fen} describes. */
enum FenDialect {
    STANDARD,
    X_FEN,
    SHREDDER
}
