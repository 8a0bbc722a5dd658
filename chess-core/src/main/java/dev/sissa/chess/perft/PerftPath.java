package dev.sissa.chess.perft;

/** The code that counts the last ply. Both paths give the same counts. */
public enum PerftPath {
    /** One board at a time. It runs everywhere. */
    SCALAR,
    /**
     * Several boards at a time, with the Vector API. It needs Java 21 or later started with {@code --add-modules
     * jdk.incubator.vector}, the optimising JIT compiler, and vectors of 256 bits or more.
     */
    VECTOR
}
