package dev.sissa.chess.perft;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Positions;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every way to count agrees with the public API. */
class PerftAgreementTest {
    private static long throughApi(Position position, int depth) {
        if (depth == 1) {
            return position.legalMoves().size();
        }
        return position.legalMoves().stream()
                .mapToLong(move -> throughApi(position.apply(move), depth - 1))
                .sum();
    }

    @Property(seed = "1", tries = 3000)
    void theLastPliesAgree(
            @ForAll(supplier = Positions.class) Position position, @ForAll @IntRange(min = 1, max = 3) int depth) {
        assertEquals(throughApi(position, depth), Perft.count(position, depth));
    }

    @Property(seed = "3", tries = 100_000)
    @net.jqwik.api.Tag("slow")
    void theLastTwoPliesAgreeInManyOddPositions(@ForAll long seed) {
        theLastPliesAgree(Positions.scattered(new Random(seed)), 2);
    }

    /** Each position has a move that changes the replies in two ways at once, or in a way that is easy to miss. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            4k3/8/8/8/4B3/8/8/K2R4 w;          a piece that blocks one attack beside the king, and gives up its own
            4k3/8/8/3N4/8/8/8/K2R4 w;          a shield that attacks the square itself
            4k3/3p4/8/3R4/8/8/8/K2R4 w;        a capture beside the king with a slider behind it
            4k3/3p4/8/2NP4/8/8/8/K2R4 w;       a capture beside the king that a blocked slider does not back up
            7k/8/1r1n4/8/2N1N3/8/8/K7 w;       a defended piece that can be captured in two ways
            4k3/8/8/8/8/8/R6R/K7 w;            two rooks that can attack a square beside the king from one square
            8/8/8/4k3/8/8/8/KR5r w;            a pinned rook that can attack squares beside the king
            8/8/8/8/R4p1k/8/4P1P1/K7 w;        a capture en passant that would open a rank
            r3k2r/8/7N/8/1B6/8/8/K7 w kq;      two attackers of a castling's path
            rN2k2r/8/8/8/8/8/8/K7 w kq;        a piece in the way of a castling
            1r2k3/R7/8/8/8/8/8/K7 w b;         a rook that goes behind the castling rook
            2n1k3/P7/8/8/8/8/8/K7 w;           a promotion that pins
            8/P7/2k5/8/8/8/8/K7 w;             a promotion that troubles the king along a diagonal alone
            8/1P6/2k5/8/8/8/8/K7 w;            a promotion that troubles the king along both kinds of line
            4k2r/6P1/8/8/8/8/8/K7 w k;         promotions on the castling's path
            4k3/4r3/8/4N3/4R3/8/4R3/K7 w;      a pin that is uncovered, with a second rook behind
            4k3/8/8/b7/8/2P5/8/4K3 w;          a pinned pawn that cannot move
            3k4/4r3/8/8/1b6/2P5/4P3/4K3 w;     pinned pawns that can
            """)
    void rareChangesAreCounted(String fen, String what) {
        Position position = Position.fromFen(fen);
        for (int depth = 2; depth <= 4; depth++) {
            assertEquals(throughApi(position, depth), Perft.count(position, depth), what);
        }
    }

    /** Random positions seldom have so many moves to one square. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "kb6/pp6/2N1N3/1NBRBN2/2RnR3/1NBRBN2/2N1N3/7K w",
                "3r3k/6pp/2N1N3/1N3N2/2R1Q3/1NBPBN2/2N1N3/K7 w",
                "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w"
            })
    void manyMovesToOneSquareAreAllCounted(String fen) {
        theLastPliesAgree(Position.fromFen(fen), 2);
    }

    @Property(seed = "2", tries = 40)
    void threadsAndACacheChangeNothing(
            @ForAll(supplier = Positions.class) Position position, @ForAll @IntRange(min = 1, max = 4) int threads) {
        int depth = throughApi(position, 2) < 400 ? 5 : 4;
        long expected = throughApi(position, depth);
        PerftOptions options = PerftOptions.defaults().withThreads(threads);
        assertEquals(expected, Perft.count(position, depth, options));
        assertEquals(expected, Perft.count(position, depth, options.withCacheMegabytes(1)));
    }

    @Test
    @Tag("slow")
    void aCrowdedCacheStaysRightUnderRaces() {
        PerftOptions options = PerftOptions.defaults().withThreads(8).withCacheMegabytes(1);
        assertEquals(3_009_794_393L, Perft.count(Position.fromFen("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w"), 8, options));
    }
}
