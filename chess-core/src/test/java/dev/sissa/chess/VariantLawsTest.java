package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.testing.Positions;
import dev.sissa.chess.testing.Serialization;
import dev.sissa.chess.testing.Shares;
import dev.sissa.chess.testing.VariantPositions;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** What holds in every variant, and the bitboards against {@link NaiveVariant}. */
class VariantLawsTest {
    private static final List<Move> EVERY_MOVE = everyMove();

    private static List<Move> everyMove() {
        List<Move> moves = new ArrayList<>();
        for (Square to : Square.values()) {
            EnumSet.range(PieceType.PAWN, PieceType.QUEEN).forEach(type -> moves.add(Move.drop(type, to)));
            for (Square from : Square.values()) {
                moves.add(Move.of(from, to));
                if (to.rank() % 7 == 0) {
                    moves.add(Move.of(from, to, PieceType.KNIGHT));
                    moves.add(Move.of(from, to, PieceType.KING));
                }
            }
        }
        return moves;
    }

    @Property(seed = "1", tries = 500)
    void theNaiveRulesAgree(@ForAll(supplier = VariantPositions.class) Position position) {
        NaiveVariant naive = NaiveVariant.of(position);
        Map<Move, NaiveVariant> expected = naive.successors();
        assertEquals(expected.keySet(), new HashSet<>(position.legalMoves()), position.variant() + " " + position);
        assertEquals(expected.size(), position.legalMoveCount());
        assertEquals(expected.isEmpty(), position.legalMoves().isEmpty());
        expected.forEach((move, next) -> {
            assertEquals(next, NaiveVariant.of(position.apply(move)), move::toString);
            assertEquals(naive.isAfterCapture(next), position.isCapture(move));
            assertEquals(next.isCheck(next.mover()), position.givesCheck(move));
        });

        List<Color> winners = naive.variantWinners();
        boolean stuck = expected.isEmpty() && winners.isEmpty();
        boolean check = naive.isCheck(naive.mover());
        assertEquals(check, position.isCheck());
        assertEquals(!winners.isEmpty(), position.isVariantEnd());
        assertEquals(stuck && check, position.isCheckmate());
        assertEquals(stuck && !check, position.isStalemate());
        if (winners.size() == 1) {
            assertEquals(Optional.of(winners.get(0)), position.winner());
        } else {
            assertEquals(stuck && check ? Optional.of(naive.mover().opposite()) : Optional.empty(), position.winner());
        }
    }

    @Property(seed = "2", tries = 70)
    void everyOtherMoveIsRefusedForATrueReason(@ForAll(supplier = VariantPositions.class) Position position) {
        NaiveVariant naive = NaiveVariant.of(position);
        Set<Move> legal = Set.copyOf(position.legalMoves());
        for (Move move : EVERY_MOVE) {
            assertEquals(legal.contains(move), position.isLegal(move), move::toString);
            position.whyIllegal(move)
                    .ifPresent(reason -> assertTrue(isTrue(reason, position, naive, move), () -> move + " " + reason));
        }
    }

    private static boolean isTrue(IllegalReason reason, Position position, NaiveVariant naive, Move move) {
        Variant variant = position.variant();
        Color mover = position.sideToMove();
        boolean drop = move.droppedPiece().isPresent();
        boolean ours = position.pieces(mover).contains(move.from());
        boolean king = position.pieces(PieceType.KING).contains(move.from());
        boolean reaches = !drop && ours && naive.canMove(move.from(), move.to());
        return switch (reason) {
            case VARIANT_ENDED -> position.isVariantEnd();
            case NO_DROPS -> drop && variant != Variant.CRAZYHOUSE;
            case NOT_IN_POCKET ->
                !position.pocket(mover).contains(move.droppedPiece().orElseThrow());
            case DROP_ON_OCCUPIED_SQUARE -> drop && position.occupied().contains(move.to());
            case PAWN_DROP_ON_BACK_RANK ->
                move.droppedPiece().orElseThrow() == PieceType.PAWN && move.to().rank() % 7 == 0;
            case NO_PIECE, NOT_YOUR_PIECE -> !drop && !ours;
            case CANNOT_MOVE_THAT_WAY, BLOCKED, OWN_PIECE_ON_TARGET, NOTHING_TO_CAPTURE -> ours && !reaches;
            case CAPTURE_REQUIRED ->
                reaches
                        && variant == Variant.ANTICHESS
                        && !position.legalCaptures().isEmpty();
            case KING_CANNOT_CAPTURE -> reaches && king && variant == Variant.ATOMIC;
            case EXPLODES_OWN_KING ->
                reaches
                        && variant == Variant.ATOMIC
                        && position.attacksFrom(position.king(mover)).contains(move.to());
            case GIVES_CHECK -> reaches && variant == Variant.RACING_KINGS;
            case PINNED -> reaches && position.pinned(mover).contains(move.from());
            case LEAVES_KING_IN_CHECK -> (reaches || drop) && position.isCheck();
            case PUTS_KING_IN_CHECK ->
                reaches
                        && (king
                                || position.enPassantSquare().equals(Optional.of(move.to()))
                                || variant == Variant.ATOMIC);
            case PROMOTION_PIECE_NEEDED -> reaches && move.promotion().isEmpty();
            case NO_KING_PROMOTION -> reaches && variant != Variant.ANTICHESS;
            case NOT_A_PROMOTION -> position.isLegal(Move.of(move.from(), move.to()));
            case CASTLING_OUT_OF_CHECK -> king && position.isCheck();
            case CASTLING_THROUGH_CHECK, CASTLING_INTO_CHECK, CASTLING_MISSPELLED -> king && !position.isCheck();
            case NO_CASTLING_RIGHT, CASTLING_PATH_BLOCKED -> king && !reaches;
            default -> false;
        };
    }

    @Property(seed = "3", tries = 500)
    void everyStoredFormReadsBackEqual(@ForAll(supplier = VariantPositions.class) Position position) throws Exception {
        Variant variant = position.variant();
        for (Position copy : List.of(
                Position.fromFen(variant, position.toFen()),
                Position.fromFen(variant, position.toShredderFen()),
                Position.of(Fen.parseXFen(variant, position.toXFen())),
                Position.fromBytes(position.toBytes()),
                Position.valueOf(position.toString()),
                Position.valueOf(position.toSetup().toString()),
                Position.of(Serialization.copy(position.toSetup(), Setup.class)),
                Serialization.copy(position, Position.class))) {
            assertEquals(position, copy);
            assertEquals(position.hashCode(), copy.hashCode());
            assertEquals(position.hash64(), copy.hash64());
        }
        assertEquals(
                position.repetitionKey(),
                RepetitionKey.fromBytes(position.repetitionKey().toBytes()));
        assertEquals(
                position.repetitionKey(),
                Position.valueOf(position.repetitionKey().toString()).repetitionKey());
        for (Move move : position.legalMoves()) {
            assertEquals(move, Move.parse(move.toString()));
            assertEquals(move, Move.fromShort(move.toShort()));
        }
    }

    @Property(seed = "4")
    void narrowerListsAreFiltersOfTheWholeList(@ForAll(supplier = VariantPositions.class) Position position) {
        List<Move> moves = position.legalMoves();
        assertEquals(moves.stream().filter(position::isCapture).toList(), position.legalCaptures());
        assertEquals(moves.stream().filter(move -> move.promotion().isPresent()).toList(), position.legalPromotions());
        for (Square from : Square.values()) {
            assertEquals(moves.stream().filter(move -> move.from() == from).toList(), position.legalMovesFrom(from));
        }
    }

    @Property(seed = "5")
    void anEnPassantSquareCountsOnlyIfTheCaptureIsLegal(@ForAll(supplier = VariantPositions.class) Position position) {
        Position without = Position.of(position.toSetup().withoutEnPassantSquare());
        boolean same = position.legalMoves().stream().noneMatch(position::isEnPassant);
        assertEquals(same, position.isSamePosition(without));
        assertEquals(same, position.hash64() == without.hash64());
        assertEquals(same, position.repetitionKey().equals(without.repetitionKey()));
        assertEquals(same, position.normalized().equals(without));
    }

    @Property(seed = "6", tries = 80)
    void playNeverLeadsToAProblem(@ForAll Variant variant, @ForAll long seed) {
        for (Position position : Positions.randomGame(Position.initial(variant), 300, new Random(seed))) {
            assertEquals(List.of(), position.toSetup().problems(), position::toFen);
        }
    }

    @Property(seed = "7")
    void theSymmetricVariantsFavourNoColour(@ForAll(supplier = VariantPositions.class) Position position) {
        if (position.variant() == Variant.HORDE || position.variant() == Variant.RACING_KINGS) {
            assertThrows(IllegalStateException.class, position::mirrored);
            return;
        }
        Position mirrored = position.mirrored();
        assertEquals(position, mirrored.mirrored());
        assertEquals(position.pocket(Color.WHITE), mirrored.pocket(Color.BLACK));
        assertEquals(position.remainingChecks(Color.WHITE), mirrored.remainingChecks(Color.BLACK));
        assertEquals(
                Long.reverseBytes(position.toSetup().promoted().bits()),
                mirrored.toSetup().promoted().bits());
        assertEquals(position.legalMoveCount(), mirrored.legalMoveCount());
        assertEquals(position.winner().map(Color::opposite), mirrored.winner());
    }

    @Property(seed = "8")
    void aPassLeadsToAPlayablePositionOfTheSameVariant(@ForAll(supplier = VariantPositions.class) Position position) {
        assertEquals(
                position.isCheck() || position.isVariantEnd(),
                position.passTurn().isEmpty());
        position.passTurn().ifPresent(passed -> {
            assertEquals(passed, Position.fromFen(position.variant(), passed.toFen()));
            assertEquals(position.pocket(Color.WHITE), passed.pocket(Color.WHITE));
        });
    }

    @Property(seed = "9", tries = 1000)
    @StatisticsReport(onFailureOnly = true)
    void damagedFormsAreRefusedByAChessExceptionOrRoundTrip(
            @ForAll(supplier = VariantPositions.class) Position position, @ForAll long seed) {
        Random random = new Random(seed);
        String alphabet = "KQPkqp034 /[]~+-";
        StringBuilder text = new StringBuilder(position.toFen());
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(2), String.valueOf(alphabet.charAt(random.nextInt(alphabet.length()))));
        try {
            Setup setup = Fen.parse(position.variant(), text.toString());
            assertEquals(setup, Fen.parse(position.variant(), Fen.format(setup)));
            Shares.requireAccepted("FEN", true, 7);
        } catch (NotationException refused) {
            Shares.requireAccepted("FEN", false, 7);
            assertTrue(refused.index() >= 0 && refused.index() <= text.length());
        }
        byte[] bytes = position.toBytes();
        bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
        try {
            assertArrayEquals(bytes, Position.fromBytes(bytes).toBytes());
            Shares.requireAccepted("bytes", true, 25);
        } catch (PackedFormException refused) {
            Shares.requireAccepted("bytes", false, 25);
            assertTrue(refused.getMessage().startsWith("Cannot read the packed position"));
        }
    }
}
