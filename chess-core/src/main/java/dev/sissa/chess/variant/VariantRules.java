package dev.sissa.chess.variant;

import static dev.sissa.chess.internal.Bitboards.RANK_1;
import static dev.sissa.chess.internal.Bitboards.RANK_8;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static dev.sissa.chess.internal.Pieces.BLACK;
import static dev.sissa.chess.internal.Pieces.WHITE;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.EnPassant;
import dev.sissa.chess.internal.MatingMaterial;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.Placement;
import dev.sissa.chess.internal.Targets;
import dev.sissa.chess.internal.Threats;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a variant, with whatever its positions hold beside the board: pockets, promoted pieces or check counts.
 * This class states standard chess, and each variant overrides what differs. Instances are immutable. Their state is kept
 * by real colours and squares, while boards and moves are seen from the side to move.
 */
public class VariantRules {
    /** How a variant's own rule has ended the game, for the side to move. */
    public enum End {
        NONE,
        WON,
        LOST,
        DRAWN
    }

    // The numbers of the variants, which are the ordinals of the public enum, and which packed forms store.
    static final int CRAZYHOUSE = 1;
    static final int ATOMIC = 2;
    static final int ANTICHESS = 3;
    static final int HORDE = 4;
    static final int RACING_KINGS = 5;
    static final int KING_OF_THE_HILL = 6;
    static final int THREE_CHECK = 7;
    public static final int LAST_NUMBER = THREE_CHECK;

    public static final VariantRules STANDARD = new VariantRules(0);

    static final int PAWNS_OF_A_SIDE = 8;

    public final int number;

    VariantRules(int number) {
        this.number = number;
    }

    /** Returns the rules of a variant, with empty pockets and no checks given. */
    public static VariantRules of(int number) {
        return switch (number) {
            case CRAZYHOUSE -> new CrazyhouseRules(Pockets.EMPTY, 0);
            case ATOMIC -> new AtomicRules();
            case ANTICHESS -> new AntichessRules();
            case HORDE -> new HordeRules();
            case RACING_KINGS -> new RacingKingsRules();
            case KING_OF_THE_HILL -> new KingOfTheHillRules();
            case THREE_CHECK -> new ThreeCheckRules(ThreeCheckRules.CHECKS, ThreeCheckRules.CHECKS);
            default -> STANDARD;
        };
    }

    public final boolean isStandard() {
        return number == STANDARD.number;
    }

    public String startFen() {
        return "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";
    }

    public boolean hasCastling() {
        return true;
    }

    /** Returns the squares whose castling rights have ended with the game, and so are dropped without complaint. */
    public long lapsedRights(Placement placement) {
        return 0;
    }

    /** Reports what makes a setup unplayable, stale castling rights and en passant squares aside. */
    public void checkPlayable(Requirements checks) {
        checks.requireOneKing(WHITE);
        checks.requireOneKing(BLACK);
        checks.forbidPawnsOn(RANK_1 | RANK_8);
        checks.forbidCheckOfWaitingSide();
    }

    /** Reports what shows that no game can have reached a setup. */
    public void checkReachable(Requirements checks) {
        checks.requirePossibleCheck();
        checks.requireMaterialFrom(PAWNS_OF_A_SIDE, WHITE);
        checks.requireMaterialFrom(PAWNS_OF_A_SIDE, BLACK);
    }

    /** Returns an upper bound on the number of legal moves. */
    public int capacity(Board board) {
        return MoveLister.capacity(board);
    }

    /** Tells whether the pieces on the board have just their moves of standard chess, until the variant ends. */
    boolean movesAsUsual(Board board) {
        return true;
    }

    /**
     * Writes the legal moves from some squares into an array, and returns their number. To count the moves from all squares
     * without listing them, pass no array.
     */
    public int generate(Board board, long origins, short @Nullable [] moves) {
        return moves == null
                ? MoveCounter.count(board)
                : MoveLister.list(board, origins & board.us, Bitboards.ALL, moves);
    }

    /** Returns the board after a legal move. */
    public Board play(Board board, int move) {
        return board.play(move);
    }

    /** Returns these rules with the state that a legal move leaves. */
    public VariantRules after(Board board, int move, Board next) {
        return this;
    }

    /** Returns their pieces that give check and our pieces that are pinned. */
    public long checkersAndPinned(Board board) {
        return Threats.checkersAndPinned(board, board.ourKing());
    }

    /** Returns the squares on which our king would be in check, were the board occupied as given. */
    public long dangerToKing(Board board, long occupied) {
        return Threats.attackedByThem(board, occupied);
    }

    public End end(Board board) {
        return End.NONE;
    }

    /** Tells whether a side, {@code board.us} or {@code board.them}, lacks the material to win. */
    public boolean cannotWin(Board board, long side) {
        return MatingMaterial.cannotMate(board, side);
    }

    /** Tells whether the variant's own test shows that nobody can win a game that is not over, despite the material. */
    public boolean isDead(Board board) {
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
    public VariantRules mirrored() {
        return this;
    }

    /** Returns a hash of the variant and the state, which is the same in every JVM. */
    public long hash() {
        return Board.mix(number);
    }

    public final boolean isLegal(Board board, int move) {
        if (movesAsUsual(board) && !MoveCode.isDrop(move)) {
            return end(board) == End.NONE && Targets.isLegal(board, move);
        }
        short[] moves = new short[MoveLister.MOST_MOVES_OF_A_PIECE];
        int size = generate(board, bit(MoveCode.origin(move)), moves);
        for (int i = 0; i < size; i++) {
            if (moves[i] == move) {
                return true;
            }
        }
        return false;
    }

    public final int count(Board board) {
        return generate(board, Bitboards.ALL, null);
    }

    public final boolean hasMove(Board board) {
        return (movesAsUsual(board) && end(board) == End.NONE && MoveCounter.hasMove(board)) || count(board) != 0;
    }

    public final long checkers(Board board) {
        return checkersAndPinned(board) & board.them;
    }

    /** As {@link Board#normalized}: the en passant square stays only if these rules allow the capture. */
    public final Board normalized(Board board) {
        for (long rest = EnPassant.candidates(board); rest != 0; rest = withoutFirst(rest)) {
            if (isLegal(board, MoveCode.of(first(rest), first(board.enPassant())))) {
                return board;
            }
        }
        return board.withoutEnPassant();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof VariantRules rules && number == rules.number;
    }

    @Override
    public int hashCode() {
        return (int) hash();
    }
}
