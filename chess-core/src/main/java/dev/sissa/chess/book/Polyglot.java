package dev.sissa.chess.book;

import static dev.sissa.chess.internal.Bitboards.first;

import dev.sissa.chess.CastlingSide;
import dev.sissa.chess.Color;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.Variant;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;

/**
 * The 64-bit Zobrist key under which a {@link PolyglotBook}, and many chess databases, file a position.
 *
 * <pre>{@code
 * System.out.println(Long.toHexString(Polyglot.key(Position.initial()))); // => 463b96181691fc9c
 * }</pre>
 */
public final class Polyglot {

    private Polyglot() {}

    /**
     * Returns the key of a position. As the format prescribes, an en passant square counts whenever a pawn stands ready
     * to capture, even illegally, and a Chess960 castling right counts by its wing, whichever rook has it. To detect
     * repetition, use {@link Position#repetitionKey()} instead.
     *
     * @throws IllegalArgumentException for a position of a variant, for which the format has no key
     */
    public static long key(Position position) {
        Board board = Bridge.board(position);
        long turn = board.blackToMove ? 0 : KeyTable.whiteToMove();
        Color mover = position.sideToMove();
        return turn ^ enPassant(board) ^ side(board, board.us, mover) ^ side(board, board.them, mover.opposite());
    }

    private static long side(Board board, long pieces, Color color) {
        long king = board.orient(pieces & board.kings());
        long rooks = board.orient(pieces & board.castlingRooks());
        // Subtracting 1 from a lone bit sets all those below it: the squares on the king's queenside.
        return PieceKeys.ofPawns(color, board.orient(pieces & board.pawns))
                ^ PieceKeys.of(color, PieceType.KNIGHT, board.orient(pieces & board.knights))
                ^ PieceKeys.of(color, PieceType.BISHOP, board.orient(pieces & board.bishops()))
                ^ PieceKeys.of(color, PieceType.ROOK, board.orient(pieces & board.rooks()))
                ^ PieceKeys.of(color, PieceType.QUEEN, board.orient(pieces & board.queens()))
                ^ PieceKeys.ofFirst(color, PieceType.KING, king)
                ^ ((rooks & (king - 1)) == 0 ? 0 : KeyTable.castling(color, CastlingSide.QUEENSIDE))
                ^ ((rooks & ~(king - 1)) == 0 ? 0 : KeyTable.castling(color, CastlingSide.KINGSIDE));
    }

    private static long enPassant(Board board) {
        boolean threatened = (Attacks.ofTheirPawns(board.enPassant()) & board.pawns & board.us) != 0;
        return threatened ? KeyTable.enPassant(Square.ofIndex(first(board.enPassant()))) : 0;
    }

    /**
     * Whether a book may hold a position. The key knows no variant, and cannot tell which of two rooks on one wing may
     * castle, so the format leaves out a position in which it is the inner one.
     */
    static boolean fitsInBook(Position position) {
        return position.variant() == Variant.STANDARD
                && position.castlingRooks().stream().allMatch(rook -> isOutermost(position, rook));
    }

    private static boolean isOutermost(Position position, Square rook) {
        Piece piece = position.pieceAt(rook).orElseThrow();
        boolean kingside = rook.file() > position.king(piece.color()).file();
        return position.pieces(piece).intersection(SquareSet.rank(rook.rank())).stream()
                .noneMatch(other -> kingside ? other.file() > rook.file() : other.file() < rook.file());
    }
}
