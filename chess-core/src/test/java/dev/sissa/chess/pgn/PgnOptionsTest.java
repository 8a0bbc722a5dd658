package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.testing.Serialization;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PgnOptionsTest {
    private static final PgnOptions SALVAGE = PgnOptions.defaults().withSalvage(true);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. e4 e5 (1... c5 2. Ke3 (2. d4) d6) 2. Nf3 * | 1. e4 e5 (1... c5) 2. Nf3 * | Ke3
            1. e4 {a} Ke3 {b} 2. d4 1-0                   | 1. e4 {a} 1-0               | Ke3
            1. e4 (1. Ke3 e5) e5 *                        | 1. e4 e5 *                  | Ke3
            1. e4 (1. d4 d5                               | 1. e4 (1. d4 d5) *          | (
            1. e4 ) e5 *                                  | 1. e4 e5 *                  | )
            [Event "A"] (1. d4 (1. c4)) 1. e4 *           | 1. e4 *                     | (
            1. e4 $999 e5 {open                           | 1. e4 e5 *                  | $999 {
            [Event "A"] [Site s] 1. e4 d5 2. exd5 e.p. *  | 1. e4 d5 2. exd5 *          | [Site e.p.
            """)
    void salvageKeepsWhatIsSoundAndNamesEachLoss(String text, String kept, String tokens) {
        assertThrows(PgnException.class, () -> PgnGame.parse(text));
        PgnGame game = PgnGame.parse(text, SALVAGE);
        assertEquals(kept, Reading.movetext(game));
        assertEquals(tokens, game.warnings().stream().map(PgnWarning::token).collect(Collectors.joining(" ")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[Variant \"Losers\"] e4", "[FEN \"8/8\"] e4", "[FEN 8/8] e4"})
    void salvageInventsNoStart(String text) {
        assertThrows(PgnException.class, () -> PgnGame.parse(text, SALVAGE));
    }

    @Test
    void salvageReplacesBytesThatDoNotDecode() throws IOException {
        byte[] latin1 = "[White \"René\"] 1. e4 {très bien} *".getBytes(StandardCharsets.ISO_8859_1);
        PgnGame game =
                PgnReader.of(new ByteArrayInputStream(latin1), SALVAGE).read().orElseThrow();
        assertEquals(PgnGame.parse("[White \"Ren\uFFFD\"] 1. e4 {tr\uFFFDs bien} *"), game);
        assertEquals(2, game.warnings().size());
    }

    @Test
    void everyOptionCanBeRead() throws Exception {
        PgnOptions options = PgnOptions.defaults()
                .withCharset(StandardCharsets.UTF_16)
                .withLanguage(Locale.ITALIAN)
                .withParagraphs(false)
                .withSalvage(true)
                .withLimitFactor(3);
        assertEquals(
                List.of(StandardCharsets.UTF_16, Locale.ITALIAN, false, true, 3),
                List.of(
                        options.charset(),
                        options.language(),
                        options.paragraphs(),
                        options.salvage(),
                        options.limitFactor()));
        assertEquals(Locale.ENGLISH, PgnOptions.defaults().language());
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "sv", "it", "cs", "fi", "fr", "hu", "nl", "pl", "pt", "ro", "ru"})
    void storedOptionsNameALanguageWithTheirLetters(String language) throws Exception {
        PgnOptions options = PgnOptions.defaults().withLanguage(Locale.forLanguageTag(language));
        assertEquals(
                options,
                options.withLanguage(
                        Serialization.copy(options, PgnOptions.class).language()));
    }

    @Test
    void aLetterMeansWhatTheLanguageSays() {
        PgnOptions french = PgnOptions.defaults().withLanguage(Locale.FRENCH);
        assertEquals(
                PgnGame.parse("1. h4 e5 2. e3 Nf6 3. Ke2 Qe7"), PgnGame.parse("1. h4 e5 2. e3 Cf6 3. Re2 De7", french));
        assertThrows(PgnException.class, () -> PgnGame.parse("1. Nf3 *", french));
        assertThrows(PgnException.class, () -> PgnGame.parse("1. e4 e5 2. Cf3 D f6", french));
    }

    @Test
    void paragraphsSurviveEditsWritingAndSerialization() throws Exception {
        String text = "1. e4 {\n\nOne\r\nline.\r\n \r\n\r\n% Two.\n\n} *";
        PgnGame game = PgnGame.parse(text);
        PgnNode node = game.mainLine().nodes().get(0);
        assertEquals("One line.\n\n% Two.", node.withClock(Duration.ZERO).commentText());
        assertEquals(node, node.withCommentText("One\nline.", "% Two."));
        assertEquals(game, PgnGame.parse(game.toPgn()));
        assertEquals(game, Serialization.copy(game, PgnGame.class));
        assertEquals(node, Serialization.copy(node, PgnNode.class));
        PgnGame flat = PgnGame.parse(text, PgnOptions.defaults().withParagraphs(false));
        assertEquals("One line. % Two.", flat.mainLine().nodes().get(0).commentText());
    }
}
