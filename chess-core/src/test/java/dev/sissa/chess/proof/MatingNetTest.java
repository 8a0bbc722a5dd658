package dev.sissa.chess.proof;

import static dev.sissa.chess.proof.ReachabilityTest.reach;
import static dev.sissa.chess.proof.ReachabilityTest.squares;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatingNetTest {
    /** The squares on which White's mate is possible, of a1, b1, c1, d1, b2 and d4. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a rook needs the edge         | 4k3/8/8/8/8/8/8/R3K3 w   | a1-d1
            so does a queen               | 4k3/8/8/8/8/8/8/Q3K3 w   | a1-d1
            two rooks do not              | 4k3/8/8/8/8/8/8/RR2K3 w  | a1-d1 b2 d4
            a lone knight fails           | 4k3/8/8/8/8/8/8/N3K3 w   |
            a lone bishop fails           | 4k3/8/8/8/8/8/8/B3K3 w   |
            a knight and a blocker        | n3k3/8/8/8/8/8/8/N3K3 w  | a1
            a dark bishop and a blocker   | n3k3/8/8/8/8/8/8/B3K3 w  | a1
            a light bishop and a blocker  | n3k3/8/8/8/8/8/8/1B2K3 w |
            a blocker of the wrong colour | 1b2k3/8/8/8/8/8/8/B3K3 w |
            a bishop and two blockers     | nn2k3/8/8/8/8/8/8/B3K3 w | a1 c1
            """)
    void fitsOn(String name, String fen, String expected) {
        Reachability reach = reach(fen);
        long found = 0;
        for (long rest = squares("a1-d1 b2 d4"); rest != 0; rest &= rest - 1) {
            if (new MatingNet(reach.us(), reach.them(), Long.numberOfTrailingZeros(rest)).isPossible()) {
                found |= Long.lowestOneBit(rest);
            }
        }
        assertEquals(expected == null ? 0 : squares(expected), found);
    }
}
