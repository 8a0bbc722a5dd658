package example.shrunk;

import dev.sissa.chess.game.Game;
import dev.sissa.chess.opening.Opening;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.HexFormat;

/** Plays a game, names its opening and serializes it. */
public final class Small {
    private Small() {}

    public static void main(String[] args) throws Exception {
        Game game = Game.start().play("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#");
        System.out.println(game.toSan() + " " + game.outcome().orElseThrow());
        System.out.println(Opening.reachedIn(game.positions()).orElseThrow().name());
        printStream(game);
        printStream(game.outcome().orElseThrow());
    }

    /** The bytes show that a shrunk program and a whole one can read each other's streams. */
    static void printStream(Object value) throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            System.out.println(
                    in.readObject().equals(value) + " " + HexFormat.of().formatHex(bytes.toByteArray()));
        }
    }
}
