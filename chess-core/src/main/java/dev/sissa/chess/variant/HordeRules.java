package dev.sissa.chess.variant;

import static dev.sissa.chess.internal.Bitboards.RANK_1;
import static dev.sissa.chess.internal.Bitboards.RANK_8;
import static dev.sissa.chess.internal.Pieces.BLACK;
import static dev.sissa.chess.internal.Pieces.WHITE;

import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.PseudoLegalMoves;
import org.jspecify.annotations.Nullable;

/** Horde: White has many pawns and no king, and Black wins by capturing all of White's pieces. */
final class HordeRules extends VariantRules {
    private static final int PAWNS = 36;

    HordeRules() {
        super(HORDE);
    }

    @Override
    public String startFen() {
        return "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq";
    }

    @Override
    public void checkPlayable(Requirements checks) {
        checks.forbidKing(WHITE);
        checks.requireOneKing(BLACK);
        checks.forbidPawnsOn(RANK_8 | (RANK_1 & checks.placement().black()));
        checks.forbidCheckOfWaitingSide();
    }

    @Override
    public void checkReachable(Requirements checks) {
        checks.requirePossibleCheck();
        long white = checks.placement().white();
        if (Long.bitCount(white) > PAWNS) {
            checks.reportTooMuchMaterial(white, "White has more than " + PAWNS + " pieces");
        }
        checks.requireMaterialFrom(PAWNS_OF_A_SIDE, BLACK);
    }

    @Override
    boolean movesAsUsual(Board board) {
        return board.blackToMove;
    }

    @Override
    public int generate(Board board, long origins, short @Nullable [] moves) {
        if (board.blackToMove) {
            return end(board) == End.NONE ? super.generate(board, origins, moves) : 0;
        }
        PseudoLegalMoves legal = new PseudoLegalMoves(board, moves, MoveCode.QUEEN);
        legal.addAll(origins & board.us, Bitboards.ALL);
        legal.addEnPassant(origins);
        return legal.size();
    }

    @Override
    public long checkersAndPinned(Board board) {
        return board.blackToMove ? super.checkersAndPinned(board) : 0;
    }

    @Override
    public End end(Board board) {
        if (board.us == 0) {
            return End.LOST;
        }
        return board.them == 0 ? End.WON : End.NONE;
    }

    @Override
    public boolean cannotWin(Board board, long side) {
        return (side & board.kings()) == 0 && !HordeMaterial.canMate(board, side);
    }

    /** Tells whether Black is to move, and stalemates White with every move. */
    @Override
    public boolean isDead(Board board) {
        if (!board.blackToMove) {
            return false;
        }
        short[] moves = new short[capacity(board)];
        int size = generate(board, Bitboards.ALL, moves);
        for (int i = 0; i < size; i++) {
            Board next = board.play(moves[i]);
            if (end(next) != End.NONE || count(next) != 0) {
                return false;
            }
        }
        return size > 0;
    }
}
