package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.allIfAny;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.down;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.flip;

import org.jspecify.annotations.Nullable;

/**
 * A position without its counters, seen from the side to move: for Black the board is turned top to bottom, so that
 * "our" pawns always move up and no rule has a branch on colour. The {@code orient} methods convert either way.
 *
 * <p>A queen is both a diagonal and a straight slider, and a king is whatever is nothing else. Castling rights and the
 * en passant square are sets of files, a byte each, which keeps a board at 64 bytes.
 */
public final class Board {
    /** The bits of {@link #flags()} that hold the en passant file. */
    static final int EN_PASSANT_FLAGS = 0xFF << 16;

    public final long us;
    public final long them;
    public final long pawns;
    public final long knights;
    public final long diagonalSliders;
    public final long straightSliders;
    public final boolean blackToMove;
    private final byte ourCastlingFiles;
    private final byte theirCastlingFiles;
    private final byte enPassantFile;

    private Board(
            long us,
            long them,
            long pawns,
            long knights,
            long diagonalSliders,
            long straightSliders,
            long ourCastlingFiles,
            long theirCastlingFiles,
            long enPassantFile,
            boolean blackToMove) {
        this.us = us;
        this.them = them;
        this.pawns = pawns;
        this.knights = knights;
        this.diagonalSliders = diagonalSliders;
        this.straightSliders = straightSliders;
        this.ourCastlingFiles = (byte) ourCastlingFiles;
        this.theirCastlingFiles = (byte) theirCastlingFiles;
        this.enPassantFile = (byte) enPassantFile;
        this.blackToMove = blackToMove;
    }

    /** Builds a board from sets of real squares, as White sees them. Nothing is checked. */
    public static Board of(
            long white,
            long black,
            long pawns,
            long knights,
            long diagonalSliders,
            long straightSliders,
            long castlingRooks,
            long enPassant,
            boolean blackToMove) {
        if (blackToMove) {
            return new Board(
                    flip(black),
                    flip(white),
                    flip(pawns),
                    flip(knights),
                    flip(diagonalSliders),
                    flip(straightSliders),
                    castlingRooks >>> 56,
                    castlingRooks,
                    enPassant >>> 16,
                    true);
        }
        return new Board(
                white,
                black,
                pawns,
                knights,
                diagonalSliders,
                straightSliders,
                castlingRooks,
                castlingRooks >>> 56,
                enPassant >>> 40,
                false);
    }

    /** Converts between real squares and squares as the side to move sees them. */
    public long orient(long squares) {
        return blackToMove ? flip(squares) : squares;
    }

    public int orientSquare(int square) {
        return blackToMove ? square ^ Bitboards.FLIP : square;
    }

    public int orientMove(int move) {
        return blackToMove ? MoveCode.flip(move) : move;
    }

    public long occupied() {
        return us | them;
    }

    public int sideToMove() {
        return blackToMove ? Pieces.BLACK : Pieces.WHITE;
    }

    /** The piece on a square, or {@link Pieces#NONE}. */
    public int pieceAt(int square) {
        return Pieces.at(square, kindAt(square), blackToMove ? them : us, blackToMove ? us : them);
    }

    /** The type of the piece on an occupied square. */
    public int typeAt(int square) {
        return Pieces.typeOf(kindAt(square));
    }

    int kindAt(int square) {
        return Pieces.kindAt(square, pawns, knights, diagonalSliders, straightSliders);
    }

    /** Both sides' pieces of a type. */
    public long ofType(int type) {
        return Pieces.ofType(type, occupied(), pawns, knights, diagonalSliders, straightSliders);
    }

    /**
     * As {@link #ofType}, without a branch. That saves a sixth of reading a move in SAN, where nothing predicts the type, but
     * is slower in a loop over the types.
     */
    public long ofUnpredictableType(int type) {
        int kind = Pieces.kindOf(type);
        return occupied()
                & ~(pawns ^ allIfAny(kind & Pieces.PAWN_KIND))
                & ~(knights ^ allIfAny(kind & Pieces.KNIGHT_KIND))
                & ~(diagonalSliders ^ allIfAny(kind & Pieces.DIAGONAL_KIND))
                & ~(straightSliders ^ allIfAny(kind & Pieces.STRAIGHT_KIND));
    }

    public long bishops() {
        return diagonalSliders & ~straightSliders;
    }

    public long rooks() {
        return straightSliders & ~diagonalSliders;
    }

    public long queens() {
        return diagonalSliders & straightSliders;
    }

    public long kings() {
        return occupied() & ~nonKings();
    }

    public int ourKing() {
        return first(us & ~nonKings());
    }

    public int theirKing() {
        return first(them & ~nonKings());
    }

    private long nonKings() {
        return pawns | knights | diagonalSliders | straightSliders;
    }

    public long castlingRooks() {
        return ourCastlingRooks() | theirCastlingRooks();
    }

    public long ourCastlingRooks() {
        return ourCastlingFiles & 0xFFL;
    }

    public long theirCastlingRooks() {
        return (long) theirCastlingFiles << 56;
    }

    /** The square that their pawn has just stepped over, as a set, whether or not we can capture there. */
    public long enPassant() {
        return (enPassantFile & 0xFFL) << 40;
    }

    /** Whether a legal move castles: it is a king's move that is not a plain step. */
    public boolean isCastling(int move) {
        int from = MoveCode.from(move);
        return !contains(nonKings(), from) && !contains(Attacks.king(from) & ~us, MoveCode.to(move));
    }

    /** Whether a legal move captures en passant. */
    public boolean isEnPassant(int move) {
        return (pawns >>> MoveCode.from(move) & enPassant() >>> MoveCode.to(move) & 1) != 0;
    }

    /** Whether a legal move captures. */
    public boolean isCapture(int move) {
        return contains(them, MoveCode.to(move)) || isEnPassant(move);
    }

    /** Whether a legal move captures or moves a pawn. */
    public boolean resetsClock(int move) {
        return clockMask(move) == 0;
    }

    /** No bits if a legal move {@link #resetsClock}, else all: a test without a branch to mispredict. */
    public int clockMask(int move) {
        return (int) ((pawns >>> MoveCode.from(move) | them >>> MoveCode.to(move)) & 1) - 1;
    }

    /** The piece that a legal move captures, or {@link Pieces#NONE}. */
    public int captured(int move) {
        int square = isEnPassant(move) ? MoveCode.to(move) - 8 : MoveCode.to(move);
        return Pieces.at(square, kindAt(square), blackToMove ? them : 0, blackToMove ? 0 : them);
    }

    /** The board after a move that is known to be legal. It repeats {@link #handOver}, because calling that costs a tenth. */
    public Board play(int move) {
        long from = bit(MoveCode.from(move));
        long to = bit(MoveCode.to(move));
        long nextPawns = pawns & ~to;
        long nextKnights = knights & ~to;
        long nextDiagonal = diagonalSliders & ~to;
        long nextStraight = straightSliders & ~to;
        long ourFiles = ourCastlingFiles & ~from;
        long doubleStepFile = 0;
        if ((pawns & from) != 0) {
            if ((to & (Bitboards.RANK_8 | enPassant())) != 0) {
                return promoteOrCaptureEnPassant(from, to, MoveCode.promotion(move));
            }
            nextPawns ^= from | to;
            doubleStepFile = down(down(down(to)) & from);
        } else if ((knights & from) != 0) {
            nextKnights ^= from | to;
        } else if (((diagonalSliders | straightSliders) & from) != 0) {
            if ((diagonalSliders & from) != 0) {
                nextDiagonal ^= from | to;
            }
            if ((straightSliders & from) != 0) {
                nextStraight ^= from | to;
            }
        } else if (ourCastlingFiles != 0 && isCastling(move)) {
            return castle(move);
        } else {
            ourFiles = 0;
        }
        return new Board(
                flip(them & ~to),
                flip(us ^ from ^ to),
                flip(nextPawns),
                flip(nextKnights),
                flip(nextDiagonal),
                flip(nextStraight),
                theirCastlingFiles & ~(to >>> 56),
                ourFiles,
                doubleStepFile,
                !blackToMove);
    }

    /** Whether a legal move promotes, captures en passant, or is the first of a king that may castle. */
    boolean isSpecial(int move) {
        long from = bit(MoveCode.from(move));
        long pawnArrives = bit(MoveCode.to(move)) & allIfAny(pawns & from);
        return ((pawnArrives & (Bitboards.RANK_8 | enPassant())) | (ourCastlingFiles & allIfAny(from & ~nonKings())))
                != 0;
    }

    private Board promoteOrCaptureEnPassant(long from, long to, int piece) {
        long kept = ~(from | to | down(to & enPassant()));
        return handOver(
                (us & kept) | to,
                them & kept,
                (pawns & kept) | (piece == MoveCode.NO_PROMOTION ? to : 0),
                (knights & kept) | (piece == MoveCode.KNIGHT ? to : 0),
                (diagonalSliders & kept) | (piece == MoveCode.BISHOP || piece == MoveCode.QUEEN ? to : 0),
                (straightSliders & kept) | (piece == MoveCode.ROOK || piece == MoveCode.QUEEN ? to : 0),
                castlingRooks() & kept);
    }

    private Board castle(int move) {
        int king = MoveCode.from(move);
        int rook = Castling.rook(this, move);
        long rookArrives = bit(Castling.rookArrival(king, rook));
        long kingArrives = bit(Castling.kingArrival(king, rook));
        return handOver(
                (us ^ bit(king) ^ bit(rook)) | kingArrives | rookArrives,
                them,
                pawns,
                knights,
                diagonalSliders,
                (straightSliders ^ bit(rook)) | rookArrives,
                theirCastlingRooks());
    }

    /** The board after we have put a new piece, other than a king, on an empty square. */
    public Board drop(int piece, int square) {
        long to = bit(square);
        return handOver(
                us | to,
                them,
                pawns | (piece == MoveCode.PAWN ? to : 0),
                knights | (piece == MoveCode.KNIGHT ? to : 0),
                diagonalSliders | (piece == MoveCode.BISHOP || piece == MoveCode.QUEEN ? to : 0),
                straightSliders | (piece == MoveCode.ROOK || piece == MoveCode.QUEEN ? to : 0),
                castlingRooks());
    }

    /** The board after we have taken the pieces off these squares, and with them their castling rights. */
    public Board remove(long squares) {
        long kept = ~squares;
        long rights = ((us & kings() & kept) == 0 ? 0 : ourCastlingRooks())
                | ((them & kings() & kept) == 0 ? 0 : theirCastlingRooks());
        return handOver(
                us & kept,
                them & kept,
                pawns & kept,
                knights & kept,
                diagonalSliders & kept,
                straightSliders & kept,
                rights & kept);
    }

    /** The same pieces with the other side to move. */
    public Board pass() {
        return handOver(us, them, pawns, knights, diagonalSliders, straightSliders, castlingRooks());
    }

    /** Takes sets as we see them, and gives the board that the other side sees. */
    private Board handOver(
            long ours,
            long theirs,
            long nextPawns,
            long nextKnights,
            long nextDiagonal,
            long nextStraight,
            long castlingRooks) {
        boolean blackIsNext = !blackToMove;
        return new Board(
                flip(theirs),
                flip(ours),
                flip(nextPawns),
                flip(nextKnights),
                flip(nextDiagonal),
                flip(nextStraight),
                castlingRooks >>> 56,
                castlingRooks,
                0,
                blackIsNext);
    }

    public Board withoutEnPassant() {
        return enPassantFile == 0 ? this : pass().pass();
    }

    /** Drops the en passant square unless the capture is legal, so that equal boards are the same position. */
    public Board normalized() {
        return EnPassant.capturers(this, ourKing()) == 0 ? withoutEnPassant() : this;
    }

    /** The side to move, castling rights and en passant file in 25 bits: with the six sets, the whole board. */
    public int flags() {
        return (ourCastlingFiles & 0xFF)
                | (theirCastlingFiles & 0xFF) << 8
                | (enPassantFile & 0xFF) << 16
                | (blackToMove ? 1 << 24 : 0);
    }

    /** A well-mixed hash of the whole board. It may change between releases, so it is never stored. */
    public long hash() {
        return hash(0);
    }

    /** As {@link #hash()}; different seeds give unrelated hashes. */
    public long hash(long seed) {
        long hash = mix(mix(mix(mix(seed ^ flags()) ^ us) ^ them) ^ pawns);
        return mix(mix(mix(hash ^ knights) ^ diagonalSliders) ^ straightSliders);
    }

    /** The finaliser of SplitMix64: a bijection in which every input bit reaches every output bit. */
    public static long mix(long value) {
        long mixed = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 31;
    }

    /** Whether the same pieces stand on the same squares, for two boards with the same side to move. */
    public boolean hasSamePlacement(Board board) {
        return us == board.us
                && them == board.them
                && pawns == board.pawns
                && knights == board.knights
                && diagonalSliders == board.diagonalSliders
                && straightSliders == board.straightSliders;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && hasSamePlacement(board) && flags() == board.flags();
    }

    @Override
    public int hashCode() {
        return (int) hash();
    }
}
