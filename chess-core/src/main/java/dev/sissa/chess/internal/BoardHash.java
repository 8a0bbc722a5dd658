package dev.sissa.chess.internal;

/** The hash by which a search tells positions apart. */
public final class BoardHash {
    /** The golden ratio in 64 bits. Its multiples set the parts apart, so that no two can be exchanged. */
    private static final long STEP = 0x9E3779B97F4A7C15L;

    private BoardHash() {}

    /** Each part is mixed by itself, so the processor works on all of them at once. */
    public static long ofPosition(Board board) {
        boolean canPass = board.enPassant() != 0 && EnPassant.capturers(board, board.ourKing()) != 0;
        int flags = canPass ? board.flags() : board.flags() & ~Board.EN_PASSANT_FLAGS;
        long sum = stir(board.us + STEP)
                + stir(board.them + 2 * STEP)
                + stir(board.pawns + 3 * STEP)
                + stir(board.knights + 4 * STEP)
                + stir(board.diagonalSliders + 5 * STEP)
                + stir(board.straightSliders + 6 * STEP)
                + flags * STEP;
        return sum ^ sum >>> 32;
    }

    /** As {@link Board#mix} without its final shift, which is applied once to the sum of all the parts. */
    private static long stir(long value) {
        long stirred = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        return (stirred ^ stirred >>> 27) * 0x94D049BB133111EBL;
    }
}
