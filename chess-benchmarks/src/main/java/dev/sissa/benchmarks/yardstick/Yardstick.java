package dev.sissa.benchmarks.yardstick;

import dev.sissa.chess.Position;
import dev.sissa.chess.perft.Perft;

/** The six positions on which perft programs are usually compared, with their published counts. */
public enum Yardstick {
    START("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6, 119_060_324),
    KIWIPETE("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5, 193_690_690),
    ENDGAME("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7, 178_633_661),
    PROMOTIONS("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 6, 706_045_033),
    TACTICS("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 5, 89_941_194),
    MIDDLEGAME("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 5, 164_075_551);

    private final String fen;
    private final int depth;
    private final long leaves;

    Yardstick(String fen, int depth, long leaves) {
        this.fen = fen;
        this.depth = depth;
        this.leaves = leaves;
    }

    public Position position() {
        return Position.fromFen(fen);
    }

    public int depth() {
        return depth;
    }

    /** The right count at a depth: the published one, or else the library's. */
    long leaves(int atDepth) {
        return atDepth == depth ? leaves : Perft.count(position(), atDepth);
    }
}
