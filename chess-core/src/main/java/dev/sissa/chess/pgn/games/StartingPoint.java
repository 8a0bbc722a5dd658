package dev.sissa.chess.pgn.games;

import dev.sissa.chess.Fen;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.SetupProblem;
import dev.sissa.chess.Variant;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.pgn.input.Location;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.input.ProblemKind;
import dev.sissa.chess.pgn.input.TagNames;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The position from which tags say that a game starts.
 *
 * @param tags the tags, with FEN and SetUp as export format wants them
 * @param repairs what was wrong with those, and has been mended
 * @param lostCastling whether a castling right was dropped
 */
public record StartingPoint(Position position, Map<String, String> tags, List<Problem> repairs, boolean lostCastling) {
    private static final Problem NO_FEN =
            repair(ProblemKind.BAD_FEN, "SetUp is 1 but there is no FEN, so the game starts from the initial position");
    private static final Problem TAKEN_FOR_960 = repair(
            ProblemKind.UNDECLARED_CHESS960,
            "the position is one of Chess960, and is read so although no Variant tag says it");

    public static StartingPoint of(Map<String, String> tags) {
        return of(tags, VariantTag.parse(tags.get(TagNames.VARIANT)));
    }

    public static StartingPoint of(Map<String, String> tags, VariantTag stated) {
        Variant variant = stated.variant();
        String fen = tags.get(TagNames.FEN);
        if (fen == null && !tags.containsKey(TagNames.SET_UP)) {
            return new StartingPoint(Position.initial(variant), tags, List.of(), false);
        }
        Map<String, String> mended = new LinkedHashMap<>(tags);
        if (fen == null || fen.isBlank()) {
            mended.remove(TagNames.FEN);
            boolean promised = mended.remove(TagNames.SET_UP, "1");
            return new StartingPoint(Position.initial(variant), mended, promised ? List.of(NO_FEN) : List.of(), false);
        }
        Setup literal = Bridge.parseFenLiterally(variant, fen);
        boolean guessed = stated.castling() == VariantTag.Castling.UNSTATED
                && !Fen.parse(variant, fen).equals(literal);
        Setup setup =
                guessed || stated.castling() == VariantTag.Castling.CHESS_960 ? Fen.parseXFen(variant, fen) : literal;
        Position position = Position.of(setup.repaired());
        List<Problem> repairs = new ArrayList<>();
        setup.problems().stream()
                .filter(SetupProblem::preventsPlay)
                .forEach(problem -> repairs.add(repair(ProblemKind.BAD_FEN, "the FEN tag was repaired: " + problem)));
        if (!repairs.isEmpty() || !isWellWritten(fen, position)) {
            mended.put(TagNames.FEN, position.toFen());
        }
        mended.put(TagNames.SET_UP, "1");
        if (guessed) {
            repairs.add(TAKEN_FOR_960);
        }
        return new StartingPoint(position, mended, repairs, hasStaleRight(setup));
    }

    private static Problem repair(ProblemKind kind, String explanation) {
        return new Problem(kind, Location.NOWHERE, "", explanation);
    }

    private static boolean hasStaleRight(Setup setup) {
        return setup.problems().stream().anyMatch(problem -> problem.kind() == SetupProblem.Kind.STALE_CASTLING_RIGHT);
    }

    private static boolean isWellWritten(String fen, Position position) {
        return fen.equals(position.toFen()) || fen.equals(position.toXFen()) || fen.equals(position.toShredderFen());
    }

    /** The tags of a game from a position, of which nothing else is known. */
    public static Map<String, String> tagsFor(Position position) {
        Map<String, String> tags = TagNames.roster();
        Variant variant = position.variant();
        if (variant != Variant.STANDARD) {
            tags.put(TagNames.VARIANT, variant.title());
        }
        if (!position.equals(Position.initial(variant))) {
            String fen = position.toFen();
            if (position.isChess960()) {
                tags.putIfAbsent(TagNames.VARIANT, "Chess960");
            }
            tags.put(TagNames.SET_UP, "1");
            tags.put(TagNames.FEN, fen);
        }
        return tags;
    }
}
