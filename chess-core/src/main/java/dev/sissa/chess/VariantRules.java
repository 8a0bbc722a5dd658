package dev.sissa.chess;

import static dev.sissa.chess.internal.Bitboards.RANK_1;
import static dev.sissa.chess.internal.Bitboards.RANK_8;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.EnPassant;
import dev.sissa.chess.internal.Material;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.Threats;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a variant, with whatever its positions hold beside the board: pockets, promoted pieces or check counts.
 * This class states standard chess, and each variant overrides what differs. Instances are immutable. Their state is kept
 * by real colours and squares, while boards and moves are seen from the side to move.
 */
class VariantRules {
    /** How a variant's own rule has ended the game, for the side to move. */
    enum End {
        NONE,
        WON,
        LOST,
        DRAWN
    }

    static final VariantRules STANDARD = new VariantRules(Variant.STANDARD);

    /** No piece has more moves than a queen in the centre. */
    private static final int MOST_MOVES_OF_A_PIECE = 27;

    final Variant variant;

    VariantRules(Variant variant) {
        this.variant = variant;
    }

    /** Returns the rules of a variant, with empty pockets and no checks given. */
    static VariantRules of(Variant variant) {
        return switch (variant) {
            case STANDARD -> STANDARD;
            case CRAZYHOUSE -> new CrazyhouseRules(Pockets.EMPTY, 0);
            case ATOMIC -> new AtomicRules();
            case ANTICHESS -> new AntichessRules();
            case HORDE -> new HordeRules();
            case RACING_KINGS -> new RacingKingsRules();
            case KING_OF_THE_HILL -> new KingOfTheHillRules();
            case THREE_CHECK -> new ThreeCheckRules(ThreeCheckRules.CHECKS, ThreeCheckRules.CHECKS);
        };
    }

    Setup start() {
        return Setup.initial().withVariant(variant);
    }

    boolean hasCastling() {
        return true;
    }

    /** Returns the squares whose castling rights have ended with the game, and so are dropped without complaint. */
    long lapsedRights(Placement placement) {
        return 0;
    }

    /** Reports what makes a setup unplayable, stale castling rights and en passant squares aside. */
    void checkPlayable(SetupChecks checks) {
        checks.requireOneKing(Color.WHITE);
        checks.requireOneKing(Color.BLACK);
        checks.forbidPawnsOn(RANK_1 | RANK_8);
        checks.forbidCheckOfWaitingSide();
    }

    /** Reports what shows that no game can have reached a setup. */
    void checkReachable(SetupChecks checks) {
        checks.requirePossibleCheck();
        checks.requirePossibleMaterial(Color.WHITE);
        checks.requirePossibleMaterial(Color.BLACK);
    }

    /** Returns an upper bound on the number of legal moves. */
    int capacity(Board board) {
        return MoveLister.capacity(board);
    }

    /**
     * Writes the legal moves from some squares into an array, and returns their number. To count the moves from all squares
     * without listing them, pass no array.
     */
    int generate(Board board, long origins, short @Nullable [] moves) {
        return moves == null
                ? MoveCounter.count(board)
                : MoveLister.list(board, origins & board.us, Bitboards.ALL, moves);
    }

    /** Returns the board after a legal move. */
    Board play(Board board, int move) {
        return board.play(move);
    }

    /** Returns these rules with the state that a legal move leaves. */
    VariantRules after(Board board, int move, Board next) {
        return this;
    }

    /** Returns their pieces that give check and our pieces that are pinned. */
    long checkersAndPinned(Board board) {
        return Threats.checkersAndPinned(board, board.ourKing());
    }

    /** Returns the squares on which our king would be in check, were the board occupied as given. */
    long dangerToKing(Board board, long occupied) {
        return Threats.attackedByThem(board, occupied);
    }

    /** Returns the variant's own reason against an illegal move that is a drop, or that the piece could make. */
    @Nullable
    IllegalReason objection(Board board, int move) {
        return MoveCode.isDrop(move) ? IllegalReason.NO_DROPS : null;
    }

    End end(Board board) {
        return End.NONE;
    }

    /** Tells whether a side, {@code board.us} or {@code board.them}, lacks the material to win. */
    boolean cannotWin(Board board, long side) {
        return Material.cannotMate(board, side);
    }

    /** Tells whether the variant's own test shows that nobody can win a game that is not over, despite the material. */
    boolean isDead(Board board) {
        return false;
    }

    /** Tells whether each pawn stands behind another and has no capture, not even en passant. */
    static boolean arePawnsLocked(Board board) {
        long ours = board.pawns & board.us;
        long theirs = board.pawns & board.them;
        return ((Bitboards.up(ours) | Bitboards.down(theirs)) & ~board.pawns) == 0
                && (Attacks.ofOurPawns(ours) & (theirs | board.enPassant())) == 0;
    }

    /** Returns these rules with the state of the two colours exchanged. */
    VariantRules mirrored() {
        return this;
    }

    /** Returns a hash of the variant and the state, which is the same in every JVM. */
    long hash() {
        return Board.mix(variant.ordinal());
    }

    final boolean isLegal(Board board, int move) {
        short[] moves = new short[MOST_MOVES_OF_A_PIECE];
        int size = generate(board, bit(MoveCode.origin(move)), moves);
        for (int i = 0; i < size; i++) {
            if (moves[i] == move) {
                return true;
            }
        }
        return false;
    }

    final int count(Board board) {
        return generate(board, Bitboards.ALL, null);
    }

    final long checkers(Board board) {
        return checkersAndPinned(board) & board.them;
    }

    /** As {@link Board#normalized}: the en passant square stays only if these rules allow the capture. */
    final Board normalized(Board board) {
        for (long rest = EnPassant.candidates(board); rest != 0; rest = withoutFirst(rest)) {
            if (isLegal(board, MoveCode.of(first(rest), first(board.enPassant())))) {
                return board;
            }
        }
        return board.withoutEnPassant();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof VariantRules rules && variant == rules.variant;
    }

    @Override
    public int hashCode() {
        return (int) hash();
    }
}
