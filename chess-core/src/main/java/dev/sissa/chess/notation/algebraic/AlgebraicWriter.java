package dev.sissa.chess.notation.algebraic;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.Move;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.Variant;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.Targets;
import dev.sissa.chess.internal.Threats;

/** Writes one algebraic move. */
public final class AlgebraicWriter {
    private static final PieceType[] TYPES = PieceType.values();

    private AlgebraicWriter() {}

    public static String write(Position position, Move move, PieceLetters letters, boolean longForm) {
        Position after = position.apply(move);
        StringBuilder text = new StringBuilder();
        if (position.variant() == Variant.STANDARD) {
            Board board = Bridge.board(position);
            append(text, board, board.orientMove(move.toShort()), Bridge.board(after), letters, longForm);
        } else {
            appendInVariant(text, position, move, letters, longForm);
            text.append(after.winner().isPresent() ? "#" : after.isCheck() ? "+" : "");
        }
        return text.toString();
    }

    /** Writes a legal move of standard chess, given the board that it makes. */
    public static void append(
            StringBuilder text, Board board, int move, Board after, PieceLetters letters, boolean longForm) {
        if (board.isCastling(move)) {
            text.append(castling(move));
        } else {
            int from = MoveCode.from(move);
            PieceType piece = contains(board.pawns, from) ? PieceType.PAWN : pieceOn(board, from);
            long rivals = piece == PieceType.PAWN ? 0 : board.orient(rivals(board, from, MoveCode.to(move)));
            appendPieceMove(text, piece, board.orientMove(move), board.isCapture(move), rivals, letters, longForm);
        }
        if (Threats.isCheck(after)) {
            text.append(MoveCounter.hasMove(after) ? '+' : '#');
        }
    }

    private static void appendInVariant(
            StringBuilder text, Position position, Move move, PieceLetters letters, boolean longForm) {
        if (move.droppedPiece().isPresent()) {
            letters.appendName(text, move.droppedPiece().get());
            text.append('@').append(move.to());
        } else if (position.isCastling(move)) {
            text.append(castling(move.toShort()));
        } else {
            Piece piece = position.pieceAt(move.from()).orElseThrow();
            long rivals = piece.type() == PieceType.PAWN ? 0 : rivals(position, piece, move);
            appendPieceMove(text, piece.type(), move.toShort(), position.isCapture(move), rivals, letters, longForm);
        }
    }

    private static String castling(int move) {
        return MoveCode.to(move) > MoveCode.from(move) ? "O-O" : "O-O-O";
    }

    /** The move and its rivals are on real squares, not seen from the side to move. */
    private static void appendPieceMove(
            StringBuilder text,
            PieceType piece,
            int move,
            boolean capture,
            long rivals,
            PieceLetters letters,
            boolean longForm) {
        int from = MoveCode.from(move);
        boolean pawn = piece == PieceType.PAWN;
        if (!pawn) {
            letters.appendName(text, piece);
        }
        // SAN tells a piece from its rivals by its file, else by its rank, else by both.
        boolean sharesFile = (rivals & Bitboards.FILE_A << (from & 7)) != 0;
        boolean sharesRank = (rivals & Bitboards.RANK_1 << (from & ~7)) != 0;
        if (longForm || (pawn ? capture : rivals != 0 && (!sharesFile || sharesRank))) {
            text.append(file(from));
        }
        if (longForm || sharesFile) {
            text.append(rank(from));
        }
        if (longForm || capture) {
            text.append(capture ? 'x' : '-');
        }
        text.append(file(MoveCode.to(move))).append(rank(MoveCode.to(move)));
        if (MoveCode.promotion(move) != MoveCode.NO_PROMOTION) {
            letters.appendName(text.append('='), TYPES[MoveCode.promotion(move)]);
        }
    }

    private static PieceType pieceOn(Board board, int square) {
        if (contains(board.diagonalSliders, square)) {
            return contains(board.straightSliders, square) ? PieceType.QUEEN : PieceType.BISHOP;
        }
        if (contains(board.straightSliders, square)) {
            return PieceType.ROOK;
        }
        return contains(board.knights, square) ? PieceType.KNIGHT : PieceType.KING;
    }

    /** The other pieces of the same kind that can legally go to the square too. */
    private static long rivals(Board board, int from, int to) {
        long knights = Bitboards.allIfContains(board.knights, from);
        long diagonal = Bitboards.allIfContains(board.diagonalSliders, from);
        long straight = Bitboards.allIfContains(board.straightSliders, from);
        long alike = board.us
                & ~board.pawns
                & ~bit(from)
                & ~(board.knights ^ knights)
                & ~(board.diagonalSliders ^ diagonal)
                & ~(board.straightSliders ^ straight);
        long aimed = (knights & Attacks.knight(to))
                | (diagonal & Attacks.diagonals(to))
                | (straight & Attacks.straights(to));
        long rivals = 0;
        for (long rest = alike & aimed; rest != 0; rest = withoutFirst(rest)) {
            boolean free = (Attacks.between(first(rest), to) & board.occupied()) == 0;
            rivals |= free && Targets.isLegal(board, MoveCode.of(first(rest), to)) ? Long.lowestOneBit(rest) : 0;
        }
        return rivals;
    }

    private static long rivals(Position position, Piece piece, Move move) {
        long rivals = 0;
        for (Square from : position.pieces(piece).intersection(piece.attacks(move.to(), position.occupied()))) {
            if (from != move.from() && position.isLegal(Move.of(from, move.to()))) {
                rivals |= bit(from.index());
            }
        }
        return rivals;
    }

    private static char file(int square) {
        return (char) ('a' + (square & 7));
    }

    private static char rank(int square) {
        return (char) ('1' + (square >>> 3));
    }
}
