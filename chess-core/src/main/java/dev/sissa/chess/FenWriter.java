package dev.sissa.chess;

import dev.sissa.chess.internal.Bitboards;
import java.util.Optional;

/** Writes the fields of a FEN. */
final class FenWriter {
    private static final int USUAL_LENGTH = 90;

    private FenWriter() {}

    static String write(Setup setup, FenDialect dialect) {
        StringBuilder fen = new StringBuilder(USUAL_LENGTH);
        for (int rank = 7; rank >= 0; rank--) {
            appendRank(fen, setup, rank);
            fen.append(rank > 0 ? "/" : "");
        }
        if (setup.variant() == Variant.CRAZYHOUSE) {
            appendPockets(fen, setup);
        }
        fen.append(setup.sideToMove() == Color.WHITE ? " w " : " b ");
        appendCastling(fen, setup, dialect);
        Optional<Square> enPassant = setup.enPassantSquare();
        fen.append(' ').append(enPassant.isPresent() ? enPassant.get() : "-");
        if (setup.rules() instanceof ThreeCheckRules checks) {
            fen.append(' ').append(checks.remaining(Color.WHITE)).append('+').append(checks.remaining(Color.BLACK));
        }
        return fen.append(' ')
                .append(setup.halfmoveClock())
                .append(' ')
                .append(setup.moveNumber())
                .toString();
    }

    private static void appendRank(StringBuilder fen, Setup setup, int rank) {
        Placement placement = setup.placement();
        int nextFile = 0;
        for (Square square : SquareSet.rank(rank).intersection(SquareSet.ofBits(placement.occupied()))) {
            appendGap(fen, square.file() - nextFile);
            fen.append(placement.pieceAt(square).orElseThrow().letter());
            if (setup.promoted().contains(square)) {
                fen.append('~');
            }
            nextFile = square.file() + 1;
        }
        appendGap(fen, 8 - nextFile);
    }

    private static void appendPockets(StringBuilder fen, Setup setup) {
        fen.append('[');
        for (Color color : Color.values()) {
            setup.pocket(color).forEach(type -> fen.append(Piece.of(color, type).letter()));
        }
        fen.append(']');
    }

    private static void appendGap(StringBuilder fen, int emptySquares) {
        if (emptySquares > 0) {
            fen.append((char) ('0' + emptySquares));
        }
    }

    private static void appendCastling(StringBuilder fen, Setup setup, FenDialect dialect) {
        long rooks = setup.castling().rooks();
        if (rooks == 0) {
            fen.append('-');
            return;
        }
        for (Color color : Color.values()) {
            for (int file = 7; file >= 0; file--) {
                Square rook = Square.of(file, color.homeRank());
                if (Bitboards.contains(rooks, rook.index())) {
                    char letter = dialect == FenDialect.X_FEN ? xFenLetter(setup, rook) : letter(setup, rook, dialect);
                    fen.append(color == Color.WHITE ? letter : Character.toLowerCase(letter));
                }
            }
        }
    }

    private static char letter(Setup setup, Square rook, FenDialect dialect) {
        CastlingRights rights = setup.castling();
        boolean allStandard = dialect == FenDialect.STANDARD && rights.standard() == rights.rooks();
        return allStandard || isStaleStandard(setup, rook) ? sideLetter(CastlingSide.ofCorner(rook)) : fileLetter(rook);
    }

    private static char xFenLetter(Setup setup, Square rook) {
        Color owner = CastlingRights.owner(rook);
        for (CastlingSide side : CastlingSide.values()) {
            if (CastlingRights.outermostRook(setup.placement(), owner, side).equals(Optional.of(rook))) {
                return sideLetter(side);
            }
        }
        return fileLetter(rook);
    }

    private static boolean isStaleStandard(Setup setup, Square rook) {
        CastlingRights alone = setup.castling().without(~rook.bit());
        return (alone.standard() & alone.unmet(setup.placement())) != 0;
    }

    private static char sideLetter(CastlingSide side) {
        return side == CastlingSide.KINGSIDE ? 'K' : 'Q';
    }

    private static char fileLetter(Square rook) {
        return (char) ('A' + rook.file());
    }
}
