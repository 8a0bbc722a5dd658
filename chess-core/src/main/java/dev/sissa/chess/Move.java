package dev.sissa.chess;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.text.Word;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.Optional;

/**
 * A from-square, a to-square and, for a promotion, a piece; or in Crazyhouse a drop. Whether the move is legal, captures
 * or castles is a question for a {@link Position}. Instances are shared, so making one allocates nothing.
 *
 * <p>Castling has one spelling. With the king on the e-file and the rook in its corner it is the king's two-square move,
 * such as {@code e1g1}; any other castling is the king moving onto its own rook. {@link Position#castlingMove} gives it.
 *
 * <pre>{@code
 * Move move = Move.of(Square.E7, Square.E8, PieceType.QUEEN);
 * System.out.println(move.equals(Move.parse("e7e8q"))); // => true
 * }</pre>
 */
public final class Move implements ChessValue {
    private static final long serialVersionUID = 1L;
    private static final String PROMOTION_LETTERS = "nbrqk";

    /** A class of its own, because a loop runs slowly in a class that is still being initialised. */
    private static final class Shared {
        static final Move[] ALL = makeAll();
    }

    /** A {@link MoveCode} on real squares, and the packed form. Promotion codes are ordinals of {@link PieceType}. */
    private final int code;

    private Move(int code) {
        this.code = code;
    }

    private static Move[] makeAll() {
        Move[] all = new Move[MoveCode.LIMIT];
        for (int code = 0; code < all.length; code++) {
            all[code] = new Move(code);
        }
        return all;
    }

    /** Returns the move between two squares. */
    public static Move of(Square from, Square to) {
        return ofCode(MoveCode.of(from.index(), to.index()));
    }

    /**
     * Returns the move of a pawn that promotes. Only in Antichess can it become a king.
     *
     * @throws IllegalArgumentException if the piece is a pawn
     */
    public static Move of(Square from, Square to, PieceType promotion) {
        if (promotion == PieceType.PAWN) {
            throw new IllegalArgumentException("A pawn cannot promote to a pawn");
        }
        return ofCode(MoveCode.of(from.index(), to.index(), promotion.ordinal()));
    }

    /**
     * Returns the move of Crazyhouse that puts a piece from the pocket onto a square.
     *
     * @throws IllegalArgumentException if the piece is a king
     */
    public static Move drop(PieceType piece, Square to) {
        if (piece == PieceType.KING) {
            throw new IllegalArgumentException("A king cannot be dropped");
        }
        return ofCode(MoveCode.drop(piece.ordinal(), to.index()));
    }

    /**
     * Reads what {@link #toString()} writes, in either case and with any whitespace around it. It knows no position: to
     * accept both spellings of castling, use {@link dev.sissa.chess.notation.Uci#parse}.
     *
     * @throws NotationException if the text is neither two squares with perhaps one of {@code q r b n k}, nor a drop such
     *     as {@code N@f3}
     */
    @JsonCreator
    public static Move parse(String text) {
        Word word = Word.only(text, "UCI move", NotationException::new);
        if (word.lowerAt(0) == '@' || word.lowerAt(1) == '@') {
            return parseDrop(word);
        }
        int from = word.squareAt(0);
        int to = word.squareAt(2);
        if (word.length() == 4) {
            return ofCode(MoveCode.of(from, to));
        }
        int piece = PROMOTION_LETTERS.indexOf(word.lowerAt(4));
        if (piece < 0) {
            throw word.error(4, "expected a promotion piece: q, r, b or n");
        }
        word.requireEndAt(5);
        return ofCode(MoveCode.of(from, to, MoveCode.KNIGHT + piece));
    }

    /** As {@link #parse}, under the name by which Spring and JAX-RS bind a request's parameter. */
    public static Move valueOf(String text) {
        return parse(text);
    }

    private static Move parseDrop(Word word) {
        int sign = word.lowerAt(0) == '@' ? 0 : 1;
        int piece = sign == 0 ? MoveCode.PAWN : "pnbrq".indexOf(word.lowerAt(0));
        if (piece < 0) {
            throw word.error(0, "expected a piece to drop: P, N, B, R or Q");
        }
        int to = word.squareAt(sign + 1);
        word.requireEndAt(sign + 3);
        return ofCode(MoveCode.drop(piece, to));
    }

    /**
     * Reads what {@link #toShort()} wrote, in this release or an earlier one.
     *
     * @throws PackedFormException if the number is not the packed form of a move
     */
    public static Move fromShort(short packed) {
        if (packed < 0 || packed >= MoveCode.LIMIT) {
            throw new PackedFormException("move", packed + " is not from 0 to " + (MoveCode.LIMIT - 1));
        }
        if (MoveCode.isDrop(packed) && MoveCode.from(packed) > MoveCode.QUEEN) {
            throw new PackedFormException("move", packed + " drops no piece that a pocket can hold");
        }
        return ofCode(packed);
    }

    static Move ofCode(int code) {
        return Shared.ALL[code];
    }

    int code() {
        return code;
    }

    /** Returns the square that the piece leaves. A drop leaves none, and answers with {@link #to()}. */
    public Square from() {
        return Square.ofIndex(MoveCode.origin(code));
    }

    /** Returns the square that the piece goes to, or for Chess960 castling the square of the rook. */
    public Square to() {
        return Square.ofIndex(MoveCode.to(code));
    }

    /** Returns the piece that the pawn becomes, if this is a promotion. */
    public Optional<PieceType> promotion() {
        int promotion = MoveCode.promotion(code);
        return promotion == MoveCode.NO_PROMOTION || promotion == MoveCode.DROP
                ? Optional.empty()
                : Optional.of(PieceType.ofNumber(promotion));
    }

    /** Returns the piece that comes from the pocket, if this is a drop. */
    public Optional<PieceType> droppedPiece() {
        return MoveCode.isDrop(code) ? Optional.of(PieceType.ofNumber(MoveCode.droppedPiece(code))) : Optional.empty();
    }

    /**
     * Returns the packed form, for storing: the index of the from-square, plus 64 times that of the to-square, plus 4096
     * times the promotion, which is 0 for none and 1 to 5 for knight, bishop, rook, queen and king. A drop has 6 as
     * its promotion, and 0 to 4 for its piece, from pawn to queen, in place of the from-square.
     */
    public short toShort() {
        return (short) code;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Move move && code == move.code; // a serializer that copies fields makes twins
    }

    @Override
    public int hashCode() {
        return code;
    }

    /** Returns the move as UCI writes it, such as {@code e2e4}, {@code e7e8q} or {@code N@f3}. */
    @Override
    @JsonValue
    public String toString() {
        if (MoveCode.isDrop(code)) {
            return PieceType.ofNumber(MoveCode.droppedPiece(code)).letter() + "@" + to();
        }
        String squares = from().toString().concat(to().toString());
        int promotion = MoveCode.promotion(code);
        return promotion == MoveCode.NO_PROMOTION
                ? squares
                : squares + PROMOTION_LETTERS.charAt(promotion - MoveCode.KNIGHT);
    }

    private Object writeReplace() {
        return new SerialMove(toShort());
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A Move is read only from its packed form");
    }
}
