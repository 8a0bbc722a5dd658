package dev.sissa.chess.pgn;

import dev.sissa.chess.Position;
import dev.sissa.chess.pgn.games.CheckedGame;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.record.ResultTags;
import dev.sissa.chess.pgn.tree.Node;
import dev.sissa.chess.pgn.tree.Place;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All of a game but its tree. An edit that leaves the moves of the main line alone keeps the frame, and so every tag.
 *
 * @param tags an unmodifiable map
 * @param end the position after the main line
 * @param source the game as it was read, which makes its warnings on demand; null if it was built
 * @param repairs what was mended in tags that were set later
 */
record GameFrame(
        Map<String, String> tags,
        Position start,
        Position end,
        @Nullable CheckedGame source,
        List<Problem> repairs) {

    GameFrame withTags(Map<String, String> changed) {
        return new GameFrame(Collections.unmodifiableMap(changed), start, end, source, repairs);
    }

    /** The frame after an edit has replaced a node of the main line, whose place is given with the new node. */
    GameFrame following(Node old, Place edited) {
        return edited.node.continuesAs(old) ? this : endingAt(edited.end());
    }

    /** The frame of a main line that has changed, and now ends at a place. */
    GameFrame endingAt(Place last) {
        Map<String, String> following =
                ResultTags.withPlyCount(ResultTags.following(tags, end, last.position), last.ply);
        return new GameFrame(following, start, last.position, source, repairs);
    }
}
