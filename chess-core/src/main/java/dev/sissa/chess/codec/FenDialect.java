package dev.sissa.chess.codec;

/** The three spellings of FEN's castling field, which {@code Fen} describes. */
public enum FenDialect {
    STANDARD,
    X_FEN,
    SHREDDER
}
