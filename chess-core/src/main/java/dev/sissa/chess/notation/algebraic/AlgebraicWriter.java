package dev.sissa.chess.notation.algebraic;

import dev.sissa.chess.CastlingSide;
import dev.sissa.chess.Move;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import java.util.Optional;

/** Writes one algebraic move. */
public final class AlgebraicWriter {
    private AlgebraicWriter() {}

    public static String write(Position position, Move move, PieceLetters letters, boolean longForm) {
        Position after = position.apply(move);
        StringBuilder text = new StringBuilder();
        Piece piece = position.pieceAt(move.from()).orElseThrow();
        Optional<CastlingSide> castling = position.castlingSide(move);
        if (castling.isPresent()) {
            text.append(castling.get() == CastlingSide.KINGSIDE ? "O-O" : "O-O-O");
        } else {
            boolean capture = position.isCapture(move);
            if (piece.type() != PieceType.PAWN) {
                text.append(letters.name(piece.type()));
            }
            if (longForm) {
                text.append(move.from()).append(capture ? 'x' : '-');
            } else {
                text.append(shortOrigin(position, move, piece, capture)).append(capture ? "x" : "");
            }
            text.append(move.to());
            move.promotion().ifPresent(type -> text.append('=').append(letters.name(type)));
        }
        if (after.isCheck()) {
            text.append(after.isCheckmate() ? '#' : '+');
        }
        return text.toString();
    }

    /** What tells the piece from its rivals that can legally go there too: its file, else its rank, else both. */
    private static String shortOrigin(Position position, Move move, Piece piece, boolean capture) {
        Square from = move.from();
        if (piece.type() == PieceType.PAWN) {
            return capture ? file(from) : "";
        }
        boolean rivalled = false;
        boolean sharesFile = false;
        boolean sharesRank = false;
        for (Square rival : piece.attacks(move.to(), position.occupied())
                .intersection(position.pieces(piece))
                .without(from)) {
            if (position.isLegal(Move.of(rival, move.to()))) {
                rivalled = true;
                sharesFile |= rival.file() == from.file();
                sharesRank |= rival.rank() == from.rank();
            }
        }
        if (!rivalled) {
            return "";
        }
        if (!sharesFile) {
            return file(from);
        }
        return sharesRank ? file(from) + rank(from) : rank(from);
    }

    private static String file(Square square) {
        return String.valueOf((char) ('a' + square.file()));
    }

    private static String rank(Square square) {
        return String.valueOf(square.rank() + 1);
    }
}
