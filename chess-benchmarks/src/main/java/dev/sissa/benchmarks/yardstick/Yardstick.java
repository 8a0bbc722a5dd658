package dev.sissa.benchmarks.yardstick;

import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.perft.Perft;
import java.util.List;
import java.util.stream.Stream;

/** The six positions on which perft programs are usually compared, and one for each variant, with their counts. */
public enum Yardstick {
    START("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6, 119_060_324),
    KIWIPETE("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5, 193_690_690),
    ENDGAME("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7, 178_633_661),
    PROMOTIONS("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 6, 706_045_033),
    TACTICS("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 5, 89_941_194),
    MIDDLEGAME("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 5, 164_075_551),
    CRAZYHOUSE(
            Variant.CRAZYHOUSE,
            "r1bqk2r/pppp1ppp/2n1p3/4P3/1b1Pn3/2NB1N2/PPP2PPP/R1BQK2R[] b KQkq - 0 1",
            5,
            92_707_514),
    ATOMIC(Variant.ATOMIC, "rn2kb1r/1pp1p2p/p2q1pp1/3P4/2P3b1/4PN2/PP3PPP/R2QKB1R b KQkq - 0 1", 5, 50_504_249),
    ANTICHESS(Variant.ANTICHESS, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1", 6, 46_264_162),
    HORDE(Variant.HORDE, "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1", 7, 68_441_644),
    RACING(Variant.RACING_KINGS, "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1", 5, 9_472_927),
    HILL(Variant.KING_OF_THE_HILL, "rnb2b1r/ppp2ppp/3k4/8/1PKp1pn1/3Pq3/PBP1P2P/RN1Q1B1R w - - 4 12", 5, 17_608_631),
    THREECHECK(
            Variant.THREE_CHECK,
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 1+1 0 1",
            5,
            193_414_045);

    public static final List<Yardstick> STANDARD =
            Stream.of(values()).filter(each -> each.variant == Variant.STANDARD).toList();
    public static final List<Yardstick> VARIANTS =
            Stream.of(values()).filter(each -> each.variant != Variant.STANDARD).toList();

    private final Variant variant;
    private final String fen;
    private final int depth;
    private final long leaves;

    Yardstick(String fen, int depth, long leaves) {
        this(Variant.STANDARD, fen, depth, leaves);
    }

    Yardstick(Variant variant, String fen, int depth, long leaves) {
        this.variant = variant;
        this.fen = fen;
        this.depth = depth;
        this.leaves = leaves;
    }

    public Position position() {
        return Position.fromFen(variant, fen);
    }

    public int depth() {
        return depth;
    }

    /** The right count at a depth: the published one, or else the library's. */
    long leaves(int atDepth) {
        return atDepth == depth ? leaves : Perft.count(position(), atDepth);
    }
}
