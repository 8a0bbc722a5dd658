package dev.sissa.chess.proof;

import static dev.sissa.chess.internal.Bitboards.beside;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.down;
import static dev.sissa.chess.internal.Bitboards.up;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Sliders;

/** The ways in which pieces attack. Pawns are two kinds, since they have a direction. */
enum PieceKind {
    KING,
    QUEEN,
    ROOK,
    BISHOP,
    KNIGHT,
    UP_PAWN,
    DOWN_PAWN;

    /** The kind of the piece on an occupied square. */
    static PieceKind at(Board board, long square) {
        if ((board.pawns & square) != 0) {
            return (board.us & square) != 0 ? UP_PAWN : DOWN_PAWN;
        }
        if ((board.diagonalSliders & square) != 0) {
            return (board.straightSliders & square) != 0 ? QUEEN : BISHOP;
        }
        if ((board.straightSliders & square) != 0) {
            return ROOK;
        }
        return (board.knights & square) != 0 ? KNIGHT : KING;
    }

    boolean isPawn() {
        return this == UP_PAWN || this == DOWN_PAWN;
    }

    /** What such pieces attack whatever else is on the board, because nothing can block a contact attack. */
    long contactAttacks(long squares) {
        return switch (this) {
            case KING, QUEEN -> Attacks.ofKings(squares);
            case ROOK -> beside(squares) | up(squares) | down(squares);
            case BISHOP -> beside(up(squares) | down(squares));
            case KNIGHT -> Attacks.ofKnights(squares);
            case UP_PAWN -> Attacks.ofOurPawns(squares);
            case DOWN_PAWN -> Attacks.ofTheirPawns(squares);
        };
    }

    long attacks(int square, long occupied) {
        return switch (this) {
            case QUEEN -> Sliders.diagonal(square, occupied) | Sliders.straight(square, occupied);
            case ROOK -> Sliders.straight(square, occupied);
            case BISHOP -> Sliders.diagonal(square, occupied);
            default -> contactAttacks(bit(square));
        };
    }

    /** The squares from which such a piece attacks the given one. */
    long attackersOf(int square, long occupied) {
        PieceKind reversed = this == UP_PAWN ? DOWN_PAWN : this == DOWN_PAWN ? UP_PAWN : this;
        return reversed.attacks(square, occupied);
    }

    /** All the squares in front of such pawns. */
    long fileAhead(long squares) {
        long filled = ahead(squares);
        for (int shift = 8; shift < 64; shift *= 2) {
            filled |= this == UP_PAWN ? filled << shift : filled >>> shift;
        }
        return filled;
    }

    private long ahead(long squares) {
        return this == UP_PAWN ? up(squares) : down(squares);
    }

    /** The squares that such pieces reach by any number of moves without a capture, over open squares only. */
    long floodFill(long squares, long open) {
        long reached = squares;
        for (long edge = squares; edge != 0; reached |= edge) {
            edge = (isPawn() ? ahead(edge) : contactAttacks(edge)) & open & ~reached;
        }
        return reached;
    }
}
