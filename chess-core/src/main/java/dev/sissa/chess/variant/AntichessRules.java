package dev.sissa.chess.variant;

import static dev.sissa.chess.internal.Bitboards.LIGHT_SQUARES;
import static dev.sissa.chess.internal.Bitboards.RANK_1;
import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.RANK_8;
import static dev.sissa.chess.internal.Pieces.BLACK;
import static dev.sissa.chess.internal.Pieces.WHITE;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Captures;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.PseudoLegalMoves;
import org.jspecify.annotations.Nullable;

/** Antichess: captures are compulsory, the king is an ordinary piece, and a player wins by having no move. */
final class AntichessRules extends VariantRules {
    AntichessRules() {
        super(ANTICHESS);
    }

    @Override
    public boolean hasCastling() {
        return false;
    }

    @Override
    public void checkPlayable(Requirements checks) {
        checks.forbidPawnsOn(RANK_1 | RANK_8);
        if (checks.placement().occupied() == 0) {
            checks.reportNotInVariant(0, "the board is empty");
        }
    }

    @Override
    public void checkReachable(Requirements checks) {
        checks.requireMaterialFrom(PAWNS_OF_A_SIDE, WHITE);
        checks.requireMaterialFrom(PAWNS_OF_A_SIDE, BLACK);
    }

    /** A king has up to eight moves, and a pawn up to three more by becoming one. */
    @Override
    public int capacity(Board board) {
        return super.capacity(board) + 8 * bitCount(board.us & (board.kings() | (board.pawns & RANK_7)));
    }

    @Override
    boolean movesAsUsual(Board board) {
        return false;
    }

    @Override
    public int generate(Board board, long origins, short @Nullable [] moves) {
        if (board.them == 0) {
            return 0;
        }
        PseudoLegalMoves legal = new PseudoLegalMoves(board, moves, MoveCode.KING);
        long captors = Captures.attackers(board);
        if (captors == 0) {
            legal.addAll(origins & board.us, Bitboards.ALL);
        } else {
            legal.addAll(origins & captors, board.them);
            legal.addEnPassant(origins);
        }
        return legal.size();
    }

    @Override
    public long checkersAndPinned(Board board) {
        return 0;
    }

    @Override
    public End end(Board board) {
        if (board.them == 0) {
            return End.LOST;
        }
        return count(board) == 0 ? End.WON : End.NONE;
    }

    @Override
    public boolean cannotWin(Board board, long side) {
        long other = board.occupied() & ~side;
        if (side == 0 || other == 0) {
            return other == 0;
        }
        if (board.occupied() == board.bishops()) {
            return isOutOfReach(side, other, LIGHT_SQUARES) || isOutOfReach(side, other, ~LIGHT_SQUARES);
        }
        if (board.occupied() == board.knights && bitCount(board.knights) == 2) {
            // Each move changes a knight's colour, so only one of them can ever capture the other.
            boolean moverCaptures = bitCount(board.knights & LIGHT_SQUARES) == 1;
            return moverCaptures == (side == board.us);
        }
        return false;
    }

    private static boolean isOutOfReach(long bishops, long otherBishops, long colour) {
        return (bishops & colour) != 0 && (otherBishops & colour) == 0;
    }

    /** Each side keeps to its own colour, so nothing is ever captured, and a bishop that can move can always move back. */
    @Override
    public boolean isDead(Board board) {
        long colour = Bitboards.colourOf(board.us);
        return board.occupied() == (board.pawns | board.bishops())
                && (board.occupied() & colour) == board.us
                && arePawnsLocked(board)
                && count(board) != 0
                && count(board.pass()) != 0;
    }
}
