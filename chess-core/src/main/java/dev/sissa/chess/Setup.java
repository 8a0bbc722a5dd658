package dev.sissa.chess;

import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.codec.Fields;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.CastlingRights;
import dev.sissa.chess.internal.Pieces;
import dev.sissa.chess.internal.Placement;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.variant.CrazyhouseRules;
import dev.sissa.chess.variant.Pockets;
import dev.sissa.chess.variant.ThreeCheckRules;
import dev.sissa.chess.variant.VariantRules;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.List;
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
            new Setup(new Fields(VariantRules.STANDARD, Placement.EMPTY, Pieces.WHITE, CastlingRights.NONE, 0, 0, 1));

    private final Fields fields;

    Setup(Fields fields) {
        this.fields = fields;
    }

    /** Returns an empty board with White to move at move 1. */
    public static Setup empty() {
        return EMPTY;
    }

    /** Returns the standard starting array. */
    public static Setup initial() {
        return new Setup(StartingArrays.chess960(StartingArrays.STANDARD));
    }

    /** Returns the variant by whose rules this setup is judged. */
    public Variant variant() {
        return Variant.of(fields.rules());
    }

    /** Returns the piece on a square, if there is one. */
    public Optional<Piece> pieceAt(Square square) {
        return Piece.ofNumber(fields.placement().pieceAt(square.index()));
    }

    /** Returns the squares of one side's pieces. */
    public SquareSet pieces(Color color) {
        return SquareSet.ofBits(fields.placement().ofSide(color.ordinal()));
    }

    /** Returns the squares of both sides' pieces of one type. */
    public SquareSet pieces(PieceType type) {
        return SquareSet.ofBits(fields.placement().ofType(type.ordinal()));
    }

    /** Returns the squares on which this piece stands. */
    public SquareSet pieces(Piece piece) {
        return SquareSet.ofBits(
                fields.placement().pieces(piece.color().ordinal(), piece.type().ordinal()));
    }

    /** Returns the squares on which any piece stands. */
    public SquareSet occupied() {
        return SquareSet.ofBits(fields.placement().occupied());
    }

    /** Returns the side to move. */
    public Color sideToMove() {
        return Color.of(fields.sideToMove());
    }

    /** Returns the squares for which a castling right is claimed, whether or not a rook stands there. */
    public SquareSet castlingRooks() {
        return SquareSet.ofBits(fields.castling().rooks());
    }

    /** Returns the square that a pawn is said to have just stepped over. */
    public Optional<Square> enPassantSquare() {
        return SquareSet.ofBits(fields.enPassant()).first();
    }

    /** Returns the number of plies since the last capture or pawn move. */
    public int halfmoveClock() {
        return fields.halfmoveClock();
    }

    /** Returns the number of the move, which starts at 1 and rises after Black's turn. */
    public int moveNumber() {
        return fields.moveNumber();
    }

    /** Returns the pieces in a player's pocket, from queens to pawns. It is empty outside Crazyhouse. */
    public List<PieceType> pocket(Color color) {
        return pocket(fields.rules(), color);
    }

    static List<PieceType> pocket(VariantRules rules, Color color) {
        if (!(rules instanceof CrazyhouseRules crazyhouse)) {
            return List.of();
        }
        int[] types = crazyhouse.pockets.types(color.ordinal());
        PieceType[] pieces = new PieceType[types.length];
        for (int i = 0; i < types.length; i++) {
            pieces[i] = PieceType.ofNumber(types[i]);
        }
        return List.of(pieces);
    }

    /** Returns the squares of the pieces that began as pawns. Only Crazyhouse keeps track of them. */
    public SquareSet promoted() {
        return SquareSet.ofBits(fields.rules() instanceof CrazyhouseRules crazyhouse ? crazyhouse.promoted : 0);
    }

    /** Returns how many more checks a player must give to win, if the variant is Three-check. */
    public OptionalInt remainingChecks(Color color) {
        return remainingChecks(fields.rules(), color);
    }

    static OptionalInt remainingChecks(VariantRules rules, Color color) {
        return rules instanceof ThreeCheckRules checks
                ? OptionalInt.of(checks.remaining(color.ordinal()))
                : OptionalInt.empty();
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
        return variant == variant() ? this : with(variant.rules());
    }

    /**
     * Returns a copy in which a player's pocket holds these pieces.
     *
     * @throws IllegalStateException unless the variant is Crazyhouse
     * @throws IllegalArgumentException if a piece is a king, or the two pockets would hold more than 62
     */
    @CheckReturnValue
    public Setup withPocket(Color color, List<PieceType> pieces) {
        Pockets pockets = crazyhouse().pockets.without(color.ordinal());
        if (pieces.size() + pockets.size() > Pockets.MOST_PIECES) {
            throw new IllegalArgumentException("The pockets hold at most " + Pockets.MOST_PIECES + " pieces");
        }
        for (PieceType piece : pieces) {
            if (piece == PieceType.KING) {
                throw new IllegalArgumentException("A pocket cannot hold a king");
            }
            pockets = pockets.plus(color.ordinal(), piece.ordinal(), 1);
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
        if ((squares.bits() & ~fields.placement().knightsAndSliders()) != 0) {
            throw new IllegalArgumentException(
                    "A promoted piece is a knight, bishop, rook or queen, unlike some of " + squares);
        }
        return with(new CrazyhouseRules(crazyhouse().pockets, squares.bits()));
    }

    private CrazyhouseRules crazyhouse() {
        if (fields.rules() instanceof CrazyhouseRules crazyhouse) {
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
        if (!(fields.rules() instanceof ThreeCheckRules threeCheck)) {
            throw new IllegalStateException(
                    "Only Three-check counts checks, not " + variant().title());
        }
        if (checks < 0 || checks > ThreeCheckRules.CHECKS) {
            throw new IllegalArgumentException("From 0 to 3 checks can remain, not " + checks);
        }
        return with(threeCheck.withRemaining(color.ordinal(), checks));
    }

    /** Returns a copy with a piece on a square, in place of whatever stood there. */
    @CheckReturnValue
    public Setup withPiece(Square square, Piece piece) {
        return unmarked(square)
                .with(fields.placement().with(square.bit(), piece.ordinal()), fields.castling(), fields.enPassant());
    }

    /** Returns a copy with a square emptied. */
    @CheckReturnValue
    public Setup withoutPiece(Square square) {
        return unmarked(square).with(fields.placement().without(square.bit()), fields.castling(), fields.enPassant());
    }

    /** Returns a copy with this side to move. */
    @CheckReturnValue
    public Setup withSideToMove(Color color) {
        return new Setup(new Fields(
                fields.rules(),
                fields.placement(),
                color.ordinal(),
                fields.castling(),
                fields.enPassant(),
                fields.halfmoveClock(),
                fields.moveNumber()));
    }

    /** Returns a copy with a right of standard chess, which needs the king on the e-file and the rook in its corner. */
    @CheckReturnValue
    public Setup withCastlingRight(Color color, CastlingSide side) {
        return with(fields.placement(), fields.castling().withStandard(side.corner(color)), fields.enPassant());
    }

    /** Returns a copy without a player's right to castle on one side, whichever rook has it. */
    @CheckReturnValue
    public Setup withoutCastlingRight(Color color, CastlingSide side) {
        long besideKing = side.squaresBeside(CastlingRights.homeKing(fields.placement(), color.ordinal()));
        return with(fields.placement(), fields.castling().without(besideKing | side.corner(color)), fields.enPassant());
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
        return with(
                fields.placement(),
                new CastlingRights(
                        rooks.bits(), rooks.bits() & fields.castling().standard()),
                fields.enPassant());
    }

    /** Returns a copy in which a pawn has just stepped over this square. */
    @CheckReturnValue
    public Setup withEnPassantSquare(Square square) {
        return with(fields.placement(), fields.castling(), square.bit());
    }

    /** Returns a copy without an en passant square. */
    @CheckReturnValue
    public Setup withoutEnPassantSquare() {
        return with(fields.placement(), fields.castling(), 0);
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
        return new Setup(new Fields(
                fields.rules(),
                fields.placement(),
                fields.sideToMove(),
                fields.castling(),
                fields.enPassant(),
                plies,
                fields.moveNumber()));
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
        return new Setup(new Fields(
                fields.rules(),
                fields.placement(),
                fields.sideToMove(),
                fields.castling(),
                fields.enPassant(),
                fields.halfmoveClock(),
                number));
    }

    /** Returns the setup with the colours exchanged and the board turned top to bottom. */
    @CheckReturnValue
    public Setup mirrored() {
        return new Setup(new Fields(
                fields.rules().mirrored(),
                fields.placement().mirrored(),
                Pieces.opponent(fields.sideToMove()),
                fields.castling().mirrored(),
                Bitboards.flip(fields.enPassant()),
                fields.halfmoveClock(),
                fields.moveNumber()));
    }

    /** Returns everything that makes this setup unplayable, then everything that shows no game can have reached it. */
    public List<SetupProblem> problems() {
        return SetupChecks.all(fields);
    }

    /** Returns a copy without the castling rights and the en passant square that the pieces do not bear out. */
    @CheckReturnValue
    public Setup repaired() {
        return with(
                fields.placement(),
                fields.castling().without(fields.castling().unmet(fields.placement())),
                SetupChecks.hasStaleEnPassant(fields) ? 0 : fields.enPassant());
    }

    Fields fields() {
        return fields;
    }

    Setup asXFen() {
        return with(fields.placement(), fields.castling().asXFen(fields.placement()), fields.enPassant());
    }

    private Setup with(Placement newPlacement, CastlingRights newCastling, long newEnPassant) {
        return new Setup(new Fields(
                fields.rules(),
                newPlacement,
                fields.sideToMove(),
                newCastling,
                newEnPassant,
                fields.halfmoveClock(),
                fields.moveNumber()));
    }

    private Setup with(VariantRules newRules) {
        return new Setup(new Fields(
                newRules,
                fields.placement(),
                fields.sideToMove(),
                fields.castling(),
                fields.enPassant(),
                fields.halfmoveClock(),
                fields.moveNumber()));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Setup setup && fields.equals(setup.fields);
    }

    @Override
    public int hashCode() {
        return fields.hashCode();
    }

    /** Returns the FEN that {@link Fen#format} writes, which in a variant follows its key and a colon. */
    @Override
    public String toString() {
        return VariantFen.format(variant(), Fen.format(this));
    }

    private Object writeReplace() {
        String fen = Fen.format(with(fields.placement(), CastlingRights.NONE, 0));
        Square crossed = enPassantSquare().orElse(null);
        return variant() == Variant.STANDARD
                ? new SerialSetup(
                        fen, fields.castling().rooks(), fields.castling().standard(), crossed)
                : new SerialSetup.OfVariant(
                        variant(),
                        fen,
                        fields.castling().rooks(),
                        fields.castling().standard(),
                        crossed);
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A Setup is read only from its serial form");
    }

    /** A FEN cannot tell every stale castling right or en passant square, so a setup that has one lists them beside it. */
    @JsonValue
    private FenOrFields toJson() {
        String fen = toString();
        if (VariantFen.parse(fen).equals(this)) {
            return new JsonText(fen);
        }
        return new Json(
                with(fields.placement(), CastlingRights.NONE, 0).toString(),
                castlingRooks(),
                SquareSet.ofBits(fields.castling().standard()),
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
                SquareSet.orEmpty(json.castlingRooks()).bits(),
                SquareSet.orEmpty(json.standardRights()).bits(),
                json.enPassant());
    }

    /** Under default typing, Jackson would give an {@code Object} or a bare {@code String} the wrong type id. */
    @JsonForm
    private interface FenOrFields {}

    @JsonForm
    private record JsonText(@JsonValue String fen) implements FenOrFields {}

    @JsonForm
    private record Json(
            String fen,
            SquareSet castlingRooks,
            SquareSet standardRights,
            @Nullable Square enPassant) implements FenOrFields {}
}
