package dev.sissa.chess.tactics;

import static dev.sissa.chess.internal.Bitboards.first;

import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Captures;
import dev.sissa.chess.internal.EnPassant;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.Pieces;
import dev.sissa.chess.internal.Targets;
import dev.sissa.chess.internal.Threats;

/** Plays out the captures on one square. The move generator judges each of them, so pins and checks count. */
final class Exchange {
    /** By type. No legal move captures a king. */
    private static final int[] VALUES = {1, 3, 3, 5, 9, 0};

    private static final int NO_MOVE = -1;

    private Exchange() {}

    static int value(int type) {
        return VALUES[type];
    }

    /** The exchange value of a legal move. Each capture takes a piece off the board, which bounds the recursion. */
    static int of(Board board, int move) {
        // Not to play the capture of an undefended piece saves a quarter of the time.
        if (isUndefendedCapture(board, move)) {
            return gain(board, move);
        }
        if (board.isCastling(move)) {
            return 0;
        }
        Board next = board.play(move);
        int recapture = cheapestCapture(next, MoveCode.to(move) ^ Bitboards.FLIP);
        return gain(board, move) - (recapture == NO_MOVE ? 0 : Math.max(0, of(next, recapture)));
    }

    private static boolean isUndefendedCapture(Board board, int move) {
        long occupied = board.occupied() ^ Bitboards.bit(MoveCode.from(move));
        return Bitboards.contains(board.them, MoveCode.to(move))
                && (Threats.attackers(board, MoveCode.to(move), occupied) & board.them) == 0;
    }

    /** What a move captures, and what its promotion adds. */
    private static int gain(Board board, int move) {
        int captured = board.captured(move);
        int promotion = MoveCode.promotion(move);
        return (captured == Pieces.NONE ? 0 : value(Pieces.type(captured)))
                + (promotion == MoveCode.NO_PROMOTION ? 0 : value(promotion) - value(MoveCode.PAWN));
    }

    /**
     * The legal capture of the piece that has just moved, by the least valuable captor. A board is seen from the side to
     * move, so a mirrored position makes the same choice between equal ones.
     */
    private static int cheapestCapture(Board board, int square) {
        long inPassing = EnPassant.capturers(board, board.ourKing());
        if (inPassing != 0) {
            return MoveCode.of(first(inPassing), first(board.enPassant()));
        }
        long captors = Threats.attackers(board, square, board.occupied()) & board.us;
        while (captors != 0) {
            int from = first(cheapest(board, captors));
            int move =
                    MoveCode.of(from, square, Targets.promotes(board, from) ? MoveCode.QUEEN : MoveCode.NO_PROMOTION);
            if (Targets.isLegal(board, move)) {
                return move;
            }
            captors ^= Bitboards.bit(from);
        }
        return NO_MOVE;
    }

    private static long cheapest(Board board, long pieces) {
        long found = orElse(pieces & board.queens(), pieces);
        found = orElse(pieces & board.rooks(), found);
        found = orElse(pieces & (board.knights | board.bishops()), found);
        return orElse(pieces & board.pawns, found);
    }

    /** Chooses without a branch, since nothing predicts which kinds of piece attack a square. */
    private static long orElse(long squares, long ifEmpty) {
        return squares | (ifEmpty & ~Bitboards.allIfAny(squares));
    }

    /** Their pieces that we can win. Their king may be in check, as it is after they have been made to pass. */
    static long winnable(Board board) {
        long movers = Captures.attackers(board);
        short[] captures = new short[MoveLister.MOST_CAPTURES_OF_A_PIECE * Long.bitCount(movers)];
        int count = movers == 0 ? 0 : MoveLister.list(board, movers, board.them & ~board.kings(), captures);
        long won = 0;
        for (int i = 0; i < count; i++) {
            long target = Bitboards.bit(MoveCode.to(captures[i]));
            long victim = board.isEnPassant(captures[i]) ? Bitboards.down(target) : target;
            if ((won & victim) == 0 && of(board, captures[i]) > 0) {
                won |= victim;
            }
        }
        return won;
    }
}
