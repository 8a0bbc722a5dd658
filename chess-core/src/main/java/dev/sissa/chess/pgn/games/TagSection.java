package dev.sissa.chess.pgn.games;

import dev.sissa.chess.pgn.input.GameTokens;
import dev.sissa.chess.pgn.input.TagLexer;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.pgn.input.TokenKind;
import dev.sissa.chess.pgn.input.TokenList;
import dev.sissa.chess.text.OneLine;
import dev.sissa.chess.text.Results;
import java.util.Map;

/** The tags of a game, with the roster filled and first, and the Result tag made to agree with the end of the moves. */
public final class TagSection {
    final Map<String, String> tags = TagNames.roster();

    /** The token that is no castling but the score of a double forfeit, or -1. */
    final int forfeitToken;

    private final GameTokens game;
    private final GameReport report;

    TagSection(GameTokens game, GameReport report) {
        this.game = game;
        this.report = report;
        for (int i = 0; i < game.tagNames.size(); i++) {
            put(i, game.tagNames.get(i), TagLexer.unescape(game.tagValues.text(i, game.text())));
        }
        String written = tags.getOrDefault(TagNames.RESULT, Results.UNKNOWN);
        forfeitToken = game.resultMarker() == null && isDoubleForfeit(written) ? findForfeitToken() : -1;
        settleResult(written);
    }

    public static Map<String, String> read(GameTokens game) {
        game.requireSoundTags();
        return new TagSection(game, new GameReport(game)).tags;
    }

    String result() {
        return tags.getOrDefault(TagNames.RESULT, Results.UNKNOWN);
    }

    private void put(int index, String name, String value) {
        String earlier = tags.put(name, value);
        if (earlier != null
                && !earlier.equals(TagNames.unknown(name))
                && !earlier.equals(value)
                && !report.warnings.isFull()) {
            report.warnings.add(report.atTag(
                    index, name, "the tag is repeated, and replaces the value \"" + OneLine.quote(earlier) + "\""));
        }
    }

    private static boolean isDoubleForfeit(String text) {
        return Results.DOUBLE_FORFEIT.equals(Results.forfeitSpelling(text));
    }

    /** It is the last word of the game, and no move number announces it. */
    private int findForfeitToken() {
        TokenList movetext = game.movetext;
        int last = movetext.size() - 1;
        while (last >= 0 && movetext.kind(last) == TokenKind.COMMENT) {
            last--;
        }
        return last >= 0
                        && isDoubleForfeit(movetext.text(last, game.text()))
                        && (last == 0 || movetext.numbering(last) == TokenList.UNNUMBERED)
                ? last
                : -1;
    }

    private void settleResult(String written) {
        String marker = game.resultMarker();
        String marked = marker == null ? Results.UNKNOWN : Results.standardSpelling(marker);
        String tagged = Results.standardSpelling(written);
        String result = marked == null ? Results.UNKNOWN : marked;
        if (tagged == null && !written.isBlank() && !written.equals("?")) {
            warn(written, Results.EXPECTED, result);
        } else if (tagged != null && !tagged.equals(Results.UNKNOWN) && !tagged.equals(result)) {
            result = result.equals(Results.UNKNOWN) ? tagged : result;
            if (marker != null) {
                warn(written, "the moves end with " + marker, result);
            }
        } else if (marked == null) {
            warn(written, "the moves end with " + marker + ", for which PGN has no result", result);
        }
        tags.put(TagNames.RESULT, result);
    }

    private void warn(String written, String problem, String result) {
        report.warnings.add(report.atTag(TagNames.RESULT, written, problem + "; the result is " + result));
    }
}
