package dev.sissa.chess.game;

import dev.sissa.chess.PackedFormException;
import dev.sissa.chess.packing.SerialBytes;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;

/** What a stream holds in place of a {@link Game}. Stored streams depend on this class's name. */
final class SerialGame implements Serializable {
    private static final long serialVersionUID = 1L;

    private transient Game game;

    SerialGame(Game game) {
        this.game = game;
    }

    // Raw bytes, so that damaged data cannot make the stream allocate an array of any length it likes.
    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.write(game.toBytes());
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        try {
            game = Game.fromBytes(SerialBytes.readRest(in));
        } catch (PackedFormException damaged) {
            throw new InvalidObjectException(damaged.getMessage());
        }
    }

    private Object readResolve() {
        return game;
    }
}
