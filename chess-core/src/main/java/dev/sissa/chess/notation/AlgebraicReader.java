package dev.sissa.chess.notation;

import dev.sissa.chess.CastlingSide;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.notation.algebraic.PieceLetters;
import dev.sissa.chess.notation.algebraic.PlainSan;
import dev.sissa.chess.text.Annotations;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.Dashes;
import org.jspecify.annotations.Nullable;

/** Reads the text of one algebraic move, and leaves it to {@link WrittenMove} to find that move on the board. */
final class AlgebraicReader {
    private static final PieceType[] TYPES = PieceType.values();
    private static final int ABSENT = -1;
    private static final char END = '\uFFFF';

    private final PieceLetters letters;
    private final String text;
    private final int end;
    private int index;

    private AlgebraicReader(PieceLetters letters, String text, int start, int end) {
        this.letters = letters;
        this.text = text;
        this.index = start;
        this.end = end;
    }

    /** Reads the move between two indices. An error quotes the whole text. */
    static Move read(Position position, PieceLetters letters, String text, int start, int end) {
        int plain = letters.isEnglish() ? PlainSan.of(text, start, end) : PlainSan.NONE;
        if (PlainSan.isOrdinary(plain)) {
            return ordinary(plain, text.substring(start, end)).findIn(position);
        }
        AlgebraicReader reader = new AlgebraicReader(letters, text, start, end);
        while (Blanks.isBlank(reader.peek())) {
            reader.index++;
        }
        String written = text.substring(reader.index, end);
        if (isCastlingLetter(reader.peek())) {
            return Castlings.castle(position, written, reader.castling());
        }
        return reader.isAtDrop()
                ? Castlings.legalSpelling(position, reader.drop(), written)
                : reader.move(written).findIn(position);
    }

    /** Most moves are strict SAN, and to read them as a whole saves an eighth of the time. */
    private static WrittenMove ordinary(int plain, String written) {
        Square to = Square.ofIndex(plain & PlainSan.SQUARE);
        boolean capture = (plain & PlainSan.CAPTURE) != 0;
        return new WrittenMove(written, TYPES[PlainSan.type(plain)], PlainSan.origins(plain), to, null, capture, false);
    }

    private CastlingSide castling() {
        index++;
        if (!skipCastlingLetter()) {
            throw error("expected O-O or O-O-O");
        }
        CastlingSide side = skipCastlingLetter() ? CastlingSide.QUEENSIDE : CastlingSide.KINGSIDE;
        skipMarks();
        requireEnd();
        return side;
    }

    private boolean skipCastlingLetter() {
        int letter = Dashes.isDash(peek()) ? index + 1 : index;
        boolean found = isCastlingLetter(charAt(letter));
        if (found) {
            index = letter + 1;
        }
        return found;
    }

    private boolean isAtDrop() {
        return peek() == '@'
                || ((charAt(index + 1) == '@' || charAt(index + 2) == '@')
                        && charAt(index + letters.lengthAt(text, index)) == '@'
                        && letters.pieceAt(text, index) != null);
    }

    private Move drop() {
        int start = index;
        PieceType piece = peek() == '@' ? PieceType.PAWN : movingPiece();
        if (piece == PieceType.KING) {
            index = start;
            throw error("a king cannot be dropped");
        }
        index++;
        Square to = square();
        skipMarks();
        requireEnd();
        return Move.drop(piece, to);
    }

    private WrittenMove move(String written) {
        PieceType piece = isFile(peek()) || isCaptureSign(peek()) ? null : movingPiece();
        int fromFile = ABSENT;
        int fromRank = ABSENT;
        if (hasOrigin()) {
            fromFile = isFile(peek()) ? take() - 'a' : ABSENT;
            fromRank = isRank(peek()) ? take() - '1' : ABSENT;
        }
        boolean capture = isCaptureSign(peek());
        if (capture || Dashes.isDash(peek())) {
            index++;
        }
        Square to = square();
        capture |= skip(':');
        long origins = squaresOn(fromFile, fromRank);
        if (fromRank == ABSENT && (piece == null || piece == PieceType.PAWN)) {
            piece = PieceType.PAWN;
            origins = pawnOrigins(fromFile, to, capture);
        }
        PieceType promotion = null;
        boolean enPassant = false;
        if (index < end && !isAtFinalCheckSign()) {
            promotion = promotion();
            skipMarks();
            enPassant = skipEnPassant();
            skipMarks();
            requireEnd();
        }
        return new WrittenMove(written, piece, origins, to, promotion, capture, enPassant);
    }

    /** The commonest ending of a move, which is spared the search for other symbols. */
    private boolean isAtFinalCheckSign() {
        return index == end - 1 && Annotations.isCheckSign(peek());
    }

    private PieceType movingPiece() {
        PieceType piece = piece();
        if (piece == null) {
            throw error("expected a piece (" + letters + "), a file from a to h, or O-O");
        }
        return piece;
    }

    private @Nullable PieceType piece() {
        PieceType piece = index < end ? letters.pieceAt(text, index) : null;
        if (piece != null) {
            index += letters.lengthAt(text, index);
        }
        return piece;
    }

    /** Whether a file, a rank or both come before the to-square. */
    private boolean hasOrigin() {
        if (!isFile(peek()) || !isRank(charAt(index + 1))) {
            char second = charAt(index + 1);
            return isFile(second) || isSeparator(second);
        }
        int next = isSeparator(charAt(index + 2)) ? index + 3 : index + 2;
        return isFile(charAt(next)) && isRank(charAt(next + 1));
    }

    private Square square() {
        if (!isFile(peek())) {
            throw error("expected a file from a to h");
        }
        int file = take() - 'a';
        if (!isRank(peek())) {
            throw error("expected a rank from 1 to 8");
        }
        return Square.of(file, take() - '1');
    }

    private static long squaresOn(int file, int rank) {
        return (file == ABSENT ? SquareSet.all().bits() : SquareSet.file(file).bits())
                & (rank == ABSENT
                        ? SquareSet.all().bits()
                        : SquareSet.rank(rank).bits());
    }

    private long pawnOrigins(int fromFile, Square to, boolean capture) {
        if (fromFile == to.file()) {
            // Most likely a piece in lower case, as in bb5, which must not pass for the pawn's b5.
            throw new NotationException(
                    "move", "a pawn names its file only to capture; write a piece as a capital", text, index - 2);
        }
        if (fromFile != ABSENT) {
            return SquareSet.file(fromFile).bits();
        }
        long straight = SquareSet.file(to.file()).bits();
        return capture ? ~straight : straight;
    }

    private @Nullable PieceType promotion() {
        if (isAtSymbols() && peek() != '=') {
            return null;
        }
        boolean bracketed = skip('(');
        boolean announced = bracketed || skip('=') || skip('/');
        int start = index;
        PieceType piece = piece();
        if (piece == null ? announced : piece == PieceType.PAWN) {
            index = start;
            throw error("expected the queen, rook, bishop or knight that the pawn becomes");
        }
        if (bracketed && !skip(')')) {
            throw error("expected ')'");
        }
        return piece;
    }

    private boolean skipEnPassant() {
        int start = index;
        if (skip('e')) {
            skip('.');
            skip(' ');
            if (skip('p')) {
                skip('.');
                return true;
            }
        }
        index = start;
        return false;
    }

    private void skipMarks() {
        while (isMark(peek()) || Blanks.isBlank(peek())) {
            index++;
        }
    }

    private void requireEnd() {
        if (index < end && !isAtSymbols()) {
            throw error("unexpected '" + Character.toString(text.codePointAt(index)) + "'");
        }
    }

    /** Whether all that is left is what annotators write after a move. */
    private boolean isAtSymbols() {
        String rest = Blanks.strip(text.substring(index, end));
        return rest.equals(Annotations.DRAW_OFFER)
                || Annotations.split(rest).move().isEmpty();
    }

    private boolean skip(char expected) {
        boolean found = peek() == expected;
        if (found) {
            index++;
        }
        return found;
    }

    private char take() {
        return text.charAt(index++);
    }

    private char peek() {
        return charAt(index);
    }

    private char charAt(int at) {
        return at < end ? text.charAt(at) : END;
    }

    private NotationException error(String problem) {
        return new NotationException("move", problem, text, index);
    }

    private static boolean isFile(char c) {
        return c >= 'a' && c <= 'h';
    }

    private static boolean isRank(char c) {
        return c >= '1' && c <= '8';
    }

    private static boolean isCastlingLetter(char c) {
        return c == 'O' || c == '0' || c == 'o';
    }

    private static boolean isSeparator(char c) {
        return isCaptureSign(c) || Dashes.isDash(c);
    }

    private static boolean isCaptureSign(char c) {
        return c == 'x' || c == ':' || c == '×' || c == 'X';
    }

    private static boolean isMark(char c) {
        return c == '!' || c == '?' || Annotations.isCheckSign(c);
    }
}
