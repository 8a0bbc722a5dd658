package dev.sissa.chess.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Color;
import dev.sissa.chess.Fen;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.RepetitionKey;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Variant;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.notation.Algebraic;
import dev.sissa.chess.notation.Descriptive;
import dev.sissa.chess.notation.Epd;
import dev.sissa.chess.notation.Uci;
import dev.sissa.chess.pgn.PgnDate;
import dev.sissa.chess.pgn.PgnEntry;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnNode;
import dev.sissa.chess.pgn.PgnOptions;
import dev.sissa.chess.pgn.PgnReader;
import dev.sissa.chess.tactics.Material;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * What must hold for any input: a reader either refuses it with a {@link ChessException}, or gives a value that reads
 * back the same once written. Each method tells whether the input was accepted.
 */
final class RoundTrips {
    private static final List<Algebraic> STYLES = List.of(
            Algebraic.standard(), Algebraic.figurine().withLongForm(true), Algebraic.of(Locale.forLanguageTag("ru")));

    private static final PgnOptions TOLERANT =
            PgnOptions.defaults().withSalvage(true).withParagraphs(true);

    private RoundTrips() {}

    static boolean fen(byte[] input) {
        return fen(Variant.STANDARD, new String(input, UTF_8));
    }

    static boolean variantFen(byte[] input) {
        return inVariant(input, RoundTrips::fen);
    }

    /** The first byte picks the variant by its ordinal, as the digits 1 to 7 do, and the rest is text. */
    private static boolean inVariant(byte[] input, BiPredicate<Variant, String> check) {
        Variant[] variants = Variant.values();
        return input.length > 0
                && check.test(
                        variants[Math.floorMod(input[0] - '0', variants.length)],
                        new String(input, 1, input.length - 1, UTF_8));
    }

    private static boolean fen(Variant variant, String text) {
        ifRead(() -> Fen.parseXFen(variant, text), RoundTrips::checkSetup);
        return ifRead(() -> Fen.parse(variant, text), RoundTrips::checkSetup);
    }

    private static void checkSetup(Setup setup) {
        assertEquals(setup, Fen.parse(setup.variant(), Fen.format(setup)));
        int problems = setup.problems().size();
        if (setup.variant() != Variant.HORDE && setup.variant() != Variant.RACING_KINGS) {
            assertEquals(problems, setup.mirrored().problems().size());
        }
        ifRead(() -> Position.of(setup), RoundTrips::checkPosition);
    }

    private static void checkPosition(Position position) {
        assertEquals(position, Position.of(Fen.parseXFen(position.variant(), position.toXFen())));
        assertEquals(position, Position.fromBytes(position.toBytes()));
        assertEquals(position, Position.fromFen(position.variant(), position.toFen()));
        for (Move move : position.legalMoves()) {
            Position next = position.apply(move);
            assertEquals(next, Position.of(next.toSetup()));
            assertEquals(next.isCheck(), position.givesCheck(move));
        }
        assertEquals(Material.of(position), Material.parse(Material.of(position).toString()));
    }

    static boolean algebraic(byte[] input) {
        return algebraic(Variant.STANDARD, new String(input, UTF_8));
    }

    static boolean variantAlgebraic(byte[] input) {
        return inVariant(input, RoundTrips::algebraic);
    }

    private static boolean algebraic(Variant variant, String input) {
        return inPosition(variant, input, (start, text) -> {
            boolean accepted = comesBack(start, text, Uci::parse, Uci::formatChess960);
            for (Algebraic style : STYLES) {
                accepted |= comesBack(start, text, style::parse, style::format);
                accepted |= comesBack(start, text, style::parseLine, style::formatLine);
            }
            return accepted;
        });
    }

    static boolean descriptive(byte[] input) {
        return inPosition(Variant.STANDARD, new String(input, UTF_8), (start, text) -> {
            comesBack(start, text, Descriptive::parse, Descriptive::format);
            return comesBack(start, text, Descriptive::parseLine, Descriptive::formatLine);
        });
    }

    /** The input is a FEN, a semicolon and the text to read, so that the fuzzer varies the position too. */
    private static boolean inPosition(Variant variant, String input, BiPredicate<Position, String> check) {
        String[] parts = input.split(";", 2);
        return parts.length == 2
                && read(() -> Position.fromFen(variant, parts[0]))
                        .filter(start -> check.test(start, parts[1]))
                        .isPresent();
    }

    private static <T> boolean comesBack(
            Position start,
            String text,
            BiFunction<Position, String, T> reader,
            BiFunction<Position, T, String> writer) {
        return ifRead(
                () -> reader.apply(start, text),
                value -> assertEquals(value, reader.apply(start, writer.apply(start, value))));
    }

    static boolean epd(byte[] input) {
        String text = new String(input, UTF_8);
        ifRead(() -> Epd.parseXFen(text), RoundTrips::checkEpd);
        return ifRead(() -> Epd.parse(text), RoundTrips::checkEpd);
    }

    private static void checkEpd(Epd epd) {
        Epd copy = Epd.parse(epd.toEpd());
        assertEquals(epd, copy);
        assertEquals(epd.perftCounts(), copy.perftCounts());
        assertEquals(epd.bestMoves(), copy.bestMoves());
    }

    static boolean pgn(byte[] input) {
        boolean accepted = true;
        try (Stream<PgnEntry> entries = PgnReader.of(new ByteArrayInputStream(input), PgnOptions.defaults())
                .entries()) {
            for (PgnEntry entry : entries.toList()) {
                accepted &= ifRead(entry::game, RoundTrips::checkPgn);
            }
        }
        PgnReader.of(new ByteArrayInputStream(input), TOLERANT)
                .entries()
                .forEach(entry -> ifRead(entry::game, RoundTrips::checkPgn));
        return accepted;
    }

    private static void checkPgn(PgnGame game) {
        PgnGame copy = PgnGame.parse(game.toPgn(), TOLERANT.withSalvage(false));
        assertEquals(game, copy);
        assertEquals(game.toPgn(), copy.toPgn());
        assertEquals(game.positions(), copy.positions());
        assertEquals(commands(game), commands(copy));
    }

    /** The commands within comments are read only on demand. */
    private static List<?> commands(PgnGame game) {
        List<PgnNode> nodes = game.mainLine().nodes();
        return List.of(
                game.cursor().marks(),
                nodes.stream()
                        .map(node -> List.of(node.clock(), node.elapsed(), node.evaluation(), node.marks()))
                        .toList());
    }

    static boolean packedPosition(byte[] input) {
        ifRead(() -> RepetitionKey.fromBytes(input), key -> assertArrayEquals(input, key.toBytes()));
        return ifRead(() -> Position.fromBytes(input), position -> {
            assertArrayEquals(input, position.toBytes());
            checkPosition(position);
        });
    }

    static boolean packedMove(byte[] input) {
        if (input.length != Short.BYTES) {
            return false;
        }
        short packed = ByteBuffer.wrap(input).getShort();
        return ifRead(
                () -> Move.fromShort(packed),
                move -> assertEquals(packed, Move.parse(move.toString()).toShort()));
    }

    static boolean packedGame(byte[] input) {
        return ifRead(() -> Game.fromBytes(input), game -> {
            assertArrayEquals(input, game.toBytes());
            assertEquals(game.moves(), Algebraic.standard().parseLine(game.startPosition(), game.toSan()));
        });
    }

    /** The checksum is added here, or the fuzzer would never get past it. */
    static boolean packedLiveGame(byte[] input) {
        CRC32 sum = new CRC32();
        sum.update(input);
        byte[] bytes = ByteBuffer.allocate(input.length + Integer.BYTES)
                .put(input)
                .putInt((int) sum.getValue())
                .array();
        return ifRead(() -> LiveGame.fromBytes(bytes), live -> {
            // The bytes may differ: release 1.1.0 could store a game whose own outcome the ending overrules.
            checkLiveGame(live);
            assertEquals(live.game().moves(), PgnGame.of(live).moves());
            Instant now = live.clock().lastAction();
            for (Color player : Color.values()) {
                ifRead(() -> live.acceptTakeBack(player, now), RoundTrips::checkLiveGame);
            }
            for (Move move : live.game().legalMoves()) {
                ifRead(() -> live.apply(live.clock().sideToMove(), move, now), RoundTrips::checkLiveGame);
            }
        });
    }

    private static void checkLiveGame(LiveGame live) {
        assertEquals(live, LiveGame.fromBytes(live.toBytes()));
    }

    static boolean tagValue(byte[] input) {
        String text = new String(input, UTF_8);
        boolean isDate = ifRead(() -> PgnDate.parse(text), date -> assertEquals(date, PgnDate.parse(date.toString())));
        boolean isControl = ifRead(() -> TimeControl.parse(text), control -> {
            assertEquals(control, TimeControl.parse(control.toString()));
            checkLiveGame(LiveGame.start(Game.start(), control, Instant.EPOCH)
                    .apply(Color.WHITE, Move.parse("e2e4"), Instant.EPOCH));
        });
        return isDate || isControl;
    }

    /** Only the reader may refuse: a {@link ChessException} from the check is a fault like any other. */
    private static <T> boolean ifRead(Supplier<T> reader, Consumer<T> check) {
        Optional<T> value = read(reader);
        value.ifPresent(check);
        return value.isPresent();
    }

    private static <T> Optional<T> read(Supplier<T> reader) {
        try {
            return Optional.of(reader.get());
        } catch (ChessException refused) {
            return Optional.empty();
        }
    }
}
