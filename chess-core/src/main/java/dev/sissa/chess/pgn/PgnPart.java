package dev.sissa.chess.pgn;

import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.WholeNumber.asInt;
import static dev.sissa.chess.packing.WholeNumber.asLong;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import dev.sissa.chess.pgn.games.GameIndex;
import dev.sissa.chess.pgn.input.Characters;
import dev.sissa.chess.pgn.input.Location;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Reader;
import java.util.Objects;

/**
 * Consecutive games of a file, from {@link PgnFile#split}. It holds only the file's path and some offsets, so it can be
 * sent to another thread, or to a machine that has the same file under that path.
 */
public final class PgnPart implements ChessValue {
    private static final long serialVersionUID = 1L;

    private final String path;
    private final PgnOptions options;
    private final GameIndex.Entrance entrance;
    private final long games;

    /** The bytes that the file had when it was split. It is 0 in a part that release 1.1.0 stored. */
    private final long fileLength;

    PgnPart(String path, PgnOptions options, GameIndex.Entrance entrance, long games, long fileLength) {
        this.path = path;
        this.options = options;
        this.entrance = entrance;
        this.games = games;
        this.fileLength = fileLength;
    }

    /**
     * Opens a reader of these games, which numbers them and their lines as in the whole file.
     *
     * @throws IOException if the file cannot be read, or has become shorter since it was split
     */
    public PgnReader open() throws IOException {
        RandomAccessFile file = new RandomAccessFile(path, "r");
        try {
            return read(file, file);
        } catch (IOException failure) {
            file.close();
            throw failure;
        }
    }

    PgnReader read(RandomAccessFile file, Closeable onClose) throws IOException {
        Reader characters = entrance.open(file, fileLength, options.charset());
        return new PgnReader(
                onClose,
                options.finder(Characters.of(characters), entrance.location(), entrance.gameNumber(), games),
                options);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PgnPart part
                && path.equals(part.path)
                && options.equals(part.options)
                && entrance.equals(part.entrance)
                && games == part.games;
    }

    @Override
    public int hashCode() {
        return Objects.hash(path, options, entrance, games);
    }

    @Override
    public String toString() {
        return "Games " + entrance.gameNumber() + " to " + (entrance.gameNumber() + games - 1) + " of " + path;
    }

    @JsonValue
    private Json toJson() {
        return new Json(
                path,
                options,
                WholeNumber.of(entrance.firstByte()),
                WholeNumber.of(entrance.skipped()),
                WholeNumber.of(entrance.location().offset()),
                WholeNumber.of(entrance.location().line()),
                WholeNumber.of(entrance.location().column()),
                WholeNumber.of(entrance.gameNumber()),
                WholeNumber.of(games),
                WholeNumber.of(fileLength));
    }

    @JsonCreator
    private static PgnPart fromJson(Json json) {
        GameIndex.Entrance entrance = new GameIndex.Entrance(
                asLong(json.firstByte(), "firstByte"),
                asLong(json.skipped(), "skipped"),
                new Location(
                        asLong(json.offset(), "offset"), asLong(json.line(), "line"), asInt(json.column(), "column")),
                asLong(json.firstGame(), "firstGame"));
        return new PgnPart(
                required(json.path(), "path"),
                required(json.options(), "options"),
                entrance,
                asLong(json.games(), "games"),
                asLong(json.fileLength(), "fileLength"));
    }

    @JsonForm
    private record Json(
            String path,
            PgnOptions options,
            WholeNumber firstByte,
            WholeNumber skipped,
            WholeNumber offset,
            WholeNumber line,
            WholeNumber column,
            WholeNumber firstGame,
            WholeNumber games,
            WholeNumber fileLength) {}
}
