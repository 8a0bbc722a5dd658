package dev.sissa.chess.notation;

import dev.sissa.chess.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Writes one EPD record. */
final class EpdWriter {
    private static final int POSITION_FIELDS = 4;
    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\p{Graph}&&[^\";\\\\]]++");

    private EpdWriter() {}

    static String write(Position position, Map<String, List<String>> operations) {
        Map<String, List<String>> all = new TreeMap<>(operations);
        if (position.halfmoveClock() != 0) {
            all.put(EpdOperands.HALFMOVE_CLOCK, List.of(Integer.toString(position.halfmoveClock())));
        }
        if (position.moveNumber() != 1) {
            all.put(EpdOperands.MOVE_NUMBER, List.of(Integer.toString(position.moveNumber())));
        }
        String[] fields = Arrays.copyOf(position.toFen().split(" ", -1), POSITION_FIELDS);
        StringBuilder text = new StringBuilder(String.join(" ", fields));
        all.forEach((opcode, operands) -> {
            text.append(' ').append(opcode);
            operands.forEach(operand -> text.append(' ').append(operand(opcode, operand)));
            text.append(';');
        });
        return text.toString();
    }

    private static String operand(String opcode, String operand) {
        return !EpdOperands.isString(opcode) && NEEDS_NO_QUOTES.matcher(operand).matches()
                ? operand
                : '"' + operand.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
