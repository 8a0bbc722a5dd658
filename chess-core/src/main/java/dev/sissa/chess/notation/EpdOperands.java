package dev.sissa.chess.notation;

import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the operands of each EPD opcode may be, and the one form in which they are kept. */
final class EpdOperands {
    static final String HALFMOVE_CLOCK = "hmvc";
    static final String MOVE_NUMBER = "fmvn";
    static final String VARIANT = "variant";
    static final Pattern OPCODE = Pattern.compile("[A-Za-z]\\w*+");

    private static final String VARIATION = "pv";
    private static final Set<String> MOVES = Set.of("am", "bm", "pm", "sm", VARIATION);
    private static final Pattern STRING = Pattern.compile("id|eco|nic|[cv][0-9]");
    private static final Pattern PERFT = Pattern.compile("D(?:0|[1-9][0-9]{0,8})");
    private static final Pattern MATE_DISTANCE = Pattern.compile("#[-+]?[0-9]++");
    private static final Pattern LINE_BREAK = Pattern.compile("[\\r\\n]");

    private EpdOperands() {}

    static boolean isString(String opcode) {
        return STRING.matcher(opcode).matches();
    }

    static boolean isPerft(String opcode) {
        return PERFT.matcher(opcode).matches();
    }

    /** Checks an operation and adds it, unless it only repeats the variant that the position knows. */
    static void put(Map<String, List<String>> operations, Position position, String opcode, List<String> operands) {
        List<String> checked = checked(position, opcode, operands);
        if (opcode.equals(VARIANT)) {
            String name = String.join(" ", operands);
            if (Variant.parse(name) != position.variant()) {
                throw error(
                        opcode,
                        "the variant of the position is " + position.variant().title(),
                        name,
                        0);
            }
            if (position.variant() != Variant.STANDARD) {
                return;
            }
        }
        operations.put(opcode, checked);
    }

    private static List<String> checked(Position position, String opcode, List<String> operands) {
        if (!OPCODE.matcher(opcode).matches()) {
            throw new NotationException("EPD opcode", "expected a letter, then letters, digits or _", opcode, 0);
        }
        String text = String.join(" ", operands);
        Matcher lineBreak = LINE_BREAK.matcher(text);
        if (lineBreak.find()) {
            throw error(opcode, "a record cannot hold a line break", text, lineBreak.start());
        }
        if (MOVES.contains(opcode) && !isMateDistance(operands)) {
            return san(position, opcode, moves(position, opcode, operands));
        }
        if (opcode.equals(HALFMOVE_CLOCK) || opcode.equals(MOVE_NUMBER)) {
            return List.of(wholeNumber(opcode, text, Integer.MAX_VALUE));
        }
        if (isPerft(opcode)) {
            return List.of(wholeNumber(opcode, text, Long.MAX_VALUE));
        }
        // A name or comment whose quotes were left out is still one string.
        return isString(opcode) ? List.of(text) : List.copyOf(operands);
    }

    private static boolean isMateDistance(List<String> operands) {
        return operands.size() == 1 && MATE_DISTANCE.matcher(operands.get(0)).matches();
    }

    private static String wholeNumber(String opcode, String text, long greatest) {
        try {
            long number = Long.parseLong(text);
            if (number >= 0 && number <= greatest) {
                return Long.toString(number);
            }
        } catch (NumberFormatException notALong) {
            // Refused below, like a number that is out of range.
        }
        throw error(opcode, "expected one whole number from 0 to " + greatest + ", then a semicolon", text, 0);
    }

    /** Moves the counters out of checked operations and into the position. */
    static Position takeCounters(Position position, Map<String, List<String>> operations) {
        List<String> clock = operations.remove(HALFMOVE_CLOCK);
        List<String> number = operations.remove(MOVE_NUMBER);
        if (clock == null && number == null) {
            return position;
        }
        Setup setup = position.toSetup();
        if (clock != null) {
            setup = setup.withHalfmoveClock(Integer.parseInt(clock.get(0)));
        }
        if (number != null) {
            setup = setup.withMoveNumber(Math.max(1, Integer.parseInt(number.get(0))));
        }
        return Position.of(setup);
    }

    static List<Move> moves(Position position, String opcode, List<String> operands) {
        if (isMateDistance(operands)) {
            return List.of();
        }
        if (opcode.equals(VARIATION)) {
            return San.parseLine(position, String.join(" ", operands));
        }
        // The operands are found as the moves of a line are, so a sign of check or an e.p. may stand apart.
        String text = String.join(" ", operands);
        List<Move> moves = new ArrayList<>();
        for (LineScanner words = new LineScanner(text); words.findMove(); ) {
            moves.add(San.parse(position, text.substring(words.start(), words.end())));
        }
        return moves.isEmpty() && !text.matches("[ ,]*") ? List.of(San.parse(position, text)) : List.copyOf(moves);
    }

    private static List<String> san(Position position, String opcode, List<Move> moves) {
        List<String> operands = new ArrayList<>();
        Position current = position;
        for (Move move : moves) {
            operands.add(San.format(current, move));
            current = opcode.equals(VARIATION) ? current.apply(move) : position;
        }
        return List.copyOf(operands);
    }

    private static NotationException error(String opcode, String problem, String text, int index) {
        return new NotationException("EPD operation " + opcode, problem, text, index);
    }
}
