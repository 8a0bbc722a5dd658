package dev.sissa.chess.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeadPositionTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            bare kings                       | 4k3/8/8/8/8/8/8/4K3 w
            bishops of one colour            | 4kb2/8/8/8/8/8/8/2B1K3 w
            a pawn wall                      | 2k5/8/8/1p1p1p1p/1P1P1P1P/8/8/2K5 w
            the thinnest wall                | 4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 b
            a wall with moves to spare       | 4k3/3p4/8/p2p2p1/P2P2P1/8/P7/4K3 w
            a wall with harmless bishops     | 2b1k3/3b4/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/3B4/2B1K3 w
            bishops behind their own pawns   | 2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K1B1 b
            a knight shut in behind the wall | 4k3/8/8/p2p2p1/Pp1P2P1/1Pp5/2P5/N3K3 w
            the queen must be taken          | 7k/6Q1/8/8/8/8/8/2K5 b
            the rook must be taken           | 7k/6R1/8/8/8/8/8/2K5 b
            either capture leaves too little | 7k/5nQ1/8/8/8/8/8/2K5 b
            three ways to take the queen     | 5b1k/6Q1/8/4b3/8/8/8/1K6 b
            a stuck pawn that faces none     | 4k3/8/8/p2p2p1/P2P2P1/P7/8/4K3 w
            a capture that leaves a wall     | 7k/6Q1/8/p2p2p1/P2P2P1/8/8/4K3 b
            a check that changes nothing     | 8/8/8/kp1p1p1p/pPpPpPpP/P1P1P1P1/8/4K3 b
            king and rook shut in            | 4k3/8/8/8/8/p1p1p1p1/P1PpP1P1/3B1KRB b
            the rook shut in by its king     | 4k3/8/8/8/8/1p1p1p1p/1P1PpP1P/4B1KR b
            stalemate                        | k7/P7/K7/8/8/8/8/8 b
            """)
    void recognises(String name, String fen) {
        assertTrue(DeadPosition.isEvident(Position.fromFen(fen)));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the start                           | rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq
            knight against knight               | kn6/8/1K6/3N4/8/8/8/8 w
            a gap in the wall                   | 2k5/8/8/1p1p1p2/1P1P1P2/8/8/2K5 w
            a king behind the wall              | 8/8/8/p2p2p1/P2P2P1/8/k7/4K3 w
            a bishop that can take a pawn       | 4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4KB2 w
            a knight that jumps the wall        | 4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K1N1 w
            a rook behind the wall              | 4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K2R b
            castling frees White's rook         | 4k3/8/8/8/8/p1p1p1p1/P1PpP1P1/3B1KRB b G
            castling frees Black's rook         | 3b1krb/p1pPp1p1/P1P1P1P1/8/8/8/8/4K3 b g
            White castles with the king at rest | 4k3/8/8/8/8/1p1p1p1p/1P1PpP1P/4B1KR b H
            Black castles with the king at rest | 4b1kr/1p1pPp1p/1P1P1P1P/8/8/8/8/4K3 w h
            the rook need not be taken          | 8/7k/6R1/8/8/8/8/2K5 b
            the capture leaves a pawn           | 7k/6Q1/8/8/8/8/P7/2K5 b
            the only move mates                 | 7r/2PR4/6pk/6q1/5P1K/r7/8/8 w
            """)
    void leavesAlive(String name, String fen) {
        Position position = Position.fromFen(fen);
        assertFalse(DeadPosition.isEvident(position));
        assertEquals(
                Verdict.PROVED, Helpmate.prove(position, Color.WHITE, 100_000).verdict());
    }

    @ParameterizedTest
    @CsvSource({"R6k/8/7K/8/8/8/8/8 b", "kb6/8/1K6/8/8/8/8/7B b", "k7/8/8/8/8/p1p5/PpP5/KB6 w"})
    void aMateIsNotDead(String fen) {
        Position position = Position.fromFen(fen);
        assertTrue(position.isCheckmate());
        assertFalse(DeadPosition.isEvident(position));
    }

    @Test
    void aWallIsOpenWhileEnPassantIsPossible() {
        Position position = Position.fromFen("4k3/8/8/1p1p1p1p/pP1P1P1P/P7/8/4K3 b - b3");
        assertFalse(DeadPosition.isEvident(position));
        assertTrue(DeadPosition.isEvident(position, PawnRules.of(PawnPassing.FREE, false)));
    }
}
