package dev.sissa.chess;

import static dev.sissa.chess.internal.Bitboards.LIGHT_SQUARES;
import static dev.sissa.chess.internal.Bitboards.RANK_6;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.down;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.up;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import dev.sissa.chess.SetupProblem.Kind;
import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Threats;
import java.util.ArrayList;
import java.util.List;

/** Finds what is wrong with a setup. Its {@link VariantRules} choose among the checks. */
final class SetupChecks {
    final Placement placement;
    final Color sideToMove;
    private final Setup setup;
    private final Board board;
    private final List<SetupProblem> problems = new ArrayList<>();

    private SetupChecks(Setup setup) {
        this.setup = setup;
        this.placement = setup.placement();
        this.sideToMove = setup.sideToMove();
        this.board = placement.toBoard(setup.sideToMove(), 0, 0);
    }

    static List<SetupProblem> preventingPlay(Setup setup) {
        SetupChecks checks = new SetupChecks(setup);
        checks.checkPlayable();
        return checks.problems;
    }

    static List<SetupProblem> all(Setup setup) {
        SetupChecks checks = new SetupChecks(setup);
        checks.checkPlayable();
        setup.rules().checkReachable(checks);
        return List.copyOf(checks.problems);
    }

    static boolean hasStaleEnPassant(Setup setup) {
        return new SetupChecks(setup).hasStaleEnPassant();
    }

    private void checkPlayable() {
        setup.rules().checkPlayable(this);
        for (Square rook : SquareSet.ofBits(
                setup.castling().unmet(placement) & ~setup.rules().lapsedRights(placement))) {
            report(Kind.STALE_CASTLING_RIGHT, rook.bit(), "the castling right for " + rook + lack(rook));
        }
        if (hasStaleEnPassant()) {
            long square = setup.enPassant();
            report(
                    Kind.STALE_EN_PASSANT_SQUARE,
                    square,
                    "no double step can have left the en passant square " + names(square));
        }
    }

    long kings(Color color) {
        return placement.pieces(color, PieceType.KING);
    }

    void requireOneKing(Color color) {
        long kings = kings(color);
        if (kings == 0) {
            report(Kind.MISSING_KING, kings, color.title() + " has no king");
        } else if (bitCount(kings) > 1) {
            report(Kind.TOO_MANY_KINGS, kings, color.title() + " has more than one king: " + names(kings));
        }
    }

    void forbidPawnsOn(long squares) {
        long strays = placement.pawns() & squares;
        if (strays != 0) {
            report(Kind.PAWN_ON_BACK_RANK, strays, "a pawn stands on the first or last rank: " + names(strays));
        }
    }

    long attackersOfKing(Color color) {
        long attackers = 0;
        for (long kings = board.orient(kings(color)); kings != 0; kings = withoutFirst(kings)) {
            attackers |= board.orient(Threats.attackers(board, first(kings), board.occupied()));
        }
        return attackers & placement.pieces(color.opposite());
    }

    void forbidCheckOfWaitingSide() {
        reportCheckOfWaitingSide(Kind.WAITING_SIDE_IN_CHECK);
    }

    void reportCheckOfWaitingSide(Kind kind) {
        long checkers = attackersOfKing(sideToMove.opposite());
        if (checkers != 0) {
            String waiting = sideToMove.opposite().title();
            report(kind, checkers, waiting + " is in check from " + names(checkers) + " but is not to move");
        }
    }

    private String lack(Square rook) {
        Color owner = CastlingRights.owner(rook);
        if (!contains(placement.pieces(owner, PieceType.ROOK), rook.index())) {
            return " has no rook there";
        }
        if (CastlingRights.homeKing(placement, owner).isEmpty()) {
            return " has no king on that rank";
        }
        boolean metIfAlone = setup.castling().without(~rook.bit()).unmet(placement) == 0;
        return metIfAlone ? " shares its side of the king with another" : " needs the king on the e-file";
    }

    private boolean hasStaleEnPassant() {
        long crossed = board.orient(setup.enPassant());
        boolean pawnHasCrossed = (down(crossed & RANK_6) & board.pawns & board.them) != 0;
        return crossed != 0 && (!pawnHasCrossed || ((crossed | up(crossed)) & board.occupied()) != 0);
    }

    void requirePossibleCheck() {
        if (bitCount(board.kings() & board.us) != 1) {
            return;
        }
        long checkers = Threats.checkers(board);
        if (checkers != 0 && (!oneMoveCanGive(checkers) || predatesDoubleStep())) {
            long squares = board.orient(checkers);
            report(
                    Kind.IMPOSSIBLE_CHECK,
                    squares,
                    "impossible check: no last move can have left one from " + names(squares));
        }
    }

    /** Of two checks one is discovered, so it comes from a slider, and on another line than the second. */
    private boolean oneMoveCanGive(long checkers) {
        if (bitCount(checkers) != 2) {
            return bitCount(checkers) == 1;
        }
        boolean discovered = (checkers & (board.diagonalSliders | board.straightSliders)) != 0;
        return discovered && !contains(Attacks.line(first(checkers), first(withoutFirst(checkers))), board.ourKing());
    }

    /** An en passant square names the last move, and the king cannot have been in check before it. */
    private boolean predatesDoubleStep() {
        long crossed = board.orient(setup.enPassant());
        if (crossed == 0 || hasStaleEnPassant()) {
            return false;
        }
        long occupiedBefore = board.occupied() ^ down(crossed) ^ up(crossed);
        return (Threats.attackers(board, board.ourKing(), occupiedBefore) & board.them & ~down(crossed)) != 0;
    }

    void requirePossibleMaterial(Color color) {
        requireMaterialFrom(8, color);
    }

    /** Reports more material than the usual pieces and so many pawns can account for. */
    void requireMaterialFrom(int pawns, Color color) {
        long bishops = placement.pieces(color, PieceType.BISHOP);
        int pawnsNeeded = bitCount(placement.pieces(color, PieceType.PAWN))
                + beyond(2, placement.pieces(color, PieceType.KNIGHT))
                + beyond(1, bishops & LIGHT_SQUARES)
                + beyond(1, bishops & ~LIGHT_SQUARES)
                + beyond(2, placement.pieces(color, PieceType.ROOK))
                + beyond(1, placement.pieces(color, PieceType.QUEEN));
        if (pawnsNeeded > pawns) {
            report(
                    Kind.TOO_MUCH_MATERIAL,
                    placement.pieces(color),
                    color.title()
                            + (pawns == 0
                                    ? " has more pieces than at the start"
                                    : " has too much material to have come from eight pawns"));
        }
    }

    private static int beyond(int atStart, long pieces) {
        return Math.max(0, bitCount(pieces) - atStart);
    }

    private static String names(long squares) {
        return String.join(
                ", ", SquareSet.ofBits(squares).stream().map(Square::toString).toList());
    }

    void report(Kind kind, long squares, String description) {
        problems.add(new SetupProblem(kind, SquareSet.ofBits(squares), description));
    }
}
