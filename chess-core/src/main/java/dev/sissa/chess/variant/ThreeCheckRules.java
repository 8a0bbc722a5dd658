package dev.sissa.chess.variant;

import static dev.sissa.chess.internal.Pieces.WHITE;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Threats;
import org.jspecify.annotations.Nullable;

/** Three-check: the third check wins. */
public final class ThreeCheckRules extends VariantRules {
    public static final int CHECKS = 3;

    private final int whiteRemaining;
    private final int blackRemaining;

    public ThreeCheckRules(int whiteRemaining, int blackRemaining) {
        super(THREE_CHECK);
        this.whiteRemaining = whiteRemaining;
        this.blackRemaining = blackRemaining;
    }

    /** Returns how many more checks a side must give to win. */
    public int remaining(int side) {
        return side == WHITE ? whiteRemaining : blackRemaining;
    }

    public ThreeCheckRules withRemaining(int side, int checks) {
        return side == WHITE
                ? new ThreeCheckRules(checks, blackRemaining)
                : new ThreeCheckRules(whiteRemaining, checks);
    }

    @Override
    public void checkPlayable(Requirements checks) {
        super.checkPlayable(checks);
        if (whiteRemaining == 0 && blackRemaining == 0) {
            checks.reportNotInVariant(0, "both sides have given their third check");
        }
    }

    @Override
    public int generate(Board board, long origins, short @Nullable [] moves) {
        return end(board) == End.NONE ? super.generate(board, origins, moves) : 0;
    }

    @Override
    public VariantRules after(Board board, int move, Board next) {
        int mover = board.sideToMove();
        return Threats.isCheck(next) ? withRemaining(mover, remaining(mover) - 1) : this;
    }

    @Override
    public End end(Board board) {
        if (whiteRemaining > 0 && blackRemaining > 0) {
            return End.NONE;
        }
        return remaining(board.sideToMove()) == 0 ? End.WON : End.LOST;
    }

    @Override
    public boolean cannotWin(Board board, long side) {
        return (side & ~board.kings()) == 0;
    }

    @Override
    public VariantRules mirrored() {
        return new ThreeCheckRules(blackRemaining, whiteRemaining);
    }

    @Override
    public long hash() {
        return Board.mix(super.hash() + (CHECKS + 1L) * whiteRemaining + blackRemaining);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ThreeCheckRules rules
                && whiteRemaining == rules.whiteRemaining
                && blackRemaining == rules.blackRemaining;
    }

    @Override
    public int hashCode() {
        return (int) hash();
    }
}
