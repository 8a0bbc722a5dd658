package dev.sissa.chess.pgn.games;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.Color;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Castling;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.notation.algebraic.PlainSan;

/**
 * The fast path for standard chess: a board that changes in place, without which reading takes 2.5 to 4 times as long. It plays
 * a {@link PlainSan} that only one piece can mean, and leaves en passant, pinned rivals and every error to the SAN parser.
 */
final class PlainBoard {
    // A side has a bitboard for each type of piece, by its ordinal, and one for all its pieces.
    private static final int PAWN = MoveCode.PAWN;
    private static final int KNIGHT = MoveCode.KNIGHT;
    private static final int BISHOP = MoveCode.BISHOP;
    private static final int ROOK = MoveCode.ROOK;
    private static final int QUEEN = MoveCode.QUEEN;
    private static final int KING = 5;
    private static final int ALL = 6;

    /** It is added to a {@link PlainSan#STEP} of Black's, whose pawns move the other way. */
    private static final int BLACK = PlainSan.STEP + 1;

    /** For each step, the squares from which it can be made on an empty board. */
    private static final long[] ORIGINS = new long[2 * BLACK];

    static {
        for (Piece piece : Piece.values()) {
            int side = piece.color() == Color.BLACK ? BLACK : 0;
            for (Square to : Square.values()) {
                int step = side | piece.type().ordinal() << PlainSan.TYPE_SHIFT | to.index();
                boolean mustPromote = piece.type() == PieceType.PAWN && (to.index() < 8 || to.index() >= 56);
                ORIGINS[step] = mustPromote ? 0 : origins(piece, to, false);
                ORIGINS[step | PlainSan.CAPTURE] = mustPromote ? 0 : origins(piece, to, true);
            }
        }
    }

    private static final PlainBoard INITIAL = new PlainBoard(Position.initial());

    private final long[] white;
    private final long[] black;

    /** The type of piece on each square that is occupied. */
    private final byte[] types;

    private final long firstKings;
    private final long firstCastlingRooks;

    /** The squares that a piece has left or entered, from which the castling rights follow. */
    private long touched;

    /** The squares that the last move left and entered, from which the en passant square follows. */
    private long lastPath;

    private long halfmoveClock;

    /** Twice the move number, and one more if Black is to move. */
    private long ply;

    /** Nearly every game starts from the initial position, which is quicker to copy than to set up. */
    static PlainBoard of(Position position) {
        return position.equals(Position.initial()) ? new PlainBoard(INITIAL) : new PlainBoard(position);
    }

    private PlainBoard(PlainBoard unplayed) {
        white = unplayed.white.clone();
        black = unplayed.black.clone();
        types = unplayed.types.clone();
        firstKings = unplayed.firstKings;
        firstCastlingRooks = unplayed.firstCastlingRooks;
        halfmoveClock = unplayed.halfmoveClock;
        ply = unplayed.ply;
    }

    private PlainBoard(Position position) {
        white = new long[ALL + 1];
        black = new long[ALL + 1];
        types = new byte[64];
        Board board = Bridge.board(position);
        long blackPieces = board.orient(board.blackToMove ? board.us : board.them);
        long[] byType = {board.pawns, board.knights, board.bishops(), board.rooks(), board.queens(), board.kings()};
        for (int type = PAWN; type <= KING; type++) {
            long pieces = board.orient(byType[type]);
            put(white, type, pieces & ~blackPieces);
            put(black, type, pieces & blackPieces);
        }
        firstKings = both(KING);
        firstCastlingRooks = board.orient(board.castlingRooks());
        halfmoveClock = position.halfmoveClock();
        ply = 2L * position.moveNumber() + (board.blackToMove ? 1 : 0);
    }

    private static long origins(Piece piece, Square to, boolean capture) {
        if (piece.type() != PieceType.PAWN) {
            return piece.attacks(to, SquareSet.empty()).bits();
        }
        boolean white = piece.color() == Color.WHITE;
        long target = white ? bit(to.index()) : Bitboards.flip(bit(to.index()));
        long behind = Bitboards.down(target);
        long origins = capture ? Attacks.ofTheirPawns(target) : behind | Bitboards.down(behind & Bitboards.RANK_3);
        return white ? origins : Bitboards.flip(origins);
    }

    /** The position, once at least one move has been played. */
    Position toPosition() {
        boolean pawnMoved = (lastPath & both(PAWN)) != 0;
        Board board = Board.of(
                white[ALL],
                black[ALL],
                both(PAWN),
                both(KNIGHT),
                both(BISHOP) | both(QUEEN),
                both(ROOK) | both(QUEEN),
                castlingRooks(white) | castlingRooks(black),
                pawnMoved ? Bitboards.up(lastPath) & Bitboards.down(lastPath) : 0,
                isBlackToMove());
        return Bridge.position(
                board, (int) Math.min(halfmoveClock, Integer.MAX_VALUE), (int) Math.min(ply / 2, Integer.MAX_VALUE));
    }

    /** Plays a move and returns its packed form; or changes nothing and returns {@link PlainSan#NONE}. */
    int tryPlay(int plain) {
        long[] ours = isBlackToMove() ? black : white;
        long[] theirs = isBlackToMove() ? white : black;
        if (plain < PlainSan.CASTLE_KINGSIDE) {
            return tryStep(ours, theirs, plain, ORIGINS[(isBlackToMove() ? BLACK : 0) | (plain & PlainSan.STEP)]);
        }
        return plain >>> PlainSan.PROMOTION_SHIFT == 0
                ? tryCastling(ours, theirs, plain == PlainSan.CASTLE_KINGSIDE)
                : tryPromotion(ours, theirs, plain);
    }

    private int tryPromotion(long[] ours, long[] theirs, int plain) {
        int to = plain & PlainSan.SQUARE;
        int piece = plain >>> PlainSan.PROMOTION_SHIFT;
        Piece pawn = isBlackToMove() ? Piece.BLACK_PAWN : Piece.WHITE_PAWN;
        int move = tryStep(
                ours, theirs, plain, origins(pawn, Square.of(to & 7, to >>> 3), (plain & PlainSan.CAPTURE) != 0));
        if (move == PlainSan.NONE) {
            return PlainSan.NONE;
        }
        toggle(ours, PAWN, bit(to));
        put(ours, piece, bit(to));
        return MoveCode.of(MoveCode.from(move), to, piece);
    }

    private int tryStep(long[] ours, long[] theirs, int plain, long origins) {
        int to = plain & PlainSan.SQUARE;
        int type = PlainSan.type(plain);
        long occupied = ours[ALL] | theirs[ALL];
        long movers = ours[type] & origins & PlainSan.statedOrigins(plain);
        if (Bitboards.hasSeveral(movers)) {
            movers = unblocked(movers, to, occupied);
        }
        int move = MoveCode.of(first(movers), to);
        long path = movers | bit(to);
        long victim = bit(to) & allIf(plain, PlainSan.CAPTURE);
        if (Long.bitCount(movers) != 1
                || (occupied & (Attacks.between(to, first(movers)) | bit(to))) != victim
                || (victim & ours[ALL]) != 0) {
            return PlainSan.NONE;
        }
        // The move is made before the king is looked at, and seldom taken back. That leaves fewer values to hold in
        // registers.
        toggle(ours, type, path);
        toggle(theirs, types[to], victim);
        if (isAttacked(first(ours[KING]), theirs, ours[ALL] | theirs[ALL])) {
            toggle(ours, type, path);
            toggle(theirs, types[to], victim);
            return PlainSan.NONE;
        }
        types[to] = (byte) type;
        touched |= path;
        lastPath = path;
        halfmoveClock = (halfmoveClock + 1) & ~allIf(plain, PlainSan.RESETS_CLOCK);
        ply++;
        return move;
    }

    /** All bits if a move has a flag, or else none. Nothing predicts the flags, so this takes the place of a branch. */
    private static long allIf(int plain, int flag) {
        return -(plain & flag) >> (Integer.SIZE - 1);
    }

    private int tryCastling(long[] ours, long[] theirs, boolean kingside) {
        int king = first(ours[KING]);
        long rooks = castlingRooks(ours) & (kingside ? -bit(king) : bit(king) - 1);
        if (rooks == 0) {
            return PlainSan.NONE;
        }
        int rook = first(rooks);
        int rankStart = king & ~7;
        int kingFile = king & 7;
        int rookFile = rook & 7;
        long others = both(ALL) ^ bit(king) ^ bit(rook);
        boolean allowed = (others & Castling.clearance(kingFile, rookFile) << rankStart) == 0;
        for (long rest = bit(king) | Castling.kingPath(kingFile, rookFile) << rankStart;
                rest != 0;
                rest = withoutFirst(rest)) {
            allowed &= !isAttacked(first(rest), theirs, others);
        }
        if (!allowed) {
            return PlainSan.NONE;
        }
        toggle(ours, KING, bit(king));
        toggle(ours, ROOK, bit(rook));
        put(ours, KING, bit(rankStart + Castling.kingArrival(kingFile, rookFile)));
        put(ours, ROOK, bit(rankStart + Castling.rookArrival(kingFile, rookFile)));
        touched |= bit(king) | ours[KING];
        lastPath = 0;
        halfmoveClock++;
        ply++;
        return MoveCode.of(king, rankStart + Castling.target(kingFile, rookFile));
    }

    private long castlingRooks(long[] side) {
        return (side[KING] & firstKings & ~touched) == 0 ? 0 : side[ROOK] & firstCastlingRooks & ~touched;
    }

    /** Those of some pieces that have nothing between them and a square. */
    private static long unblocked(long pieces, int square, long occupied) {
        long free = 0;
        for (long rest = pieces; rest != 0; rest = withoutFirst(rest)) {
            long blockers = Attacks.between(square, first(rest)) & occupied;
            free |= Long.lowestOneBit(rest) & ((Long.bitCount(blockers) - 1) >> (Integer.SIZE - 1));
        }
        return free;
    }

    /** It stays out of the magic tables of the sliders, which do not fit the cache. */
    private boolean isAttacked(int square, long[] theirs, long occupied) {
        long sliders = (Attacks.diagonals(square) & (theirs[QUEEN] | theirs[BISHOP]))
                | (Attacks.straights(square) & (theirs[QUEEN] | theirs[ROOK]));
        for (long rest = sliders; rest != 0; rest = withoutFirst(rest)) {
            if ((Attacks.between(square, first(rest)) & occupied) == 0) {
                return true;
            }
        }
        long neighbours = Attacks.king(square);
        if ((neighbours & theirs[PAWN]) != 0) {
            long pawns = isBlackToMove() ? Attacks.ofTheirPawns(bit(square)) : Attacks.ofOurPawns(bit(square));
            if ((pawns & theirs[PAWN]) != 0) {
                return true;
            }
        }
        return ((Attacks.knight(square) & theirs[KNIGHT]) | (neighbours & theirs[KING])) != 0;
    }

    private boolean isBlackToMove() {
        return (ply & 1) != 0;
    }

    private long both(int type) {
        return white[type] | black[type];
    }

    private void put(long[] side, int type, long squares) {
        toggle(side, type, squares);
        for (long rest = squares; rest != 0; rest = withoutFirst(rest)) {
            types[first(rest)] = (byte) type;
        }
    }

    private static void toggle(long[] side, int type, long squares) {
        side[ALL] ^= squares;
        side[type] ^= squares;
    }
}
