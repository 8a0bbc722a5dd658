package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.testing.Positions;
import dev.sissa.chess.testing.Shares;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;

class PositionLawsTest {
    private static final List<Move> EVERY_MOVE = everyMove();

    private static List<Move> everyMove() {
        List<Move> moves = new ArrayList<>();
        for (Square from : Square.values()) {
            for (Square to : Square.values()) {
                moves.add(Move.of(from, to));
                EnumSet.range(PieceType.KNIGHT, PieceType.QUEEN).forEach(type -> moves.add(Move.of(from, to, type)));
            }
        }
        return moves;
    }

    @Property(seed = "1", tries = 1000)
    void fenRoundTripsInEveryDialect(@ForAll(supplier = Positions.class) Position position) {
        assertEquals(position, Position.fromFen(position.toFen()));
        assertEquals(position, Position.fromFen(position.toShredderFen()));
        assertEquals(position, Position.fromXFen(position.toXFen()));
        assertEquals(position, Position.fromXFen(position.toShredderFen()));
        assertEquals(position, Position.of(position.toSetup()));
    }

    @Property(seed = "2", tries = 400)
    @Tag("slow")
    void isLegalAgreesWithTheListForEveryMove(@ForAll(supplier = Positions.class) Position position) {
        Set<Move> listed = Set.copyOf(position.legalMoves());
        assertEquals(position.legalMoves().size(), listed.size());
        for (Move move : EVERY_MOVE) {
            assertEquals(listed.contains(move), position.isLegal(move), move::toString);
            assertEquals(listed.contains(move), position.legalMoves().contains(move), move::toString);
            assertEquals(listed.contains(move), position.whyIllegal(move).isEmpty(), move::toString);
        }
    }

    /** A position remembers the move that its list handed out last, and must not take another for it. */
    @Property(seed = "8", tries = 100)
    void listingAMoveMakesNoOtherPlayable(@ForAll(supplier = Positions.class) Position position) {
        for (Move listed : position.legalMoves()) {
            int code = listed.code();
            IntStream.of(code - 1, code + 1, MoveCode.flip(code), code & MoveCode.of(63, 63), 0)
                    .filter(near -> near < MoveCode.LIMIT)
                    .mapToObj(Move::ofCode)
                    .filter(near -> !position.isLegal(near))
                    .forEach(near -> assertThrows(IllegalMoveException.class, () -> position.apply(near)));
        }
    }

    /** The first index that a list is asked for is found without listing the moves. */
    @Property(seed = "41")
    void aMoveHasTheSameIndexInAFreshList(@ForAll(supplier = Positions.class) Position position) {
        List<Move> listed = new ArrayList<>(position.legalMoves());
        for (int i = 0; i < listed.size(); i++) {
            assertEquals(listed.get(i), position.legalMoves().get(i));
        }
        assertThrows(
                IndexOutOfBoundsException.class, () -> position.legalMoves().get(listed.size()));
    }

    /** A space before the ranks keeps them from the reader's fast path. */
    @Property(seed = "42", tries = 2000)
    void bothReadersOfTheRanksAgree(@ForAll(supplier = Positions.class) Position position, @ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder fen = new StringBuilder(position.toFen());
        for (int edits = random.nextInt(3); edits > 0; edits--) {
            int index = random.nextInt(fen.indexOf(" "));
            fen.replace(
                    index,
                    index + random.nextInt(2),
                    List.of("", "1", "2", "8", "0", "/", "p", "N", "~", "Ő").get(random.nextInt(10)));
        }
        assertEquals(setupOrProblem(" " + fen), setupOrProblem(fen.toString()));
    }

    private static Object setupOrProblem(String fen) {
        try {
            return Fen.parse(fen);
        } catch (NotationException error) {
            return error.problem();
        }
    }

    @Property(seed = "3")
    void theRulesDoNotFavourAColour(@ForAll(supplier = Positions.class) Position position) {
        Position mirrored = position.mirrored();
        assertEquals(position, mirrored.mirrored());
        assertEquals(position.legalMoveCount(), mirrored.legalMoveCount());
        for (Move move : position.legalMoves()) {
            Square from = move.from().mirrored();
            Square to = move.to().mirrored();
            Move image = move.promotion().map(type -> Move.of(from, to, type)).orElse(Move.of(from, to));
            assertTrue(position.apply(move).mirrored().isSamePosition(mirrored.apply(image)));
        }
    }

    @Property(seed = "4")
    void equalPositionsBehaveAlike(@ForAll(supplier = Positions.class) Position played) {
        Position parsed = Position.fromFen(played.toFen());
        assertEquals(played.hashCode(), parsed.hashCode());
        assertEquals(played.legalMoves(), parsed.legalMoves());
        assertEquals(played.toSetup(), parsed.toSetup());
        assertEquals(played.toSetup().hashCode(), parsed.toSetup().hashCode());
        played.legalMoves().forEach(move -> assertEquals(played.apply(move), parsed.apply(move)));
    }

    @Property(seed = "5")
    void narrowerListsAreFiltersOfTheWholeList(@ForAll(supplier = Positions.class) Position position) {
        List<Move> moves = position.legalMoves();
        assertEquals(moves.stream().filter(position::isCapture).toList(), position.legalCaptures());
        for (Square from : Square.values()) {
            assertEquals(moves.stream().filter(move -> move.from() == from).toList(), position.legalMovesFrom(from));
        }
    }

    @Property(seed = "6", tries = 60)
    void playNeverLeadsToAProblem(@ForAll @IntRange(max = 959) int start, @ForAll long seed) {
        for (Position position : Positions.randomGame(Position.chess960(start), 200, new Random(seed))) {
            assertEquals(List.of(), position.toSetup().problems(), position::toFen);
        }
    }

    @Property(seed = "7", tries = 3000)
    @StatisticsReport(onFailureOnly = true)
    void damagedFenIsRefusedByAChessExceptionOrRoundTrips(
            @ForAll(supplier = Positions.class) Position position, @ForAll long seed) {
        Random random = new Random(seed);
        String alphabet = "KQRBNPkqrbnpACHaeh0123689/ -w\t½";
        StringBuilder text = new StringBuilder(position.toFen());
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(2), String.valueOf(alphabet.charAt(random.nextInt(alphabet.length()))));
        boolean accepted = false;
        try {
            Setup setup = Fen.parse(text.toString());
            assertEquals(setup, Fen.parse(Fen.format(setup)));
            assertEquals(setup, Position.of(setup).toSetup());
            accepted = true;
        } catch (NotationException e) {
            assertTrue(e.index() >= 0 && e.index() <= text.length());
        } catch (InvalidPositionException e) {
            assertFalse(e.problems().isEmpty());
        }
        Shares.requireAccepted("FEN", accepted, 7);
    }
}
