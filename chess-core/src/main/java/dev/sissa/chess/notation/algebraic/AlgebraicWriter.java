package dev.sissa.chess.notation.algebraic;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.Move;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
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
    private AlgebraicWriter() {}

    public static String write(Position position, Move move, PieceLetters letters, boolean longForm) {
        Board after = Bridge.board(position.apply(move));
        Board board = Bridge.board(position);
        StringBuilder text = new StringBuilder();
        append(text, board, board.orientMove(move.toShort()), after, letters, longForm);
        return text.toString();
    }

    /** Writes a legal move, given the board that it makes. */
    public static void append(
            StringBuilder text, Board board, int move, Board after, PieceLetters letters, boolean longForm) {
        if (board.isCastling(move)) {
            text.append(MoveCode.to(move) > MoveCode.from(move) ? "O-O" : "O-O-O");
        } else {
            appendStep(text, board, move, letters, longForm);
        }
        if (Threats.isCheck(after)) {
            text.append(MoveCounter.hasMove(after) ? '+' : '#');
        }
    }

    private static void appendStep(StringBuilder text, Board board, int move, PieceLetters letters, boolean longForm) {
        int from = MoveCode.from(move);
        boolean pawn = contains(board.pawns, from);
        boolean capture = board.isCapture(move);
        if (!pawn) {
            letters.appendName(text, pieceOn(board, from));
        }
        // SAN tells a piece from its rivals by its file, else by its rank, else by both.
        long rivals = pawn || longForm ? 0 : rivals(board, from, MoveCode.to(move));
        boolean sharesFile = (rivals & Bitboards.FILE_A << (from & 7)) != 0;
        boolean sharesRank = (rivals & Bitboards.RANK_1 << (from & ~7)) != 0;
        if (longForm || (pawn ? capture : rivals != 0 && (!sharesFile || sharesRank))) {
            text.append(file(from));
        }
        if (longForm || sharesFile) {
            text.append(rank(board, from));
        }
        if (longForm || capture) {
            text.append(capture ? 'x' : '-');
        }
        text.append(file(MoveCode.to(move))).append(rank(board, MoveCode.to(move)));
        if (MoveCode.promotion(move) != MoveCode.NO_PROMOTION) {
            letters.appendName(text.append('='), PieceType.values()[MoveCode.promotion(move)]);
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

    private static char file(int square) {
        return (char) ('a' + (square & 7));
    }

    private static char rank(Board board, int square) {
        return (char) ('1' + (board.orientSquare(square) >>> 3));
    }
}
