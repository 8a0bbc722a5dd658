package dev.sissa.chess.notation;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.internal.Bitboards;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the text of an algebraic move says, and how that is matched to a position without listing its moves.
 *
 * @param piece the piece that moves, or null if the text gives the from-square alone, as {@code g1f3} does
 * @param origins the squares from which the text lets the piece come
 */
record WrittenMove(
        String text,
        @Nullable PieceType piece,
        long origins,
        Square to,
        @Nullable PieceType promotion,
        boolean capture,
        boolean enPassant) {

    @SuppressWarnings("ShortCircuitBoolean") // Nothing predicts a capture, but one that finds no piece is rare.
    Move findIn(Position position) {
        Move move = piece == null || Long.bitCount(origins) == 1 ? fromNamedSquare(position) : search(position, piece);
        if (enPassant && !position.isEnPassant(move)) {
            throw new IllegalMoveException(position, text, move, IllegalReason.NOT_EN_PASSANT);
        }
        boolean findsNothing = capture & !takesPiece(position);
        if (findsNothing && !position.isEnPassant(move)) {
            throw new IllegalMoveException(position, text, move, IllegalReason.NOT_A_CAPTURE);
        }
        return move;
    }

    /** The error for text that no piece can be meant by. The end of a variant's game comes before any other reason. */
    static IllegalMoveException fitsNoMove(Position position, String text, IllegalReason reason) {
        return new IllegalMoveException(position, text, position.isVariantEnd() ? IllegalReason.VARIANT_ENDED : reason);
    }

    private boolean takesPiece(Position position) {
        return position.pieces(position.sideToMove().opposite()).contains(to);
    }

    /** With both squares given, the king's move may also be either spelling of castling. */
    private Move fromNamedSquare(Position position) {
        Move move = moveFrom(Long.numberOfTrailingZeros(origins));
        if (piece != null && movers(position, piece).isEmpty()) {
            throw fitsNoMove(position, text, IllegalReason.NO_SUCH_PIECE);
        }
        return Castlings.legalSpelling(position, move, text);
    }

    private Move search(Position position, PieceType type) {
        Move found = null;
        for (long rest = movers(position, type).bits() & reaching(position, type); rest != 0; rest &= rest - 1) {
            Move move = moveFrom(Long.numberOfTrailingZeros(rest));
            if (position.isLegal(move)) {
                if (found != null) {
                    throw new AmbiguousMoveException(
                            position,
                            text,
                            attempts(position, type).stream()
                                    .filter(position::isLegal)
                                    .toList());
                }
                found = move;
            }
        }
        if (found == null) {
            throw illegal(position, type);
        }
        return found;
    }

    private SquareSet movers(Position position, PieceType type) {
        return position.pieces(type)
                .intersection(position.pieces(position.sideToMove()))
                .intersection(SquareSet.ofBits(origins));
    }

    /** Where such a piece may stand to reach the to-square. Pawns are few enough on a file to try each. */
    private long reaching(Position position, PieceType type) {
        long ifPawn = Bitboards.allIfContains(1L << PieceType.PAWN.ordinal(), type.ordinal());
        // A king's step onto its own rook spells castling in Chess960, but Kg1 never does.
        long ifOwnPiece =
                Bitboards.allIfContains(position.pieces(position.sideToMove()).bits(), to.index());
        return ifPawn | (position.attackers(to, position.sideToMove()).bits() & ~ifOwnPiece);
    }

    private Move moveFrom(int square) {
        Square from = Square.ofIndex(square);
        return promotion == null ? Move.of(from, to) : Move.of(from, to, promotion);
    }

    private List<Move> attempts(Position position, PieceType type) {
        return movers(position, type).stream()
                .map(from -> moveFrom(from.index()))
                .toList();
    }

    /** The error for text that fits no legal move. It reports the piece that comes closest to making the move. */
    private IllegalMoveException illegal(Position position, PieceType type) {
        return attempts(position, type).stream()
                .max(Comparator.comparingInt(move -> closeness(reason(position, move))))
                .map(move -> new IllegalMoveException(position, text, move, reason(position, move)))
                .orElseGet(() -> fitsNoMove(position, text, IllegalReason.NO_SUCH_PIECE));
    }

    /** Ranks a reason by how nearly legal the move is, from a piece that cannot move that way to a wrong promotion. */
    private static int closeness(IllegalReason reason) {
        return switch (reason) {
            case CANNOT_MOVE_THAT_WAY -> 0;
            case BLOCKED -> 1;
            case OWN_PIECE_ON_TARGET -> 2;
            case NOTHING_TO_CAPTURE -> 3;
            case PINNED -> 4;
            case LEAVES_KING_IN_CHECK -> 5;
            case PUTS_KING_IN_CHECK -> 6;
            default -> 7; // Only the promotion is wrong, or a variant's own rule forbids the move.
        };
    }

    private static IllegalReason reason(Position position, Move move) {
        return Castlings.whyIllegalWithoutCastling(position, move).orElseThrow();
    }
}
