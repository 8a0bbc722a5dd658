package dev.sissa.chess.bridge;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.Narrowing;
import java.util.Optional;

/** The conversions, written against the public API so that no public type has to expose an internal one. */
public final class Bridge {
    private static final PieceType[] TYPES = PieceType.values();

    private Bridge() {}

    public static Board board(Position position) {
        long queens = position.pieces(PieceType.QUEEN).bits();
        Optional<Square> enPassant = position.enPassantSquare();
        return Board.of(
                position.pieces(Color.WHITE).bits(),
                position.pieces(Color.BLACK).bits(),
                position.pieces(PieceType.PAWN).bits(),
                position.pieces(PieceType.KNIGHT).bits(),
                position.pieces(PieceType.BISHOP).bits() | queens,
                position.pieces(PieceType.ROOK).bits() | queens,
                position.castlingRooks().bits(),
                enPassant.isPresent() ? Bitboards.bit(enPassant.get().index()) : 0,
                position.sideToMove() == Color.BLACK);
    }

    /** The position of a playable board. */
    public static Position position(Board board, int halfmoveClock, int moveNumber) {
        Color mover = board.blackToMove ? Color.BLACK : Color.WHITE;
        long[] byType = {board.pawns, board.knights, board.bishops(), board.rooks(), board.queens(), board.kings()};
        Setup setup = Setup.empty();
        for (PieceType type : TYPES) {
            for (long rest = byType[type.ordinal()]; rest != 0; rest = Bitboards.withoutFirst(rest)) {
                int square = Bitboards.first(rest);
                Color color = Bitboards.contains(board.us, square) ? mover : mover.opposite();
                setup = setup.withPiece(Square.ofIndex(board.orientSquare(square)), Piece.of(color, type));
            }
        }
        if (board.enPassant() != 0) {
            setup = setup.withEnPassantSquare(Square.ofIndex(Bitboards.first(board.orient(board.enPassant()))));
        }
        long rooks = board.orient(board.ourCastlingRooks() | board.theirCastlingRooks());
        return Position.of(setup.withCastlingRooks(SquareSet.ofBits(rooks))
                .withSideToMove(mover)
                .withHalfmoveClock(halfmoveClock)
                .withMoveNumber(moveNumber));
    }

    /** The move that a code means on a board. */
    public static Move move(Board board, int code) {
        Square from = Square.ofIndex(board.orientSquare(MoveCode.from(code)));
        Square to = Square.ofIndex(board.orientSquare(MoveCode.to(code)));
        int promotion = MoveCode.promotion(code);
        return promotion == MoveCode.NO_PROMOTION ? Move.of(from, to) : Move.of(from, to, TYPES[promotion]);
    }

    public static Narrowing narrowing(PawnRules rules) {
        PawnPassing passing = rules.passing();
        return new Narrowing(
                passing == PawnPassing.EN_PASSANT, passing != PawnPassing.FORBIDDEN, !rules.isQueenOnlyPromotion());
    }
}
