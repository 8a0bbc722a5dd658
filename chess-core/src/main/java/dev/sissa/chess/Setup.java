package dev.sissa.chess;

import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.internal.Bitboards;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * An arrangement of pieces with its variant and the other FEN fields, which need not be playable. It is what an editor
 * holds: each {@code with} method returns a changed copy, {@link #problems()} says what is wrong, and {@link Position#of} checks it.
 *
 * <pre>{@code
 * Setup rookOdds = Setup.initial().withoutPiece(Square.A1);
 * System.out.println(rookOdds.problems().get(0).kind());       // => STALE_CASTLING_RIGHT
 * System.out.println(Position.of(rookOdds.repaired()).toFen()); // => rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1
 * }</pre>
 */
@SuppressWarnings("serial") // no field is written: a SerialSetup takes the place of the whole
public final class Setup implements ChessValue {
    private static final long serialVersionUID = 1L;

    private static final Setup EMPTY =
            new Setup(VariantRules.STANDARD, Placement.EMPTY, Color.WHITE, CastlingRights.NONE, 0, 0, 1);

    private final VariantRules rules;
    private final Placement placement;
    private final Color sideToMove;
    private final CastlingRights castling;
    private final long enPassant;
    private final int halfmoveClock;
    private final int moveNumber;

    Setup(
            VariantRules rules,
            Placement placement,
            Color sideToMove,
            CastlingRights castling,
            long enPassant,
            int halfmoveClock,
            int moveNumber) {
        this.rules = rules;
        this.placement = placement;
        this.sideToMove = Objects.requireNonNull(sideToMove);
        this.castling = rules.hasCastling() ? castling.settledOn(placement) : CastlingRights.NONE;
        this.enPassant = enPassant;
        this.halfmoveClock = halfmoveClock;
        this.moveNumber = moveNumber;
    }

    /** Returns an empty board with White to move at move 1. */
    public static Setup empty() {
        return EMPTY;
    }

    /** Returns the standard starting array. */
    public static Setup initial() {
        return StartingArrays.chess960(StartingArrays.STANDARD);
    }

    /** Returns the variant by whose rules this setup is judged. */
    public Variant variant() {
        return rules.variant;
    }

    /** Returns the piece on a square, if there is one. */
    public Optional<Piece> pieceAt(Square square) {
        return placement.pieceAt(square);
    }

    /** Returns the squares of one side's pieces. */
    public SquareSet pieces(Color color) {
        return SquareSet.ofBits(placement.pieces(color));
    }

    /** Returns the squares of both sides' pieces of one type. */
    public SquareSet pieces(PieceType type) {
        return SquareSet.ofBits(placement.pieces(type));
    }

    /** Returns the squares on which this piece stands. */
    public SquareSet pieces(Piece piece) {
        return SquareSet.ofBits(placement.pieces(piece.color(), piece.type()));
    }

    /** Returns the squares on which any piece stands. */
    public SquareSet occupied() {
        return SquareSet.ofBits(placement.occupied());
    }

    /** Returns the side to move. */
    public Color sideToMove() {
        return sideToMove;
    }

    /** Returns the squares for which a castling right is claimed, whether or not a rook stands there. */
    public SquareSet castlingRooks() {
        return SquareSet.ofBits(castling.rooks());
    }

    /** Returns the square that a pawn is said to have just stepped over. */
    public Optional<Square> enPassantSquare() {
        return SquareSet.ofBits(enPassant).first();
    }

    /** Returns the number of plies since the last capture or pawn move. */
    public int halfmoveClock() {
        return halfmoveClock;
    }

    /** Returns the number of the move, which starts at 1 and rises after Black's turn. */
    public int moveNumber() {
        return moveNumber;
    }

    /** Returns the pieces in a player's pocket, from queens to pawns. It is empty outside Crazyhouse. */
    public List<PieceType> pocket(Color color) {
        return rules instanceof CrazyhouseRules crazyhouse ? crazyhouse.pockets.pieces(color) : List.of();
    }

    /** Returns the squares of the pieces that began as pawns. Only Crazyhouse keeps track of them. */
    public SquareSet promoted() {
        return SquareSet.ofBits(rules instanceof CrazyhouseRules crazyhouse ? crazyhouse.promoted : 0);
    }

    /** Returns how many more checks a player must give to win, if the variant is Three-check. */
    public OptionalInt remainingChecks(Color color) {
        return rules instanceof ThreeCheckRules checks ? OptionalInt.of(checks.remaining(color)) : OptionalInt.empty();
    }

    /**
     * Returns the pseudo-legal destinations of the piece on a square, of either side and on any board: where it could go
     * if it were its turn, and if no king's safety and no compulsory capture mattered. Castling needs only its right and a
     * clear path, and only the side to move can capture en passant.
     */
    public SquareSet destinations(Square from) {
        return pieceAt(from)
                .map(piece -> Destinations.onAnyBoard(this, piece, from))
                .orElse(SquareSet.empty());
    }

    /**
     * Returns a copy for another variant. It has empty pockets and no checks given, and no castling rights if the variant
     * has no castling.
     */
    @CheckReturnValue
    public Setup withVariant(Variant variant) {
        return variant == variant() ? this : with(VariantRules.of(variant));
    }

    /**
     * Returns a copy in which a player's pocket holds these pieces.
     *
     * @throws IllegalStateException unless the variant is Crazyhouse
     * @throws IllegalArgumentException if a piece is a king, or the two pockets would hold more than 62
     */
    @CheckReturnValue
    public Setup withPocket(Color color, List<PieceType> pieces) {
        Pockets pockets = crazyhouse().pockets.without(color);
        if (pieces.size() + pockets.size() > Pockets.MOST_PIECES) {
            throw new IllegalArgumentException("The pockets hold at most " + Pockets.MOST_PIECES + " pieces");
        }
        for (PieceType piece : pieces) {
            if (piece == PieceType.KING) {
                throw new IllegalArgumentException("A pocket cannot hold a king");
            }
            pockets = pockets.plus(color, piece.ordinal(), 1);
        }
        return with(new CrazyhouseRules(pockets, crazyhouse().promoted));
    }

    /**
     * Returns a copy in which exactly the pieces on these squares began as pawns. A square loses this mark when its piece
     * is replaced or removed.
     *
     * @throws IllegalStateException unless the variant is Crazyhouse
     * @throws IllegalArgumentException if a square holds no knight, bishop, rook or queen
     */
    @CheckReturnValue
    public Setup withPromoted(SquareSet squares) {
        if ((squares.bits() & ~placement.knightsAndSliders()) != 0) {
            throw new IllegalArgumentException(
                    "A promoted piece is a knight, bishop, rook or queen, unlike some of " + squares);
        }
        return with(new CrazyhouseRules(crazyhouse().pockets, squares.bits()));
    }

    private CrazyhouseRules crazyhouse() {
        if (rules instanceof CrazyhouseRules crazyhouse) {
            return crazyhouse;
        }
        throw new IllegalStateException("Only Crazyhouse has pockets and promoted pieces, not "
                + variant().title());
    }

    private Setup unmarked(Square square) {
        return promoted().contains(square) ? withPromoted(promoted().without(square)) : this;
    }

    /**
     * Returns a copy in which a player must give so many more checks to win.
     *
     * @throws IllegalStateException unless the variant is Three-check
     * @throws IllegalArgumentException unless the number is from 0 to 3
     */
    @CheckReturnValue
    public Setup withRemainingChecks(Color color, int checks) {
        if (!(rules instanceof ThreeCheckRules threeCheck)) {
            throw new IllegalStateException(
                    "Only Three-check counts checks, not " + variant().title());
        }
        if (checks < 0 || checks > ThreeCheckRules.CHECKS) {
            throw new IllegalArgumentException("From 0 to 3 checks can remain, not " + checks);
        }
        return with(threeCheck.withRemaining(color, checks));
    }

    /** Returns a copy with a piece on a square, in place of whatever stood there. */
    @CheckReturnValue
    public Setup withPiece(Square square, Piece piece) {
        return unmarked(square).with(placement.with(square.bit(), piece), castling, enPassant);
    }

    /** Returns a copy with a square emptied. */
    @CheckReturnValue
    public Setup withoutPiece(Square square) {
        return unmarked(square).with(placement.without(square), castling, enPassant);
    }

    /** Returns a copy with this side to move. */
    @CheckReturnValue
    public Setup withSideToMove(Color color) {
        return new Setup(rules, placement, color, castling, enPassant, halfmoveClock, moveNumber);
    }

    /** Returns a copy with a right of standard chess, which needs the king on the e-file and the rook in its corner. */
    @CheckReturnValue
    public Setup withCastlingRight(Color color, CastlingSide side) {
        return with(placement, castling.withStandard(color, side), enPassant);
    }

    /** Returns a copy without a player's right to castle on one side, whichever rook has it. */
    @CheckReturnValue
    public Setup withoutCastlingRight(Color color, CastlingSide side) {
        long besideKing = CastlingRights.homeKing(placement, color)
                .map(side::squaresBeside)
                .orElse(0L);
        return with(placement, castling.without(besideKing | side.corner(color).bit()), enPassant);
    }

    /**
     * Returns a copy whose castling rights are exactly those of the rooks on these squares, as in Chess960. A corner
     * right whose king stands on the e-file counts as one of standard chess, and goes stale if the king is moved away.
     *
     * @throws IllegalArgumentException if a square is not on the first or last rank
     */
    @CheckReturnValue
    public Setup withCastlingRooks(SquareSet rooks) {
        if (!rooks.minus(SquareSet.rank(0)).minus(SquareSet.rank(7)).isEmpty()) {
            throw new IllegalArgumentException("Rooks castle on the first and last ranks only, not on " + rooks);
        }
        return with(placement, new CastlingRights(rooks.bits(), rooks.bits() & castling.standard()), enPassant);
    }

    /** Returns a copy in which a pawn has just stepped over this square. */
    @CheckReturnValue
    public Setup withEnPassantSquare(Square square) {
        return with(placement, castling, square.bit());
    }

    /** Returns a copy without an en passant square. */
    @CheckReturnValue
    public Setup withoutEnPassantSquare() {
        return with(placement, castling, 0);
    }

    /**
     * Returns a copy with this many plies since the last capture or pawn move.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    @CheckReturnValue
    public Setup withHalfmoveClock(int plies) {
        if (plies < 0) {
            throw new IllegalArgumentException("The halfmove clock cannot be negative: " + plies);
        }
        return new Setup(rules, placement, sideToMove, castling, enPassant, plies, moveNumber);
    }

    /**
     * Returns a copy with this move number.
     *
     * @throws IllegalArgumentException if the number is below 1
     */
    @CheckReturnValue
    public Setup withMoveNumber(int number) {
        if (number < 1) {
            throw new IllegalArgumentException("Move numbers start at 1: " + number);
        }
        return new Setup(rules, placement, sideToMove, castling, enPassant, halfmoveClock, number);
    }

    /** Returns the setup with the colours exchanged and the board turned top to bottom. */
    @CheckReturnValue
    public Setup mirrored() {
        return new Setup(
                rules.mirrored(),
                placement.mirrored(),
                sideToMove.opposite(),
                castling.mirrored(),
                Bitboards.flip(enPassant),
                halfmoveClock,
                moveNumber);
    }

    /** Returns everything that makes this setup unplayable, then everything that shows no game can have reached it. */
    public List<SetupProblem> problems() {
        return SetupChecks.all(this);
    }

    /** Returns a copy without the castling rights and the en passant square that the pieces do not bear out. */
    @CheckReturnValue
    public Setup repaired() {
        return with(
                placement,
                castling.without(castling.unmet(placement)),
                SetupChecks.hasStaleEnPassant(this) ? 0 : enPassant);
    }

    Setup asXFen() {
        return with(placement, castling.asXFen(placement), enPassant);
    }

    private Setup with(Placement newPlacement, CastlingRights newCastling, long newEnPassant) {
        return new Setup(rules, newPlacement, sideToMove, newCastling, newEnPassant, halfmoveClock, moveNumber);
    }

    Setup with(VariantRules newRules) {
        return new Setup(newRules, placement, sideToMove, castling, enPassant, halfmoveClock, moveNumber);
    }

    VariantRules rules() {
        return rules;
    }

    Placement placement() {
        return placement;
    }

    CastlingRights castling() {
        return castling;
    }

    long enPassant() {
        return enPassant;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Setup setup
                && rules.equals(setup.rules)
                && placement.equals(setup.placement)
                && sideToMove == setup.sideToMove
                && castling.equals(setup.castling)
                && enPassant == setup.enPassant
                && halfmoveClock == setup.halfmoveClock
                && moveNumber == setup.moveNumber;
    }

    @Override
    public int hashCode() {
        return Objects.hash(rules, placement, sideToMove.ordinal(), castling, enPassant, halfmoveClock, moveNumber);
    }

    /** Returns the FEN that {@link Fen#format} writes, which in a variant follows its key and a colon. */
    @Override
    public String toString() {
        return VariantFen.format(variant(), Fen.format(this));
    }

    private Object writeReplace() {
        String fen = Fen.format(with(placement, CastlingRights.NONE, 0));
        Square crossed = enPassantSquare().orElse(null);
        return variant() == Variant.STANDARD
                ? new SerialSetup(fen, castling.rooks(), castling.standard(), crossed)
                : new SerialSetup.OfVariant(variant(), fen, castling.rooks(), castling.standard(), crossed);
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A Setup is read only from its serial form");
    }

    /** A FEN cannot tell every stale castling right or en passant square, so a setup that has one lists them beside it. */
    @JsonValue
    private Object toJson() {
        String fen = toString();
        if (VariantFen.parse(fen).equals(this)) {
            return fen;
        }
        return new Json(
                with(placement, CastlingRights.NONE, 0).toString(),
                castlingRooks(),
                SquareSet.ofBits(castling.standard()),
                enPassantSquare().orElse(null));
    }

    @JsonCreator
    private static Setup fromJson(String fen) {
        return VariantFen.parse(fen);
    }

    @JsonCreator
    private static Setup fromJson(Json json) {
        return SerialSetup.withRights(
                VariantFen.parse(required(json.fen(), "fen")),
                required(json.castlingRooks(), "castlingRooks").bits(),
                required(json.standardRights(), "standardRights").bits(),
                json.enPassant());
    }

    private record Json(
            String fen,
            SquareSet castlingRooks,
            SquareSet standardRights,
            @Nullable Square enPassant) {}
}
