package dev.sissa.chess;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Threats;
import org.jspecify.annotations.Nullable;

/** Three-check: the third check wins. */
final class ThreeCheckRules extends VariantRules {
    static final int CHECKS = 3;

    private final int whiteRemaining;
    private final int blackRemaining;

    ThreeCheckRules(int whiteRemaining, int blackRemaining) {
        super(Variant.THREE_CHECK);
        this.whiteRemaining = whiteRemaining;
        this.blackRemaining = blackRemaining;
    }

    /** Returns how many more checks a side must give to win. */
    int remaining(Color color) {
        return color == Color.WHITE ? whiteRemaining : blackRemaining;
    }

    ThreeCheckRules withRemaining(Color color, int checks) {
        return color == Color.WHITE
                ? new ThreeCheckRules(checks, blackRemaining)
                : new ThreeCheckRules(whiteRemaining, checks);
    }

    @Override
    void checkPlayable(SetupChecks checks) {
        super.checkPlayable(checks);
        if (whiteRemaining == 0 && blackRemaining == 0) {
            checks.report(SetupProblem.Kind.NOT_IN_VARIANT, 0, "both sides have given their third check");
        }
    }

    @Override
    int generate(Board board, long origins, short @Nullable [] moves) {
        return end(board) == End.NONE ? super.generate(board, origins, moves) : 0;
    }

    @Override
    VariantRules after(Board board, int move, Board next) {
        Color mover = Color.toMove(board);
        return Threats.isCheck(next) ? withRemaining(mover, remaining(mover) - 1) : this;
    }

    @Override
    End end(Board board) {
        if (whiteRemaining > 0 && blackRemaining > 0) {
            return End.NONE;
        }
        return remaining(Color.toMove(board)) == 0 ? End.WON : End.LOST;
    }

    @Override
    boolean cannotWin(Board board, long side) {
        return (side & ~board.kings()) == 0;
    }

    @Override
    VariantRules mirrored() {
        return new ThreeCheckRules(blackRemaining, whiteRemaining);
    }

    @Override
    long hash() {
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
