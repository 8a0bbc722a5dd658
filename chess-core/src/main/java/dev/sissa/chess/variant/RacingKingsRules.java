package dev.sissa.chess.variant;

import static dev.sissa.chess.internal.Bitboards.RANK_8;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static dev.sissa.chess.internal.Pieces.BLACK;
import static dev.sissa.chess.internal.Pieces.WHITE;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.PseudoLegalMoves;
import dev.sissa.chess.internal.Sliders;
import dev.sissa.chess.internal.Targets;
import dev.sissa.chess.internal.Threats;
import org.jspecify.annotations.Nullable;

/** Racing Kings: no move may give check, and the first king on the eighth rank wins. */
final class RacingKingsRules extends VariantRules {
    RacingKingsRules() {
        super(RACING_KINGS);
    }

    @Override
    public String startFen() {
        return "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w";
    }

    @Override
    public boolean hasCastling() {
        return false;
    }

    @Override
    public void checkPlayable(Requirements checks) {
        checks.requireOneKing(WHITE);
        checks.requireOneKing(BLACK);
        if (checks.placement().pawns() != 0) {
            checks.reportNotInVariant(checks.placement().pawns(), "Racing Kings has no pawns");
        }
        checks.forbidCheckOfWaitingSide();
        long checkers = checks.attackersOfKing(checks.sideToMove());
        if (checkers != 0) {
            checks.reportNotInVariant(checkers, "no king may be in check in Racing Kings");
        }
    }

    /** Without pawns, no piece can be gained. */
    @Override
    public void checkReachable(Requirements checks) {
        checks.requireMaterialFrom(0, WHITE);
        checks.requireMaterialFrom(0, BLACK);
    }

    @Override
    boolean movesAsUsual(Board board) {
        return false;
    }

    @Override
    public int generate(Board board, long origins, short @Nullable [] moves) {
        if (end(board) != End.NONE) {
            return 0;
        }
        PseudoLegalMoves legal = new PseudoLegalMoves(board, moves, MoveCode.QUEEN);
        int king = board.ourKing();
        int theirKing = board.theirKing();
        long pinned = checkersAndPinned(board);
        long discoverers = Threats.discoverers(board, theirKing);
        long diagonalChecks = Sliders.diagonal(theirKing, board.occupied());
        long straightChecks = Sliders.straight(theirKing, board.occupied());
        for (long rest = origins & board.us & ~bit(king); rest != 0; rest = withoutFirst(rest)) {
            int from = first(rest);
            long targets = Targets.reach(board, from);
            targets &= ~(contains(board.knights, from) ? Attacks.knight(theirKing) : 0);
            targets &= ~(contains(board.diagonalSliders, from) ? diagonalChecks : 0);
            targets &= ~(contains(board.straightSliders, from) ? straightChecks : 0);
            legal.add(from, keptOnLine(keptOnLine(targets, from, pinned, king), from, discoverers, theirKing));
        }
        if (contains(origins, king)) {
            legal.add(king, kingTargets(board, discoverers));
        }
        return legal.size();
    }

    private static long kingTargets(Board board, long discoverers) {
        return keptOnLine(Targets.of(board, board.ourKing()), board.ourKing(), discoverers, board.theirKing());
    }

    /** A piece that shields a king must stay on the line between them. */
    private static long keptOnLine(long targets, int from, long shields, int king) {
        return contains(shields, from) ? targets & Attacks.line(king, from) : targets;
    }

    @Override
    public End end(Board board) {
        long goal = board.orient(RANK_8);
        long arrived = board.kings() & goal;
        if (arrived == 0) {
            return End.NONE;
        }
        if ((arrived & board.us) != 0) {
            return (arrived & board.them) != 0 ? End.DRAWN : End.WON;
        }
        boolean blackCanFollow =
                board.blackToMove && (kingTargets(board, Threats.discoverers(board, board.theirKing())) & goal) != 0;
        return blackCanFollow ? End.NONE : End.LOST;
    }

    @Override
    public boolean cannotWin(Board board, long side) {
        return false;
    }
}
