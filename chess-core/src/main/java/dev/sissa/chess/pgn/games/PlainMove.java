package dev.sissa.chess.pgn.games;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.down;
import static dev.sissa.chess.internal.Bitboards.first;

import dev.sissa.chess.Color;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Castling;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.Targets;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.pgn.input.PlainSan;

/**
 * A shortcut past {@link San#parse} for a {@link PlainSan} that only one piece can mean. Everything else, and every error,
 * is left to the parser. Which piece moves next cannot be predicted, so nothing branches on it.
 */
final class PlainMove {
    /** For each plain move without its files, where our piece may stand on an empty board. */
    private static final long[] ORIGINS = new long[1 << PlainSan.FILES_SHIFT];

    static {
        for (Square to : Square.values()) {
            for (PieceType type : PieceType.values()) {
                ORIGINS[PlainSan.sets(type) | to.index()] = origins(type, to, false);
                ORIGINS[PlainSan.sets(type) | PlainSan.CAPTURE | to.index()] = origins(type, to, true);
            }
        }
    }

    private PlainMove() {}

    private static long origins(PieceType type, Square to, boolean capture) {
        if (type != PieceType.PAWN) {
            return Piece.of(Color.WHITE, type).attacks(to, SquareSet.empty()).bits();
        }
        long behind = down(bit(to.index()));
        long origins = capture ? Attacks.ofTheirPawns(bit(to.index())) : behind | down(behind & Bitboards.RANK_3);
        return origins & ~Bitboards.RANK_7;
    }

    /** The {@link MoveCode} of the one move that fits, which may yet expose the king; or else none. */
    static int find(int plain, Board board) {
        if (plain >= PlainSan.CASTLE_KINGSIDE) {
            return castling(plain, board);
        }
        int oriented = board.orientSquare(plain);
        int to = oriented & PlainSan.SQUARE;
        long movers = board.us
                & ~(board.pawns ^ allIf(plain, PlainSan.PAWN))
                & ~(board.knights ^ allIf(plain, PlainSan.KNIGHT))
                & ~(board.diagonalSliders ^ allIf(plain, PlainSan.DIAGONAL))
                & ~(board.straightSliders ^ allIf(plain, PlainSan.STRAIGHT))
                & ORIGINS[oriented & (ORIGINS.length - 1)]
                & (Bitboards.FILE_A * (plain >>> PlainSan.FILES_SHIFT));
        long free =
                ifUnblocked(Long.lowestOneBit(movers), to, board) | ifUnblocked(Long.highestOneBit(movers), to, board);
        long targets = ~board.us & ~(board.them ^ allIf(plain, PlainSan.CAPTURE));
        return Long.bitCount(movers) <= 2 && Long.bitCount(free) == 1 && contains(targets, to)
                ? MoveCode.of(first(free), to)
                : PlainSan.NONE;
    }

    private static long allIf(int plain, int flag) {
        return -(plain & flag) >> (Integer.SIZE - 1);
    }

    /** All bits if a plain move has none of the flags, else none. */
    static long allUnless(int plain, int flags) {
        return ~allIf(plain, flags);
    }

    /** A set of at most one piece, if nothing stands between it and a square. */
    static long ifUnblocked(long mover, int to, Board board) {
        long blockers = Attacks.between(first(mover), to) & board.occupied();
        return mover & ((Long.bitCount(blockers) - 1) >> (Integer.SIZE - 1));
    }

    private static int castling(int plain, Board board) {
        int king = board.ourKing();
        long rooks = board.ourCastlingRooks() & (plain == PlainSan.CASTLE_KINGSIDE ? -bit(king) : bit(king) - 1);
        if (rooks == 0) {
            return PlainSan.NONE;
        }
        int move = MoveCode.of(king, Castling.target(king, first(rooks)));
        return Targets.isLegal(board, move) ? move : PlainSan.NONE;
    }
}
