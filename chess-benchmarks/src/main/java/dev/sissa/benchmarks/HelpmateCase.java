package dev.sissa.benchmarks;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.proof.Verdict;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A position from a file, with what its label says of each side: PROVED if it can mate, REFUTED if it cannot, and
 * UNKNOWN where there is no label.
 */
record HelpmateCase(int lineNumber, Position position, Verdict white, Verdict black) {
    private static final String SPACE = "[\\s\\h\\uFEFF]";
    private static final Pattern SKIPPED = Pattern.compile(SPACE + "*(#.*)?");
    private static final Pattern LABEL = Pattern.compile(SPACE + "*([Ww-])([Bb-])" + SPACE);

    static List<HelpmateCase> readAll(Path file) throws IOException {
        List<String> lines = readLines(file);
        List<HelpmateCase> cases = new ArrayList<>();
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1);
            try {
                if (!SKIPPED.matcher(line).matches()) {
                    cases.add(parse(number, line));
                }
            } catch (ChessException e) {
                throw new IllegalArgumentException(
                        "%s, line %s: %s%nA line is a FEN, alone or after one of the labels WB, W-, -B and --"
                                .formatted(file, number, e.getMessage()),
                        e);
            }
        }
        return cases;
    }

    private static List<String> readLines(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IllegalArgumentException(file + " is a folder; name a file in it");
        }
        try {
            return Files.readAllLines(file);
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException(file + " is not UTF-8 text; save it as UTF-8", e);
        }
    }

    private static HelpmateCase parse(int number, String line) {
        Matcher label = LABEL.matcher(line);
        if (!label.lookingAt()) {
            return new HelpmateCase(number, Position.fromFen(line), Verdict.UNKNOWN, Verdict.UNKNOWN);
        }
        Position position = Position.fromFen(line.substring(label.end()));
        return new HelpmateCase(number, position, meaning(label.group(1)), meaning(label.group(2)));
    }

    private static Verdict meaning(String letter) {
        return letter.equals("-") ? Verdict.REFUTED : Verdict.PROVED;
    }

    /** What is wrong with an answer, judged by replaying its line, by the label, and by the quick test's claim. */
    Optional<String> fault(Color winner, Verdict verdict, List<Move> line, boolean evidentlyDead) {
        Verdict label = winner == Color.WHITE ? white : black;
        if (verdict == Verdict.PROVED && !mates(winner, line)) {
            return Optional.of(line + " is not a legal line to that side's mate");
        }
        if (label != Verdict.UNKNOWN && verdict != Verdict.UNKNOWN && verdict != label) {
            return Optional.of(verdict + " against the label");
        }
        if (evidentlyDead && (verdict == Verdict.PROVED || label == Verdict.PROVED)) {
            return Optional.of("the quick test calls the position dead");
        }
        return Optional.empty();
    }

    private boolean mates(Color winner, List<Move> line) {
        Position reached = position;
        for (Move move : line) {
            if (!reached.isLegal(move)) {
                return false;
            }
            reached = reached.apply(move);
        }
        return reached.isCheckmate() && reached.sideToMove() != winner;
    }
}
