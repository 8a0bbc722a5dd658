package dev.sissa.chess.notation;

import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Writes one EPD record. */
final class EpdWriter {
    private static final int COUNTER_FIELDS = 2;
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
        if (position.variant() != Variant.STANDARD) {
            all.put(EpdOperands.VARIANT, List.of(position.variant().lichessKey()));
        }
        List<String> fields = List.of(position.toFen().split(" ", -1));
        StringBuilder text = new StringBuilder(String.join(" ", fields.subList(0, fields.size() - COUNTER_FIELDS)));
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
