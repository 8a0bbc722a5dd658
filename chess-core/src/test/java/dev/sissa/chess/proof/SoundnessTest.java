package dev.sissa.chess.proof;

import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Narrowing;
import dev.sissa.chess.internal.Threats;
import java.util.EnumMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Holds the static rules and the search against a plain exhaustive search, under every kind of pawn rules. */
@Tag("slow")
class SoundnessTest {
    private static final int POSITIONS = Integer.getInteger("sissa.soundness.positions", 400);
    private static final int LIMIT = Integer.getInteger("sissa.soundness.limit", 2500);
    private static final long SEED = Long.getLong("sissa.soundness.seed", 1);

    private enum Finding {
        MATE,
        NO_MATE,
        OBSTRUCTION
    }

    private final Map<Finding, Integer> findings = new EnumMap<>(Finding.class);

    @Test
    void agreesWithExhaustiveSearchOnBlockedPositions() {
        Random random = new Random(SEED);
        for (int i = 0; i < POSITIONS; i++) {
            PawnRules rules = PawnRules.of(
                    PawnPassing.values()[random.nextBoolean() ? 0 : random.nextInt(3)], random.nextInt(4) == 0);
            check(BlockedPositions.next(random), rules);
        }
        for (Finding finding : Finding.values()) {
            assertTrue(findings.getOrDefault(finding, 0) > POSITIONS / 20, "Too one-sided a sample: " + findings);
        }
    }

    private void check(Position position, PawnRules pawnRules) {
        String name = position + " under " + pawnRules;
        Narrowing rules = Bridge.narrowing(pawnRules);
        Board root = rules.normalized(Bridge.board(position));
        if (!rules.hasMove(root)) {
            return;
        }
        ExhaustiveSearch all = new ExhaustiveSearch(root, rules, LIMIT);
        if (root.enPassant() == 0) {
            Reachability reach = Reachability.of(root);
            for (Board later : all.positions()) {
                if (!rules.hasMove(later) && !Threats.isCheck(later)) {
                    continue;
                }
                Board aligned = later.blackToMove == root.blackToMove ? later : later.pass();
                assertWithin(reach.us(), aligned, aligned.us, name);
                assertWithin(reach.them(), aligned, aligned.them, name);
            }
        }
        checkWinner(root, false, rules, all, name);
        checkWinner(root, true, rules, all, name);
    }

    private void checkWinner(Board root, boolean black, Narrowing rules, ExhaustiveSearch all, String name) {
        Set<Board> alive = all.leadingToMateBy(black);
        for (Board board : alive) {
            assertFalse(isObstructed(board, black), name);
            assertFalse(QuickDeadCheck.isDead(board, rules), name);
        }
        if (isObstructed(root, black)) {
            findings.merge(Finding.OBSTRUCTION, 1, Integer::sum);
        }
        if (alive.contains(root)) {
            findings.merge(Finding.MATE, 1, Integer::sum);
            assertNotEquals(Verdict.REFUTED, new HelpmateSearch(root, black, rules, LIMIT).run(), name);
        } else if (all.isComplete()) {
            findings.merge(Finding.NO_MATE, 1, Integer::sum);
            assertEquals(
                    Verdict.REFUTED,
                    new HelpmateSearch(root, black, rules, all.positions().size()).run(),
                    name);
        }
    }

    private static boolean isObstructed(Board board, boolean black) {
        return StaticAnalysis.provesCannotMate(board, board.blackToMove == black ? board.us : board.them);
    }

    private static void assertWithin(SideRanges army, Board later, long pieces, String name) {
        assertEquals(army.fixed, army.fixed & pieces, name);
        for (long rest = pieces; rest != 0; rest = withoutFirst(rest)) {
            long square = Long.lowestOneBit(rest);
            assertTrue(foresees(army, PieceKind.at(later, square), square), name);
        }
    }

    private static boolean foresees(SideRanges army, PieceKind kind, long square) {
        for (PieceRange range : army.ranges) {
            boolean promotedSlider =
                    range.kind == PieceKind.QUEEN && (kind == PieceKind.ROOK || kind == PieceKind.BISHOP);
            if ((range.kind == kind || promotedSlider) && (range.squares & square) != 0) {
                return true;
            }
        }
        return false;
    }
}
