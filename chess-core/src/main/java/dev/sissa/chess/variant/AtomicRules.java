package dev.sissa.chess.variant;

import static dev.sissa.chess.internal.Bitboards.RANK_1;
import static dev.sissa.chess.internal.Bitboards.RANK_8;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.down;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static dev.sissa.chess.internal.Pieces.BLACK;
import static dev.sissa.chess.internal.Pieces.WHITE;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Castling;
import dev.sissa.chess.internal.EnPassant;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.Pieces;
import dev.sissa.chess.internal.Placement;
import dev.sissa.chess.internal.PseudoLegalMoves;
import dev.sissa.chess.internal.Threats;
import org.jspecify.annotations.Nullable;

/** Atomic: a capture is an explosion, and exploding the enemy king wins. */
public final class AtomicRules extends VariantRules {
    AtomicRules() {
        super(ATOMIC);
    }

    /** The king of the side to move may have just exploded. */
    @Override
    public void checkPlayable(Requirements checks) {
        checks.requireOneKing(Pieces.opponent(checks.sideToMove()));
        if (checks.placement().kings(checks.sideToMove()) != 0) {
            checks.requireOneKing(checks.sideToMove());
        }
        checks.forbidPawnsOn(RANK_1 | RANK_8);
    }

    /**
     * A check of the side that has just moved is playable, since capturing that king explodes it. Any check of the side to
     * move is possible, since an explosion can open several lines at once.
     */
    @Override
    public void checkReachable(Requirements checks) {
        long ourKing = checks.placement().kings(checks.sideToMove());
        if (ourKing != 0
                && (Attacks.ofKings(ourKing) & checks.placement().kings(Pieces.opponent(checks.sideToMove()))) == 0) {
            checks.doubtCheckOfWaitingSide();
        }
        checks.requireMaterialFrom(PAWNS_OF_A_SIDE, WHITE);
        checks.requireMaterialFrom(PAWNS_OF_A_SIDE, BLACK);
    }

    /** Lichess keeps the rights of an exploded king in the final FEN. */
    @Override
    public long lapsedRights(Placement placement) {
        return (placement.kings(WHITE) == 0 ? RANK_1 : 0) | (placement.kings(BLACK) == 0 ? RANK_8 : 0);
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
        long threats = checkersAndPinned(board);
        long quiet = ~board.occupied() & Threats.checkMask(king, threats & board.them);
        long victims = board.them & ~Attacks.king(king);
        for (long rest = origins & board.us & ~bit(king); rest != 0; rest = withoutFirst(rest)) {
            int from = first(rest);
            long reach = PseudoLegalMoves.targets(board, from);
            long targets = reach & quiet & (contains(threats, from) ? Attacks.line(king, from) : reach);
            long enPassant = contains(EnPassant.candidates(board), from) ? board.enPassant() : 0;
            legal.add(from, targets | safeCaptures(board, from, (reach & victims) | enPassant));
        }
        if (contains(origins, king)) {
            legal.add(king, kingTargets(board, king));
        }
        return legal.size();
    }

    /** Returns the captures that our king survives, and after which it is not in check or the other king is gone. */
    private static long safeCaptures(Board board, int from, long captures) {
        long safe = 0;
        for (long rest = captures; rest != 0; rest = withoutFirst(rest)) {
            long left = board.occupied() & ~explosion(board, from, first(rest));
            if (contains(left, board.ourKing())
                    && (!contains(left, board.theirKing())
                            || kingsTouch(board)
                            || (Threats.attackers(board, board.ourKing(), left) & board.them & left) == 0)) {
                safe |= Long.lowestOneBit(rest);
            }
        }
        return safe;
    }

    private long kingTargets(Board board, int king) {
        long steps = Attacks.king(king) & ~board.occupied();
        if (steps == 0 && board.ourCastlingRooks() == 0) {
            return 0;
        }
        long withoutKing = board.occupied() ^ bit(king);
        long danger = dangerToKing(board, withoutKing);
        long targets = steps & ~danger;
        for (long rest = board.ourCastlingRooks(); rest != 0; rest = withoutFirst(rest)) {
            int rook = first(rest);
            int arrival = Castling.kingArrival(king, rook);
            long withRookMoved = (withoutKing ^ bit(rook)) | bit(Castling.rookArrival(king, rook));
            if ((Castling.clearance(king, rook) & board.occupied()) == 0
                    && ((bit(king) | Attacks.between(king, arrival)) & danger) == 0
                    && !contains(dangerToKing(board, withRookMoved), arrival)) {
                targets |= bit(Castling.target(king, rook));
            }
        }
        return targets;
    }

    /** Returns the squares that a capture empties. */
    public static long explosion(Board board, int from, int to) {
        long victim = contains(board.them, to) ? bit(to) : down(bit(to));
        return bit(from) | victim | (Attacks.king(to) & ~board.pawns);
    }

    private static boolean kingsTouch(Board board) {
        return (Attacks.king(board.theirKing()) & board.kings()) != 0;
    }

    @Override
    public Board play(Board board, int move) {
        return board.isCapture(move)
                ? board.remove(explosion(board, MoveCode.from(move), MoveCode.to(move)))
                : board.play(move);
    }

    @Override
    public long checkersAndPinned(Board board) {
        return bitCount(board.kings()) < 2 || kingsTouch(board) ? 0 : super.checkersAndPinned(board);
    }

    @Override
    public long dangerToKing(Board board, long occupied) {
        return super.dangerToKing(board, occupied) & ~Attacks.king(board.theirKing());
    }

    @Override
    public End end(Board board) {
        return (board.kings() & board.us) == 0 ? End.LOST : End.NONE;
    }

    @Override
    public boolean cannotWin(Board board, long side) {
        long other = board.occupied() & ~side;
        long pieces = side & ~board.kings();
        long targets = other & ~board.kings();
        if ((other & board.kings()) == 0) {
            return false;
        }
        if (pieces == 0) {
            return true;
        }
        if (targets != 0) {
            // Any capture might explode the king, but bishops on opposite colours never meet.
            long colour = Bitboards.colourOf(pieces);
            return (pieces | targets) == board.bishops() && (pieces & ~colour) == 0 && (targets & colour) == 0;
        }
        int tooFew = pieces == board.knights ? 2 : 1;
        return (board.pawns | board.queens()) == 0 && bitCount(pieces) <= tooFew;
    }

    /** Kings cannot capture, so locked pawns stay locked unless a bishop can reach them. */
    @Override
    public boolean isDead(Board board) {
        if ((board.knights | board.straightSliders) != 0 || !arePawnsLocked(board)) {
            return false;
        }
        boolean canTakeKing = !kingsTouch(board) && Threats.isCheck(board.pass());
        return !canTakeKing && areBishopsHarmless((board.bishops() & board.them) == 0 ? board : board.pass());
    }

    /** Tells whether all bishops are ours, and can neither capture a pawn nor give mate. */
    private static boolean areBishopsHarmless(Board board) {
        long bishops = board.bishops();
        long colour = Bitboards.colourOf(bishops);
        long closed = board.pawns | Attacks.ofOurPawns(board.pawns & board.us);
        // Only pawns can close the four squares of the other colour around a king that a bishop checks.
        long withWayOut = Bitboards.up(~closed) | down(~closed) | Bitboards.beside(~closed);
        return bishops == 0
                || ((bishops & ~(board.us & colour)) == 0
                        && (board.pawns & board.them & colour) == 0
                        && (colour & ~board.pawns & ~withWayOut) == 0);
    }
}
