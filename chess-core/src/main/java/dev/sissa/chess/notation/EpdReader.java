package dev.sissa.chess.notation;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Variant;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.Undecoded;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts EPD into records, and a record into its position, opcodes and operands. */
final class EpdReader {
    private static final Pattern NO_RECORD = pattern("[ ]*+(?:#|\\z)");
    private static final Pattern FIRST_OF_TWO_LINES = pattern("[ ]*+[^\\r\\n]++[ ]++(?=[^ ])");
    /** The check counts of Three-check stand before the counters or after them. */
    private static final String CHECKS = "(?:[ ]++\\+?[0-9]++\\+[^ ;]*+)?";

    private static final Pattern FEN = pattern(
            "(?:[ ]*+[^ ;]++){0,4}+" + CHECKS + "(?<clock>[ ]++[-0-9][^ ;]*+)?(?<number>[ ]++[-0-9][^ ;]*+)?" + CHECKS);
    private static final Pattern BETWEEN_OPERATIONS = pattern("[ ;]*+");
    private static final Pattern OPCODE = pattern(EpdOperands.OPCODE + "(?![^ ;=])");
    private static final Pattern EQUALS_SIGN = pattern("=");
    private static final Pattern END_OF_OPERATION = pattern("[ ]*+(?:;|\\z)");
    private static final Pattern WORD = pattern("[^ ;]++");
    private static final Pattern UNQUOTED = pattern("(?![\"“])[^ ;]++");
    private static final Pattern QUOTED = pattern("(?s)\"(?<straight>(?:[^\"\\\\]|\\\\.)*+)\"|“(?<curly>[^”]*+)”");
    /** The standard has no escapes, so a backslash before the quote that ends an operation may be the last of its string. */
    private static final Pattern ENDS_IN_BACKSLASH = pattern("\"(?<raw>[^\"]*+)(?<=\\\\)\"(?=[ ]*+(?:;|\\z))");

    /** A string that ends properly when it is read with escapes, as every string that the library writes does. */
    private static final Pattern ESCAPED_STRING = pattern("(?s)\"(?:[^\"\\\\]|\\\\.)*+\"(?![^ ;])");

    private static final Pattern ESCAPE = pattern("\\\\([\"\\\\])");

    private final PatternScanner scanner;
    private final boolean checksVariant;

    private EpdReader(String text, boolean checksVariant) {
        this.checksVariant = checksVariant;
        scanner = new PatternScanner("EPD record", text, 0);
    }

    /** Compiles a pattern in whose character classes a space stands for every kind of space. */
    private static Pattern pattern(String regex) {
        return Pattern.compile(regex.replace(" ", Blanks.CLASS));
    }

    /** A line with bytes that do not decode is an error like any other, unless there is nobody to report it to. */
    static List<Epd> readAll(
            Path file, Charset charset, Function<String, Epd> parser, @Nullable Consumer<? super EpdException> onError)
            throws IOException {
        List<Epd> records = new ArrayList<>();
        String advice = " is not " + charset + " text. Convert it, or name its encoding";
        long number = 0;
        try (BufferedReader lines = onError == null
                ? Files.newBufferedReader(file, charset)
                : new BufferedReader(Undecoded.marking(Files.newInputStream(file), charset))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                number++;
                try {
                    if (!NO_RECORD.matcher(line).lookingAt()) {
                        int undecoded = Undecoded.indexIn(line);
                        if (undecoded >= 0) {
                            throw new NotationException("EPD record", "the file" + advice, line, undecoded);
                        }
                        records.add(parser.apply(line));
                    }
                } catch (ChessException bad) {
                    if (onError == null) {
                        throw new EpdException(file, number, bad);
                    }
                    onError.accept(new EpdException(file, number, bad));
                }
            }
        } catch (CharacterCodingException undecodable) {
            throw new IOException(file + advice + " in Epd.readAll(file, charset)", undecodable);
        }
        return List.copyOf(records);
    }

    /** The variant is null if it is for the record to say, and standard chess if the record does not. */
    static Epd read(String text, @Nullable Variant variant, BiFunction<Variant, String, Setup> fenReader) {
        Variant known = variant == null ? variantNamedIn(text) : variant;
        return new EpdReader(text, true).read(fen -> Position.of(fenReader.apply(known, fen)));
    }

    /** Reads a record of standard chess in which {@code variant} may hold any text. */
    static Epd readAsStandard(String text) {
        return new EpdReader(text, false).read(Position::fromFen);
    }

    /** The variant stands among the operations, but is needed to read the position before them. */
    private static Variant variantNamedIn(String text) {
        if (!text.contains(EpdOperands.VARIANT)) {
            return Variant.STANDARD;
        }
        EpdReader reader = new EpdReader(text, true);
        reader.skipFen();
        List<String> name = reader.operations().get(EpdOperands.VARIANT);
        return name == null ? Variant.STANDARD : Variant.parse(String.join(" ", name));
    }

    private void skipFen() {
        if (scanner.skip(FIRST_OF_TWO_LINES)) {
            throw scanner.error("a record is one line, but this text has several");
        }
        scanner.skip(FEN);
    }

    private Epd read(Function<String, Position> fromFen) {
        skipFen();
        boolean hasClock = !scanner.matched("clock").isEmpty();
        boolean hasNumber = !scanner.matched("number").isEmpty();
        Position given = fromFen.apply(scanner.matched());
        SortedMap<String, List<String>> operations = new TreeMap<>();
        operations().forEach((opcode, operands) -> {
            if (checksVariant || !opcode.equals(EpdOperands.VARIANT)) {
                EpdOperands.put(operations, given, opcode, operands);
            } else {
                operations.put(opcode, List.copyOf(operands));
            }
        });
        Position position = EpdOperands.takeCounters(given, operations);
        if ((hasClock && position.halfmoveClock() != given.halfmoveClock())
                || (hasNumber && position.moveNumber() != given.moveNumber())) {
            throw scanner.error("hmvc or fmvn contradicts the counters of the FEN; remove one or the other");
        }
        return new Epd(position, operations);
    }

    /** The operations as they are written, and not yet checked. */
    private Map<String, List<String>> operations() {
        Map<String, List<String>> operations = new LinkedHashMap<>();
        for (scanner.skip(BETWEEN_OPERATIONS); !scanner.isAtEnd(); scanner.skip(BETWEEN_OPERATIONS)) {
            if (scanner.sees(OPCODE) && operations.containsKey(scanner.matched())) {
                throw scanner.error(scanner.matched() + " is given twice");
            }
            scanner.require(OPCODE, "expected an opcode, such as bm, id or D1");
            String opcode = scanner.matched();
            scanner.skip(EQUALS_SIGN);
            List<String> operands = new ArrayList<>();
            while (!scanner.skip(END_OF_OPERATION)) {
                operands.add(operand(opcode));
            }
            operations.put(opcode, operands);
        }
        return operations;
    }

    private String operand(String opcode) {
        scanner.skipSpaces();
        if (scanner.skip(UNQUOTED)) {
            return scanner.matched();
        }
        if (!scanner.sees(ESCAPED_STRING) && scanner.skip(ENDS_IN_BACKSLASH)) {
            return scanner.matched("raw");
        }
        scanner.require(QUOTED, "this quote is never closed");
        String string = ESCAPE.matcher(scanner.matched("straight")).replaceAll("$1") + scanner.matched("curly");
        if (EpdOperands.isString(opcode) ? !scanner.sees(END_OF_OPERATION) : scanner.sees(WORD)) {
            throw scanner.error("expected a semicolon after the closing quote; inside a string write \\\"");
        }
        return string;
    }
}
