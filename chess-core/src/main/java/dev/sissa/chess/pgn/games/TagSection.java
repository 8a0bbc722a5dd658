package dev.sissa.chess.pgn.games;

import dev.sissa.chess.pgn.input.GameTokens;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.input.ProblemKind;
import dev.sissa.chess.pgn.input.TagLexer;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.pgn.input.TokenKind;
import dev.sissa.chess.pgn.input.TokenList;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.OneLine;
import dev.sissa.chess.text.Results;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The tags of a game, with the roster filled and first, and the Result tag made to agree with the end of the moves. */
public final class TagSection {
    final Map<String, String> tags;

    final String result;

    /** Which of the written tags is the Result, or -1. */
    final int resultPlace;

    /** The token that is no castling but the score of a double forfeit, or -1. */
    final int forfeitToken;

    private final GameTokens game;
    private final GameReport report;
    private final List<String> names;

    TagSection(GameTokens game, GameReport report) {
        this.game = game;
        this.report = report;
        names = game.hasOddNames ? standardNames() : game.tagNames;
        if (game.hasOddNames) {
            warnOfRepeatedTags();
        }
        resultPlace = game.hasOddNames ? names.lastIndexOf(TagNames.RESULT) : names.indexOf(TagNames.RESULT);
        String written = resultPlace < 0 ? Results.UNKNOWN : value(resultPlace);
        forfeitToken = game.resultMarker == null && isDoubleForfeit(written) ? findForfeitToken() : -1;
        result = settleResult(written);
        tags = new WrittenTags(game, names, result);
    }

    public static Map<String, String> read(GameTokens game) {
        game.requireSoundTags();
        return new TagSection(game, new GameReport(game)).tags;
    }

    private String value(int index) {
        return TagLexer.unescape(game.tagValues.text(index, game.text()));
    }

    /** A problem at the last tag of a name, or else at the start of the game. */
    Problem atTag(ProblemKind kind, String name, String quoted, String explanation) {
        return report.atTag(kind, names.lastIndexOf(name), quoted, explanation);
    }

    void checkPlyCount(int plies) {
        String written = tags.get(TagNames.PLY_COUNT);
        if (written == null || written.equals(String.valueOf(plies))) {
            return;
        }
        String count = Blanks.strip(written);
        if (count.matches("\\d+") && !count.matches("0*" + plies)) {
            String problem = "the PlyCount tag says " + count + ", but the main line has " + plies + " plies";
            report.warnings.add(atTag(ProblemKind.WRONG_PLY_COUNT, TagNames.PLY_COUNT, written, problem));
        }
    }

    /** A name keeps its wrong case if the game also has the standard one with a known value, so that neither is lost. */
    private List<String> standardNames() {
        List<String> mended = new ArrayList<>(game.tagNames);
        Map<String, String> written = new HashMap<>();
        for (int i = 0; i < mended.size(); i++) {
            written.put(mended.get(i), value(i));
        }
        for (int i = 0; i < mended.size(); i++) {
            String name = mended.get(i);
            String standard = TagNames.standardName(name);
            if (name.equals(standard) || mayReplace(standard, written.get(standard), value(i))) {
                mended.set(i, standard);
            } else if (!value(i).equals(written.get(standard)) && !report.warnings.isFull()) {
                String problem = "the tag repeats " + standard + " in another case, and is kept beside it";
                report.warnings.add(report.atTag(ProblemKind.REPEATED_TAG, i, name, problem));
            }
        }
        return mended;
    }

    private static boolean mayReplace(String name, @Nullable String earlier, String value) {
        return earlier == null || (!isKnown(name, earlier) && isKnown(name, value));
    }

    private static boolean isKnown(String name, String value) {
        String meaning = name.equals(TagNames.RESULT) ? Results.recordedSpelling(value) : value;
        return meaning != null && !meaning.equals(TagNames.unknown(name));
    }

    private void warnOfRepeatedTags() {
        Map<String, String> seen = new HashMap<>();
        for (int i = 0; i < names.size() && !report.warnings.isFull(); i++) {
            String name = names.get(i);
            String value = value(i);
            String earlier = seen.put(name, value);
            if (earlier != null && !earlier.equals(TagNames.unknown(name)) && !earlier.equals(value)) {
                report.warnings.add(report.atTag(
                        ProblemKind.REPEATED_TAG,
                        i,
                        name,
                        "the tag is repeated, and replaces the value \"" + OneLine.quote(earlier) + "\""));
            }
        }
    }

    private static boolean isDoubleForfeit(String text) {
        return Results.DOUBLE_FORFEIT.equals(Results.forfeitSpelling(text));
    }

    /** A {@code 0-0} is the score if it is the last word of the game, and no move number announces it. */
    private int findForfeitToken() {
        TokenList movetext = game.movetext;
        int last = movetext.size() - 1;
        while (last >= 0 && movetext.kind(last) == TokenKind.COMMENT) {
            last--;
        }
        return last >= 0 && isDoubleForfeit(movetext.text(last, game.text())) && !followsMoveAndNumber(last)
                ? last
                : -1;
    }

    private boolean followsMoveAndNumber(int token) {
        int before = token - 1;
        while (before >= 0 && game.movetext.is(before, TokenKind.COMMENT)) {
            before--;
        }
        return before > 0 && game.movetext.is(before, TokenKind.NUMBER);
    }

    private String settleResult(String written) {
        String marker = forfeitToken >= 0 ? Results.DOUBLE_FORFEIT : game.resultMarker;
        String marked = marker == null ? Results.UNKNOWN : Objects.requireNonNull(Results.recordedSpelling(marker));
        String tagged = Results.recordedSpelling(written);
        if (tagged == null && !written.isBlank() && !written.equals("?")) {
            warn(ProblemKind.BAD_TAG, written, Results.EXPECTED, marked);
        }
        if (tagged == null || tagged.equals(Results.UNKNOWN) || tagged.equals(marked)) {
            return marked;
        }
        String settled = marked.equals(Results.UNKNOWN) ? tagged : marked;
        // The standard has no marker for a forfeit, so a * after the moves does not contradict one.
        if (marker != null && !(marked.equals(Results.UNKNOWN) && Results.forfeitSpelling(tagged) != null)) {
            warn(ProblemKind.CONTRADICTED_RESULT, written, "the moves end with " + marker, settled);
        }
        return settled;
    }

    private void warn(ProblemKind kind, String written, String problem, String settled) {
        report.warnings.add(atTag(kind, TagNames.RESULT, written, problem + "; the result is " + settled));
    }
}
