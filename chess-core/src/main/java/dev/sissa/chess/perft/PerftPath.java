package dev.sissa.chess.perft;

/** The choice of code that stored options of releases 1.1.0 and 2.0.0 may name. It is read and then ignored. */
enum PerftPath {
    SCALAR,
    VECTOR
}
