package dev.sissa.chess.pgn.games;

import dev.sissa.chess.pgn.input.FileCharacters;
import dev.sissa.chess.pgn.input.Location;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Reader;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.function.Function;

/** Where each game of a file begins. One pass finds them, and keeps nothing else. */
public final class GameIndex {
    private final Numbers chunkCharacters = new Numbers();
    private final Numbers chunkBytes = new Numbers();

    /** The offset, line and column of each game. */
    private final Numbers games = new Numbers();

    /**
     * How to reach a game without reading what comes before it.
     *
     * @param firstByte where a character begins
     * @param skipped how many characters lie between that one and the game
     */
    public record Entrance(long firstByte, long skipped, Location location, long gameNumber) implements Serializable {
        public Reader open(RandomAccessFile file, long length, Charset charset) throws IOException {
            Reader characters = new FileCharacters(file, length, charset, firstByte, (character, at) -> {});
            if (characters.skip(skipped) < skipped) {
                throw new IOException("The file has become shorter since it was opened");
            }
            return characters;
        }
    }

    private static final class Numbers {
        private long[] values = new long[64];
        private int size;

        void add(long value) {
            if (size == values.length) {
                values = Arrays.copyOf(values, size + size / 2);
            }
            values[size++] = value;
        }
    }

    public GameIndex(RandomAccessFile file, Charset charset, Function<Reader, GameFinder> finders) throws IOException {
        Reader characters = new FileCharacters(file, file.length(), charset, 0, (character, at) -> {
            chunkCharacters.add(character);
            chunkBytes.add(at);
        });
        GameFinder finder = finders.apply(characters);
        for (Location start = finder.location(); finder.next() != null; start = finder.location()) {
            games.add(start.offset());
            games.add(start.line());
            games.add(start.column());
        }
    }

    public int size() {
        return games.size / 3;
    }

    /** The entrance of a game, whose number is from 1 to the size. */
    public Entrance entrance(long gameNumber) {
        int at = 3 * (int) (gameNumber - 1);
        Location location = new Location(games.values[at], games.values[at + 1], (int) games.values[at + 2]);
        int found = Arrays.binarySearch(chunkCharacters.values, 0, chunkCharacters.size, location.offset());
        int chunk = found >= 0 ? found : -found - 2;
        return new Entrance(
                chunkBytes.values[chunk], location.offset() - chunkCharacters.values[chunk], location, gameNumber);
    }
}
