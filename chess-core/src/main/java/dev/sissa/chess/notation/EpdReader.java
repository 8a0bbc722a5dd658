package dev.sissa.chess.notation;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Position;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Cuts EPD into records, and a record into its position, opcodes and operands. */
final class EpdReader {
    private static final Pattern NO_RECORD = pattern("[ ]*+(?:#|\\z)");
    private static final Pattern FIRST_OF_TWO_LINES = pattern("[ ]*+[^\\r\\n]++[ ]++(?=[^ ])");
    private static final Pattern FEN =
            pattern("(?:[ ]*+[^ ;]++){0,4}+(?<clock>[ ]++[-0-9][^ ;]*+)?(?<number>[ ]++[-0-9][^ ;]*+)?");
    private static final Pattern BETWEEN_OPERATIONS = pattern("[ ;]*+");
    private static final Pattern OPCODE = pattern(EpdOperands.OPCODE + "(?![^ ;])");
    private static final Pattern END_OF_OPERATION = pattern("[ ]*+(?:;|\\z)");
    private static final Pattern WORD = pattern("[^ ;]++");
    private static final Pattern UNQUOTED = pattern("(?![\"“])[^ ;]++");
    private static final Pattern QUOTED = pattern("(?s)\"(?<straight>(?:[^\"\\\\]|\\\\.)*+)\"|“(?<curly>[^”]*+)”");
    private static final Pattern ESCAPE = pattern("\\\\([\"\\\\])");

    private final Cursor cursor;

    private EpdReader(String text) {
        cursor = new Cursor("EPD record", text, 0);
    }

    /** Compiles a pattern in whose character classes a space stands for every kind of space. */
    private static Pattern pattern(String regex) {
        return Pattern.compile(regex.replace(" ", Cursor.SPACE));
    }

    static List<Epd> readAll(Path file, Charset charset) throws IOException {
        List<Epd> records = new ArrayList<>();
        long number = 0;
        try (BufferedReader lines = Files.newBufferedReader(file, charset)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                number++;
                if (!NO_RECORD.matcher(line).lookingAt()) {
                    records.add(Epd.parse(line));
                }
            }
        } catch (ChessException bad) {
            throw new EpdException(file, number, bad);
        } catch (CharacterCodingException undecodable) {
            throw new IOException(
                    file + " is not " + charset
                            + " text. Convert it, or name its encoding in Epd.readAll(file, charset)",
                    undecodable);
        }
        return List.copyOf(records);
    }

    static Epd read(String text, Function<String, Position> fromFen) {
        return new EpdReader(text).read(fromFen);
    }

    private Epd read(Function<String, Position> fromFen) {
        if (cursor.skip(FIRST_OF_TWO_LINES)) {
            throw cursor.error("a record is one line; Epd.readAll reads a file of them");
        }
        cursor.skip(FEN);
        boolean hasClock = !cursor.matched("clock").isEmpty();
        boolean hasNumber = !cursor.matched("number").isEmpty();
        Position given = fromFen.apply(cursor.matched());
        SortedMap<String, List<String>> operations = operations(given);
        Position position = EpdOperands.takeCounters(given, operations);
        if ((hasClock && position.halfmoveClock() != given.halfmoveClock())
                || (hasNumber && position.moveNumber() != given.moveNumber())) {
            throw cursor.error("hmvc or fmvn contradicts the counters of the FEN; remove one or the other");
        }
        return new Epd(position, operations);
    }

    private SortedMap<String, List<String>> operations(Position position) {
        SortedMap<String, List<String>> operations = new TreeMap<>();
        for (cursor.skip(BETWEEN_OPERATIONS); !cursor.isAtEnd(); cursor.skip(BETWEEN_OPERATIONS)) {
            if (cursor.sees(OPCODE) && operations.containsKey(cursor.matched())) {
                throw cursor.error(cursor.matched() + " is given twice");
            }
            cursor.require(OPCODE, "expected an opcode, such as bm, id or D1");
            String opcode = cursor.matched();
            List<String> operands = new ArrayList<>();
            while (!cursor.skip(END_OF_OPERATION)) {
                operands.add(operand(opcode));
            }
            operations.put(opcode, EpdOperands.checked(position, opcode, operands));
        }
        return operations;
    }

    private String operand(String opcode) {
        cursor.skipSpaces();
        if (cursor.skip(UNQUOTED)) {
            return cursor.matched();
        }
        cursor.require(QUOTED, "this quote is never closed");
        String string = ESCAPE.matcher(cursor.matched("straight")).replaceAll("$1") + cursor.matched("curly");
        if (EpdOperands.isString(opcode) ? !cursor.sees(END_OF_OPERATION) : cursor.sees(WORD)) {
            throw cursor.error("expected a semicolon after the closing quote; inside a string write \\\"");
        }
        return string;
    }
}
