package dev.sissa.chess.pgn.games;

import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.pgn.input.ProblemKind;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.Results;

/** Compares what the tags say about the end of a game with its main line. */
final class EndChecks {
    private static final int FIVEFOLD = 5;

    private EndChecks() {}

    /** The result that the board shows. A draw that must be claimed does not count, since the players may have gone on. */
    static String resultOnBoard(Position start, short[] mainLine, Position end) {
        Position position = start;
        int occurrences = position.isSamePosition(end) ? 1 : 0;
        for (short move : mainLine) {
            position = Movetext.apply(move, position);
            occurrences += position.isSamePosition(end) ? 1 : 0;
        }
        return occurrences >= FIVEFOLD ? Results.DRAW : Game.startingFrom(end).result();
    }

    static void checkPlyCount(TagSection tags, int plies, GameReport report) {
        String written = tags.tags.get(TagNames.PLY_COUNT);
        if (written == null || written.equals(String.valueOf(plies))) {
            return;
        }
        String count = Blanks.strip(written);
        if (count.matches("\\d+") && !count.matches("0*" + plies)) {
            String problem = "the PlyCount tag says " + count + ", but the main line has " + plies + " plies";
            report.warnings.add(tags.atTag(ProblemKind.WRONG_PLY_COUNT, TagNames.PLY_COUNT, written, problem));
        }
    }
}
