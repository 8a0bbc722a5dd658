package dev.sissa.chess;

import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * An arrangement of pieces with the other five FEN fields, which need not be playable. It is what an editor holds: each
 * {@code with} method returns a changed copy, {@link #problems()} says what is wrong, and {@link Position#of} checks it.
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

    private static final Setup EMPTY = new Setup(Placement.EMPTY, Color.WHITE, CastlingRights.NONE, 0, 0, 1);

    private final Placement placement;
    private final Color sideToMove;
    private final CastlingRights castling;
    private final long enPassant;
    private final int halfmoveClock;
    private final int moveNumber;

    Setup(
            Placement placement,
            Color sideToMove,
            CastlingRights castling,
            long enPassant,
            int halfmoveClock,
            int moveNumber) {
        this.placement = placement;
        this.sideToMove = Objects.requireNonNull(sideToMove);
        this.castling = castling.settledOn(placement);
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

    /** Returns a copy with a piece on a square, in place of whatever stood there. */
    public Setup withPiece(Square square, Piece piece) {
        return with(placement.with(square.bit(), piece), castling, enPassant);
    }

    /** Returns a copy with a square emptied. */
    public Setup withoutPiece(Square square) {
        return with(placement.without(square), castling, enPassant);
    }

    /** Returns a copy with this side to move. */
    public Setup withSideToMove(Color color) {
        return new Setup(placement, color, castling, enPassant, halfmoveClock, moveNumber);
    }

    /** Returns a copy with a right of standard chess, which needs the king on the e-file and the rook in its corner. */
    public Setup withCastlingRight(Color color, CastlingSide side) {
        return with(placement, castling.withStandard(color, side), enPassant);
    }

    /** Returns a copy without a player's right to castle on one side, whichever rook has it. */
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
    public Setup withCastlingRooks(SquareSet rooks) {
        if (!rooks.minus(SquareSet.rank(0)).minus(SquareSet.rank(7)).isEmpty()) {
            throw new IllegalArgumentException("Rooks castle on the first and last ranks only, not on " + rooks);
        }
        return with(placement, new CastlingRights(rooks.bits(), rooks.bits() & castling.standard()), enPassant);
    }

    /** Returns a copy in which a pawn has just stepped over this square. */
    public Setup withEnPassantSquare(Square square) {
        return with(placement, castling, square.bit());
    }

    /** Returns a copy without an en passant square. */
    public Setup withoutEnPassantSquare() {
        return with(placement, castling, 0);
    }

    /**
     * Returns a copy with this many plies since the last capture or pawn move.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public Setup withHalfmoveClock(int plies) {
        if (plies < 0) {
            throw new IllegalArgumentException("The halfmove clock cannot be negative: " + plies);
        }
        return new Setup(placement, sideToMove, castling, enPassant, plies, moveNumber);
    }

    /**
     * Returns a copy with this move number.
     *
     * @throws IllegalArgumentException if the number is below 1
     */
    public Setup withMoveNumber(int number) {
        if (number < 1) {
            throw new IllegalArgumentException("Move numbers start at 1: " + number);
        }
        return new Setup(placement, sideToMove, castling, enPassant, halfmoveClock, number);
    }

    /** Returns the setup with the colours exchanged and the board turned top to bottom. */
    public Setup mirrored() {
        return new Setup(
                placement.mirrored(),
                sideToMove.opposite(),
                castling.mirrored(),
                SquareSet.ofBits(enPassant).mirrored().bits(),
                halfmoveClock,
                moveNumber);
    }

    /** Returns everything that makes this setup unplayable, then everything that shows no game can have reached it. */
    public List<SetupProblem> problems() {
        return SetupChecks.all(this);
    }

    /** Returns a copy without the castling rights and the en passant square that the pieces do not bear out. */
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
        return new Setup(newPlacement, sideToMove, newCastling, newEnPassant, halfmoveClock, moveNumber);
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
                && placement.equals(setup.placement)
                && sideToMove == setup.sideToMove
                && castling.equals(setup.castling)
                && enPassant == setup.enPassant
                && halfmoveClock == setup.halfmoveClock
                && moveNumber == setup.moveNumber;
    }

    @Override
    public int hashCode() {
        return Objects.hash(placement, sideToMove.ordinal(), castling, enPassant, halfmoveClock, moveNumber);
    }

    /** Returns the setup as {@link Fen#format} writes it. */
    @Override
    public String toString() {
        return Fen.format(this);
    }

    private Object writeReplace() {
        return new SerialSetup(
                with(placement, CastlingRights.NONE, 0).toString(),
                castling.rooks(),
                castling.standard(),
                enPassantSquare().orElse(null));
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A Setup is read only from its serial form");
    }
}
