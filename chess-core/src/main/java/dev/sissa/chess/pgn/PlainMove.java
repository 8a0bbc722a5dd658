package dev.sissa.chess.pgn;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.down;
import static dev.sissa.chess.internal.Bitboards.first;

import dev.sissa.chess.Color;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Castling;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.Targets;
import dev.sissa.chess.notation.San;

/**
 * A shortcut past {@link San#parse} for the moves that fill a file: strict SAN that only one piece can mean. Everything
 * else, and every error, is left to the parser. Which piece moves next cannot be predicted, so nothing branches on it.
 *
 * <p>A plain move is an {@code int}. From the lowest bit it holds the to-square, whether it captures, which sets of a
 * {@link Board} hold the piece, and the files from which it may come.
 */
final class PlainMove {
    static final int NONE = 0;

    private static final int CASTLE_KINGSIDE = -1;
    private static final int CASTLE_QUEENSIDE = -2;

    private static final int SQUARE = 63;
    private static final int CAPTURE = 1 << 6;
    private static final int PAWN = 1 << 7;
    private static final int KNIGHT = 1 << 8;
    private static final int DIAGONAL = 1 << 9;
    private static final int STRAIGHT = 1 << 10;
    private static final int FILES_SHIFT = 11;
    private static final int ANY_FILE = 0xFF;

    private static final long KINGSIDE_TEXT = Packed.of("O-O");
    private static final long QUEENSIDE_TEXT = Packed.of("O-O-O");

    /** The smallest modulus that gives each text before a to-square, such as {@code Nbx}, a slot of its own. */
    private static final int PREFIX_SLOTS = 517;

    private static final long[] PREFIX_TEXTS = new long[PREFIX_SLOTS];
    private static final int[] PREFIX_MEANINGS = new int[PREFIX_SLOTS];

    /** For each plain move without its files, where our piece may stand on an empty board. */
    private static final long[] ORIGINS = new long[1 << FILES_SHIFT];

    static {
        for (PieceType type : PieceType.values()) {
            String letter = type == PieceType.PAWN ? "" : String.valueOf(type.letter());
            addPrefixes(letter, type, ANY_FILE);
            for (int file = 0; file < 8; file++) {
                addPrefixes(letter + (char) ('a' + file), type, 1 << file);
            }
        }
        for (Square to : Square.values()) {
            for (PieceType type : PieceType.values()) {
                ORIGINS[sets(type) | to.index()] = origins(type, to, false);
                ORIGINS[sets(type) | CAPTURE | to.index()] = origins(type, to, true);
            }
        }
    }

    private PlainMove() {}

    /** A pawn names its file when it captures, and only then. */
    private static void addPrefixes(String mover, PieceType type, int files) {
        if (type != PieceType.PAWN || files == ANY_FILE) {
            addPrefix(mover, files << FILES_SHIFT | sets(type));
        }
        if (type != PieceType.PAWN || files != ANY_FILE) {
            addPrefix(mover + "x", files << FILES_SHIFT | sets(type) | CAPTURE);
        }
    }

    private static void addPrefix(String text, int meaning) {
        long packed = Packed.of(text);
        PREFIX_TEXTS[(int) (packed % PREFIX_SLOTS)] = packed;
        PREFIX_MEANINGS[(int) (packed % PREFIX_SLOTS)] = meaning;
    }

    private static int sets(PieceType type) {
        return switch (type) {
            case PAWN -> PAWN;
            case KNIGHT -> KNIGHT;
            case BISHOP -> DIAGONAL;
            case ROOK -> STRAIGHT;
            case QUEEN -> DIAGONAL | STRAIGHT;
            case KING -> 0;
        };
    }

    private static long origins(PieceType type, Square to, boolean capture) {
        if (type != PieceType.PAWN) {
            return Piece.of(Color.WHITE, type).attacks(to, SquareSet.empty()).bits();
        }
        long behind = down(bit(to.index()));
        long origins = capture ? Attacks.ofTheirPawns(bit(to.index())) : behind | down(behind & Bitboards.RANK_3);
        return origins & ~Bitboards.RANK_7;
    }

    /** The plain move that a {@link Packed} word is, or {@link #NONE}. */
    static int of(long word) {
        long text = (byte) word == '+' || (byte) word == '#' ? word >>> Byte.SIZE : word;
        int rank = (byte) text - '1';
        int file = (byte) (text >>> Byte.SIZE) - 'a';
        if (((rank | file) & ~7) != 0) {
            return text == KINGSIDE_TEXT ? CASTLE_KINGSIDE : text == QUEENSIDE_TEXT ? CASTLE_QUEENSIDE : NONE;
        }
        long prefix = text >>> (2 * Byte.SIZE);
        int slot = (int) (prefix % PREFIX_SLOTS);
        return PREFIX_TEXTS[slot] == prefix ? PREFIX_MEANINGS[slot] | (8 * rank + file) : NONE;
    }

    /** The {@link MoveCode} of the one move that fits, which may yet expose the king; or else {@link #NONE}. */
    static int find(int plain, Board board) {
        if (plain < 0) {
            return castling(plain, board);
        }
        int oriented = board.orientSquare(plain);
        int to = oriented & SQUARE;
        long movers = board.us
                & ~(board.pawns ^ allIf(plain, PAWN))
                & ~(board.knights ^ allIf(plain, KNIGHT))
                & ~(board.diagonalSliders ^ allIf(plain, DIAGONAL))
                & ~(board.straightSliders ^ allIf(plain, STRAIGHT))
                & ORIGINS[oriented & (ORIGINS.length - 1)]
                & (Bitboards.FILE_A * (plain >>> FILES_SHIFT));
        long free =
                ifUnblocked(Long.lowestOneBit(movers), to, board) | ifUnblocked(Long.highestOneBit(movers), to, board);
        long targets = ~board.us & ~(board.them ^ allIf(plain, CAPTURE));
        return Long.bitCount(movers) <= 2 && Long.bitCount(free) == 1 && contains(targets, to)
                ? MoveCode.of(first(free), to)
                : NONE;
    }

    private static long allIf(int plain, int flag) {
        return -(plain & flag) >> (Integer.SIZE - 1);
    }

    private static long ifUnblocked(long mover, int to, Board board) {
        long blockers = Attacks.between(first(mover), to) & board.occupied();
        return mover & ((Long.bitCount(blockers) - 1) >> (Integer.SIZE - 1));
    }

    private static int castling(int plain, Board board) {
        int king = board.ourKing();
        long rooks = board.ourCastlingRooks() & (plain == CASTLE_KINGSIDE ? -bit(king) : bit(king) - 1);
        if (rooks == 0) {
            return NONE;
        }
        int move = MoveCode.of(king, Castling.target(king, first(rooks)));
        return Targets.isLegal(board, move) ? move : NONE;
    }
}
