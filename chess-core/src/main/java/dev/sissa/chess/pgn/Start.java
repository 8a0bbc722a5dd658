package dev.sissa.chess.pgn;

import dev.sissa.chess.Fen;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.SetupProblem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The position from which tags say that a game starts.
 *
 * @param tags the tags, with FEN and SetUp as export format wants them
 * @param repairs what was wrong with those two, and has been mended
 */
record Start(Position position, Map<String, String> tags, List<String> repairs) {
    private static final String NO_FEN = "SetUp is 1 but there is no FEN, so the game starts from the initial position";
    private static final Set<String> STANDARD =
            Set.of("", "standard", "standardchess", "chess", "normal", "classical", "orthodox", "fromposition");
    private static final Set<String> CHESS_960 = Set.of(
            "chess960",
            "960",
            "fischerandom",
            "fischerrandom",
            "fischerandomchess",
            "fischerrandomchess",
            "frc",
            "wildfr",
            "freestyle",
            "freestylechess");

    static Start of(Map<String, String> tags, boolean chess960) {
        String fen = tags.get(Tags.FEN);
        if (fen == null && !tags.containsKey(Tags.SET_UP)) {
            return new Start(Position.initial(), tags, List.of());
        }
        Map<String, String> mended = new LinkedHashMap<>(tags);
        if (fen == null || fen.isBlank()) {
            mended.remove(Tags.FEN);
            boolean promised = mended.remove(Tags.SET_UP, "1");
            return new Start(Position.initial(), mended, promised ? List.of(NO_FEN) : List.of());
        }
        Setup setup = chess960 ? Fen.parseXFen(fen) : Fen.parse(fen);
        Position position = Position.of(setup.repaired());
        List<String> repairs = setup.problems().stream()
                .filter(SetupProblem::preventsPlay)
                .map(problem -> "the FEN tag was repaired: " + problem)
                .toList();
        if (!repairs.isEmpty() || !isWellWritten(fen, position)) {
            mended.put(Tags.FEN, position.toFen());
        }
        mended.put(Tags.SET_UP, "1");
        return new Start(position, mended, repairs);
    }

    private static boolean isWellWritten(String fen, Position position) {
        return fen.equals(position.toFen()) || fen.equals(position.toXFen()) || fen.equals(position.toShredderFen());
    }

    /** Tells Chess960 from standard chess, and refuses any other variant. */
    static boolean isChess960(Map<String, String> tags) {
        String variant = tags.get(Tags.VARIANT);
        if (variant == null) {
            return false;
        }
        StringBuilder letters = new StringBuilder();
        variant.codePoints().filter(Character::isLetterOrDigit).forEach(letters::appendCodePoint);
        String name = letters.toString().toLowerCase(Locale.ROOT);
        if (!STANDARD.contains(name) && !CHESS_960.contains(name)) {
            throw new NotationException(
                    "Variant tag", "this variant is not supported, only standard chess and Chess960", variant, 0);
        }
        return CHESS_960.contains(name);
    }

    /** The tags of a game from a position, of which nothing else is known. */
    static Map<String, String> tagsFor(Position position) {
        Map<String, String> tags = Tags.roster();
        if (!position.equals(Position.initial())) {
            String fen = position.toFen();
            if (!position.castlingRooks().isEmpty() && fen.equals(position.toShredderFen())) {
                tags.put(Tags.VARIANT, "Chess960");
            }
            tags.put(Tags.SET_UP, "1");
            tags.put(Tags.FEN, fen);
        }
        return tags;
    }
}
