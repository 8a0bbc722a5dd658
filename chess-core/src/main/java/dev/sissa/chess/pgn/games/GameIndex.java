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
import java.util.stream.LongStream;

/** Where each game of a file begins. One pass finds them, and keeps nothing else. */
public final class GameIndex {
    /** For each chunk that was decoded, the offset of its first character and that of its first byte. */
    private final long[] chunkCharacters;

    private final long[] chunkBytes;

    /** The offset, line and column of each game. */
    private final long[] games;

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

    public GameIndex(RandomAccessFile file, Charset charset, Function<Reader, GameFinder> finders) throws IOException {
        LongStream.Builder characters = LongStream.builder();
        LongStream.Builder bytes = LongStream.builder();
        LongStream.Builder starts = LongStream.builder();
        GameFinder finder = finders.apply(new FileCharacters(file, file.length(), charset, 0, (character, at) -> {
            characters.add(character);
            bytes.add(at);
        }));
        for (Location start = finder.location(); finder.next() != null; start = finder.location()) {
            starts.add(start.offset()).add(start.line()).add(start.column());
        }
        chunkCharacters = characters.build().toArray();
        chunkBytes = bytes.build().toArray();
        games = starts.build().toArray();
    }

    public int size() {
        return games.length / 3;
    }

    /** The entrance of a game, whose number is from 1 to the size. */
    public Entrance entrance(long gameNumber) {
        int at = 3 * (int) (gameNumber - 1);
        Location location = new Location(games[at], games[at + 1], (int) games[at + 2]);
        int found = Arrays.binarySearch(chunkCharacters, location.offset());
        int chunk = found >= 0 ? found : -found - 2;
        return new Entrance(chunkBytes[chunk], location.offset() - chunkCharacters[chunk], location, gameNumber);
    }
}
