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
import dev.sissa.chess.codec.Fields;
import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.CastlingRights;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.Pieces;
import dev.sissa.chess.internal.Placement;
import dev.sissa.chess.internal.Threats;
import dev.sissa.chess.variant.Requirements;
import dev.sissa.chess.variant.VariantRules;
import java.util.List;
import java.util.stream.Stream;

/** Finds what is wrong with a setup. Its {@link VariantRules} choose among the checks. */
final class SetupChecks implements Requirements {
    private final Fields fields;
    private final Placement placement;
    private final Board board;
    private List<SetupProblem> problems = List.of();

    private SetupChecks(Fields fields, Board board) {
        this.fields = fields;
        this.placement = fields.placement();
        this.board = board;
    }

    /** Returns what makes some fields unplayable, given their board. */
    static List<SetupProblem> preventingPlay(Fields fields, Board board) {
        SetupChecks checks = new SetupChecks(fields, board);
        checks.checkPlayable();
        return checks.problems;
    }

    static List<SetupProblem> all(Fields fields) {
        SetupChecks checks = new SetupChecks(fields, fields.toBoard());
        checks.checkPlayable();
        fields.rules().checkReachable(checks);
        return checks.problems;
    }

    static boolean hasStaleEnPassant(Fields fields) {
        return new SetupChecks(fields, fields.toBoard()).hasStaleEnPassant();
    }

    private void checkPlayable() {
        fields.rules().checkPlayable(this);
        long unmet = fields.castling().unmet(placement) & ~fields.rules().lapsedRights(placement);
        for (long rest = unmet; rest != 0; rest = withoutFirst(rest)) {
            long rook = Long.lowestOneBit(rest);
            report(Kind.STALE_CASTLING_RIGHT, rook, "the castling right for " + names(rook) + lack(rook));
        }
        if (hasStaleEnPassant()) {
            long square = fields.enPassant();
            report(
                    Kind.STALE_EN_PASSANT_SQUARE,
                    square,
                    "no double step can have left the en passant square " + names(square));
        }
    }

    @Override
    public Placement placement() {
        return placement;
    }

    @Override
    public int sideToMove() {
        return fields.sideToMove();
    }

    @Override
    public void requireOneKing(int side) {
        long kings = placement.kings(side);
        if (kings == 0) {
            report(Kind.MISSING_KING, kings, name(side) + " has no king");
        } else if (bitCount(kings) > 1) {
            report(Kind.TOO_MANY_KINGS, kings, name(side) + " has more than one king: " + names(kings));
        }
    }

    @Override
    public void forbidKing(int side) {
        if (placement.kings(side) != 0) {
            String variant = Variant.of(fields.rules()).title();
            report(Kind.TOO_MANY_KINGS, placement.kings(side), name(side) + " may not have a king in " + variant);
        }
    }

    @Override
    public void forbidPawnsOn(long squares) {
        long strays = placement.pawns() & squares;
        if (strays != 0) {
            report(Kind.PAWN_ON_BACK_RANK, strays, "a pawn stands on the first or last rank: " + names(strays));
        }
    }

    @Override
    public long attackersOfKing(int side) {
        long attackers = 0;
        for (long kings = board.orient(placement.kings(side)); kings != 0; kings = withoutFirst(kings)) {
            attackers |= Threats.attackers(board, first(kings), board.occupied());
        }
        return board.orient(attackers) & ~placement.ofSide(side);
    }

    @Override
    public void forbidCheckOfWaitingSide() {
        reportCheckOfWaitingSide(Kind.WAITING_SIDE_IN_CHECK);
    }

    @Override
    public void doubtCheckOfWaitingSide() {
        reportCheckOfWaitingSide(Kind.IMPOSSIBLE_CHECK);
    }

    private void reportCheckOfWaitingSide(Kind kind) {
        int waiting = Pieces.opponent(sideToMove());
        long checkers = attackersOfKing(waiting);
        if (checkers != 0) {
            report(kind, checkers, name(waiting) + " is in check from " + names(checkers) + " but is not to move");
        }
    }

    private String lack(long rook) {
        int owner = CastlingRights.owner(rook);
        if ((placement.pieces(owner, MoveCode.ROOK) & rook) == 0) {
            return " has no rook there";
        }
        if (CastlingRights.homeKing(placement, owner) == 0) {
            return " has no king on that rank";
        }
        boolean metIfAlone = fields.castling().without(~rook).unmet(placement) == 0;
        return metIfAlone ? " shares its side of the king with another" : " needs the king on the e-file";
    }

    private boolean hasStaleEnPassant() {
        long crossed = board.orient(fields.enPassant());
        boolean pawnHasCrossed = (down(crossed & RANK_6) & board.pawns & board.them) != 0;
        return crossed != 0 && (!pawnHasCrossed || ((crossed | up(crossed)) & board.occupied()) != 0);
    }

    @Override
    public void requirePossibleCheck() {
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
        long crossed = board.orient(fields.enPassant());
        if (crossed == 0 || hasStaleEnPassant()) {
            return false;
        }
        long occupiedBefore = board.occupied() ^ down(crossed) ^ up(crossed);
        return (Threats.attackers(board, board.ourKing(), occupiedBefore) & board.them & ~down(crossed)) != 0;
    }

    @Override
    public void requireMaterialFrom(int pawns, int side) {
        long bishops = placement.pieces(side, MoveCode.BISHOP);
        int pawnsNeeded = bitCount(placement.pieces(side, MoveCode.PAWN))
                + beyond(2, placement.pieces(side, MoveCode.KNIGHT))
                + beyond(1, bishops & LIGHT_SQUARES)
                + beyond(1, bishops & ~LIGHT_SQUARES)
                + beyond(2, placement.pieces(side, MoveCode.ROOK))
                + beyond(1, placement.pieces(side, MoveCode.QUEEN));
        if (pawnsNeeded > pawns) {
            report(
                    Kind.TOO_MUCH_MATERIAL,
                    placement.ofSide(side),
                    name(side)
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

    private static String name(int side) {
        return Color.of(side).title();
    }

    @Override
    public void reportNotInVariant(long squares, String description) {
        report(Kind.NOT_IN_VARIANT, squares, description);
    }

    @Override
    public void reportTooMuchMaterial(long squares, String description) {
        report(Kind.TOO_MUCH_MATERIAL, squares, description);
    }

    private void report(Kind kind, long squares, String description) {
        SetupProblem problem = new SetupProblem(kind, SquareSet.ofBits(squares), description);
        problems = Stream.concat(problems.stream(), Stream.of(problem)).toList();
    }
}
