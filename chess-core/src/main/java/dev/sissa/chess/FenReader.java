package dev.sissa.chess;

import java.util.Optional;

/** Reads the six fields of a FEN. */
final class FenReader {
    private static final Piece[] PIECES = Piece.values();

    /** The hyphen, and what word processors turn it into: the en dash, the em dash and the minus sign. */
    private static final String DASHES = "-–—−";

    private FenReader() {}

    static Setup read(String text, FenDialect dialect) {
        Word pieces = Word.at(text, "FEN piece placement", 0);
        Word side = pieces.next("FEN side to move");
        Word castling = side.next("FEN castling rights");
        Word enPassant = castling.next("FEN en passant square");
        Word clock = enPassant.next("FEN halfmove clock");
        Word number = clock.next("FEN move number");

        Placement placement = placement(pieces);
        Setup setup = new Setup(
                placement,
                color(side),
                castlingRights(castling, placement, dialect),
                enPassant(enPassant),
                counter(clock),
                Math.max(1, counter(number)));
        number.requireLast();
        return setup;
    }

    private static Placement placement(Word word) {
        long[] squaresOf = new long[PIECES.length];
        int offset = readRank(word, 0, 7, squaresOf);
        for (int rank = 6; rank >= 0; rank--) {
            if (offset == word.length()) {
                throw word.error(offset, "expected 8 ranks, found " + (7 - rank));
            }
            offset = readRank(word, offset + 1, rank, squaresOf);
        }
        if (offset < word.length()) {
            throw word.error(offset, "expected 8 ranks, found more");
        }
        Placement placement = Placement.EMPTY;
        for (Piece piece : PIECES) {
            placement = placement.with(squaresOf[piece.ordinal()], piece);
        }
        return placement;
    }

    /** Returns the offset at which the rank ends. */
    private static int readRank(Word word, int start, int rank, long[] squaresOf) {
        int file = 0;
        int offset = start;
        for (; offset < word.length() && word.charAt(offset) != '/'; offset++) {
            char c = word.charAt(offset);
            if (c >= '1' && c <= '8') {
                if (offset > start && word.charAt(offset - 1) <= '8') {
                    throw word.error(offset, "two digits in a row; write their sum");
                }
                file += c - '0';
            } else {
                Optional<Piece> piece = Piece.fromLetter(c);
                if (piece.isEmpty()) {
                    throw word.error(offset, "expected one of PNBRQK, pnbrqk or 1 to 8, found '" + c + "'");
                }
                squaresOf[piece.get().ordinal()] |= 1L << (8 * rank + file++);
            }
            if (file > 8) {
                throw word.error(offset, "rank " + (rank + 1) + " has more than 8 squares");
            }
        }
        if (file < 8) {
            throw word.error(offset, "rank " + (rank + 1) + " has " + file + " squares, not 8");
        }
        return offset;
    }

    private static Color color(Word word) {
        char letter = word.isEmpty() ? 'w' : word.lowerAt(0);
        if (word.length() > 1 || (letter != 'w' && letter != 'b')) {
            throw word.error(0, "expected w or b");
        }
        return letter == 'w' ? Color.WHITE : Color.BLACK;
    }

    private static CastlingRights castlingRights(Word word, Placement placement, FenDialect dialect) {
        CastlingRights rights = CastlingRights.NONE;
        if (isNone(word)) {
            return rights;
        }
        for (int offset = 0; offset < word.length(); offset++) {
            char letter = word.lowerAt(offset);
            Color color = letter == word.charAt(offset) ? Color.BLACK : Color.WHITE;
            long before = rights.rooks();
            if (letter >= 'a' && letter <= 'h') {
                rights = rights.withRook(Square.of(letter - 'a', color.homeRank()));
            } else if (letter == 'k' || letter == 'q') {
                CastlingSide side = letter == 'k' ? CastlingSide.KINGSIDE : CastlingSide.QUEENSIDE;
                Optional<Square> rook = dialect == FenDialect.X_FEN
                        ? CastlingRights.outermostRook(placement, color, side)
                        : Optional.empty();
                rights = rook.isPresent() ? rights.withRook(rook.get()) : rights.withStandard(color, side);
            } else {
                throw word.error(offset, "expected -, or letters from KQkq, A to H and a to h");
            }
            if (rights.rooks() == before) {
                throw word.error(offset, "this right is given twice");
            }
        }
        return rights;
    }

    private static long enPassant(Word word) {
        if (isNone(word)) {
            return 0;
        }
        Square square = word.squareAt(0);
        word.requireEndAt(2);
        return square.bit();
    }

    private static int counter(Word word) {
        long value = 0;
        for (int offset = 0; offset < word.length(); offset++) {
            int digit = word.charAt(offset) - '0';
            if (digit < 0 || digit > 9) {
                throw word.error(offset, "expected a whole number that is not negative");
            }
            value = Math.min(10 * value + digit, Integer.MAX_VALUE);
        }
        return (int) value;
    }

    private static boolean isNone(Word word) {
        return word.isEmpty() || (word.length() == 1 && DASHES.indexOf(word.charAt(0)) >= 0);
    }
}
