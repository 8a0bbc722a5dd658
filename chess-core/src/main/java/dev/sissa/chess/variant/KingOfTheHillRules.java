package dev.sissa.chess.variant;

import dev.sissa.chess.internal.Board;
import org.jspecify.annotations.Nullable;

/** King of the Hill: a king that reaches the centre wins. */
final class KingOfTheHillRules extends VariantRules {
    /** The squares d4, e4, d5 and e5, which are the same from both sides. */
    private static final long HILL = 0x0000001818000000L;

    KingOfTheHillRules() {
        super(KING_OF_THE_HILL);
    }

    @Override
    public int generate(Board board, long origins, short @Nullable [] moves) {
        return end(board) == End.NONE ? super.generate(board, origins, moves) : 0;
    }

    @Override
    public End end(Board board) {
        long king = board.kings() & HILL;
        if (king == 0) {
            return End.NONE;
        }
        return (king & board.them) != 0 ? End.LOST : End.WON;
    }

    @Override
    public boolean cannotWin(Board board, long side) {
        return false;
    }
}
