package dev.sissa.chess;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.variant.VariantRules;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;

/**
 * A key for hash maps under which two positions are equal exactly when they are {@linkplain Position#isSamePosition the
 * same position}. It holds the whole position, so no two others ever collide. For a database, store {@link
 * #toBytes()} and not the hash code.
 *
 * @see Position#repetitionKey()
 */
@SuppressWarnings("serial") // no field is written: a SerialRepetitionKey takes the place of the whole
public final class RepetitionKey implements ChessValue {
    private static final long serialVersionUID = 1L;

    private final Board board;

    private final VariantRules rules;

    /** The board must be normalized. */
    RepetitionKey(Board board, VariantRules rules) {
        this.board = board;
        this.rules = rules;
    }

    /**
     * Reads what {@link #toBytes()} wrote, in this release or an earlier one.
     *
     * @throws PackedFormException if the bytes are not the packed form of a key
     */
    public static RepetitionKey fromBytes(byte[] bytes) {
        Position position = Position.fromBytes(bytes);
        RepetitionKey key = position.repetitionKey();
        if (!key.position().equals(position)) {
            throw new PackedFormException(
                    "repetition key",
                    "it is a position with counters, or with an en passant square that cannot be used");
        }
        return key;
    }

    /**
     * Returns the packed form, which is equal for two keys exactly when they are, in every release. It is that of the
     * {@linkplain Position#normalized() normalized} position with the counters {@code 0 1}.
     */
    public byte[] toBytes() {
        return position().toBytes();
    }

    private Position position() {
        return Position.of(board, rules, 0, 1);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RepetitionKey key && board.equals(key.board) && rules.equals(key.rules);
    }

    @Override
    public int hashCode() {
        return board.hashCode() ^ rules.hashCode();
    }

    /** Returns the text of the {@linkplain Position#normalized() normalized} position, without its two counters. */
    @Override
    @JsonValue
    public String toString() {
        String text = position().toString();
        return text.substring(0, text.length() - " 0 1".length());
    }

    private Object writeReplace() {
        return new SerialRepetitionKey(position());
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A RepetitionKey is read only from its serial form");
    }

    @JsonCreator
    private static RepetitionKey fromJson(String json) {
        return Position.valueOf(json).repetitionKey();
    }
}
