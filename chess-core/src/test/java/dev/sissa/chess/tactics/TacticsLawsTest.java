package dev.sissa.chess.tactics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Mark;
import dev.sissa.chess.Move;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.testing.PlayerText;
import dev.sissa.chess.testing.Positions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TacticsLawsTest {
    @Property(seed = "31")
    void exchangesAndXRaysAgreeWithTheOracle(@ForAll(supplier = Positions.class) Position position) {
        for (Move move : position.legalMoves()) {
            Set<Integer> right = NaiveTactics.exchanges(position, move);
            assertTrue(right.contains(Tactics.exchange(position, move)), () -> move + " is worth " + right);
        }
        for (Color color : Color.values()) {
            List<XRay> xRays = Tactics.xRays(position, color);
            assertEquals(NaiveTactics.xRays(position, color), Set.copyOf(xRays));
            assertEquals(Set.copyOf(xRays).size(), xRays.size());
        }
    }

    @Property(seed = "32")
    void aPieceHangsIfSomeCaptureWinsIt(@ForAll(supplier = Positions.class) Position position) {
        for (Position turn :
                Stream.concat(Stream.of(position), position.passTurn().stream()).toList()) {
            Color waiting = turn.sideToMove().opposite();
            List<Square> won = turn.pieces(waiting).stream()
                    .filter(square -> NaiveTactics.capturesOf(turn, square).stream()
                            .anyMatch(move -> Tactics.exchange(turn, move) > 0))
                    .toList();
            assertEquals(won, Tactics.hanging(position, waiting).stream().toList());
        }
    }

    @Property(seed = "33", tries = 100)
    void mirroringAPositionMirrorsEveryAnswer(@ForAll(supplier = Positions.class) Position position) {
        Position mirror = position.mirrored();
        PawnStructure pawns = PawnStructure.of(position);
        assertEquals(Material.of(position).mirrored(), Material.of(mirror));
        assertEquals(pawns.mirrored(), PawnStructure.of(mirror));
        for (Color color : Color.values()) {
            Color other = color.opposite();
            assertEquals(mirrored(Tactics.hanging(position, color)), Tactics.hanging(mirror, other));
            assertEquals(mirrored(pawns.passed(color)), pawns.mirrored().passed(other));
            assertEquals(mirrored(pawns.isolated(color)), pawns.mirrored().isolated(other));
            assertEquals(mirrored(pawns.doubled(color)), pawns.mirrored().doubled(other));
            assertEquals(
                    Tactics.xRays(position, color).stream()
                            .map(ray -> new XRay(
                                    ray.kind(),
                                    ray.slider().mirrored(),
                                    ray.front().mirrored(),
                                    ray.back().mirrored()))
                            .collect(Collectors.toSet()),
                    Set.copyOf(Tactics.xRays(mirror, other)));
        }
        for (Move move : position.legalMoves()) {
            Move twin = mirror.findMove(
                            move.from().mirrored(),
                            move.to().mirrored(),
                            move.promotion().orElse(PieceType.QUEEN))
                    .orElseThrow();
            assertEquals(Tactics.exchange(position, move), Tactics.exchange(mirror, twin));
            assertEquals(
                    drawings(Tactics.motifs(position, move), Square::mirrored),
                    drawings(Tactics.motifs(mirror, twin), square -> square));
            Tactics.motifs(position, move).forEach(motif -> PlayerText.assertFit(motif.description()));
        }
    }

    private static SquareSet mirrored(SquareSet squares) {
        return SquareSet.ofBits(Long.reverseBytes(squares.bits()));
    }

    private static Map<Motif.Kind, Set<Mark>> drawings(List<Motif> motifs, UnaryOperator<Square> turn) {
        return motifs.stream()
                .collect(Collectors.toMap(
                        Motif::kind,
                        motif -> motif.marks().stream()
                                .map(mark -> new Mark(turn.apply(mark.from()), turn.apply(mark.to()), mark.color()))
                                .collect(Collectors.toSet())));
    }

    @Property(seed = "34")
    void pawnsAreAsTheDefinitionsSay(@ForAll(supplier = Positions.class) Position position) {
        PawnStructure pawns = PawnStructure.of(position);
        SquareSet white = position.pieces(Piece.WHITE_PAWN);
        SquareSet black = position.pieces(Piece.BLACK_PAWN);
        for (Square square : Square.values()) {
            boolean isPawn = white.contains(square);
            assertEquals(
                    isPawn
                            && black.stream()
                                    .noneMatch(other -> Math.abs(other.file() - square.file()) <= 1
                                            && other.rank() > square.rank()),
                    pawns.passed(Color.WHITE).contains(square));
            assertEquals(
                    isPawn && white.stream().noneMatch(other -> Math.abs(other.file() - square.file()) == 1),
                    pawns.isolated(Color.WHITE).contains(square));
            assertEquals(
                    isPawn && white.stream().anyMatch(other -> other.file() == square.file() && other != square),
                    pawns.doubled(Color.WHITE).contains(square));
            assertEquals(
                    white.union(black).stream().noneMatch(other -> other.file() == square.file()),
                    pawns.openFiles().contains(square));
        }
    }
}
