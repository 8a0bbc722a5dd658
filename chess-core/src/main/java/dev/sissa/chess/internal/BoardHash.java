package dev.sissa.chess.internal;

/** The hash by which a search tells positions apart. */
public final class BoardHash {
    /** The golden ratio in 64 bits. Its multiples set the parts apart, so that no two can be exchanged. */
    private static final long STEP = 0x9E3779B97F4A7C15L;

    private BoardHash() {}

    /** Each part is mixed by itself, so the processor works on all of them at once. */
    public static long ofPosition(Board board) {
        boolean canPass = EnPassant.capturers(board, board.ourKing()) != 0;
        int flags = canPass ? board.flags() : board.flags() & ~Board.EN_PASSANT_FLAGS;
        return Board.mix(board.us + STEP)
                + Board.mix(board.them + 2 * STEP)
                + Board.mix(board.pawns + 3 * STEP)
                + Board.mix(board.knights + 4 * STEP)
                + Board.mix(board.diagonalSliders + 5 * STEP)
                + Board.mix(board.straightSliders + 6 * STEP)
                + Board.mix(flags + 7 * STEP);
    }
}
