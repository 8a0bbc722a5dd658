package dev.sissa.benchmarks.release;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * The first games of a PGN file.
 *
 * @param plies the number of moves in the main lines of those games
 */
public record Corpus(Path file, List<PgnGame> games, int plies) {
    /** Reads whole games until they have so many plies, or the file ends. */
    public static Corpus read(Path file, int wantedPlies) throws IOException {
        List<PgnGame> games = new ArrayList<>();
        int plies = 0;
        try (PgnReader reader = PgnReader.open(file)) {
            Iterator<PgnGame> unread = reader.games().iterator();
            while (plies < wantedPlies && unread.hasNext()) {
                PgnGame game = unread.next();
                games.add(game);
                plies += game.moves().size();
            }
        }
        if (plies == 0) {
            throw new IllegalArgumentException(file + " holds no move");
        }
        return new Corpus(file, List.copyOf(games), plies);
    }

    /** Returns the move of each ply. */
    Move[] moves() {
        return games.stream().flatMap(game -> game.moves().stream()).toArray(Move[]::new);
    }

    /**
     * Returns the position before each ply, as {@code apply} has just made it. A position may remember what it was asked,
     * so the games are played on with twins of these, and each call makes new ones.
     */
    Position[] freshPositions() {
        Position[] positions = new Position[plies];
        int ply = 0;
        for (PgnGame game : games) {
            Position twin = game.startPosition();
            Position fresh = Position.fromBytes(twin.toBytes());
            for (Move move : game.moves()) {
                positions[ply++] = fresh;
                fresh = twin.apply(move);
                twin = twin.apply(move);
            }
        }
        return positions;
    }
}
