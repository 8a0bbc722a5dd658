package dev.sissa.chess.engine;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;

/**
 * An engine that answers as its arguments say. Each is {@code command=answer}, in which {@code |} parts the lines, and a
 * line with {@code !} is a misdeed. The longest rule with which a command begins answers it. Answers that {@code ;;} parts are given in turn, again and again. It logs what it is told to the file that its first argument names.
 */
public final class ScriptedEngine {
    private static final BufferedReader COMMANDS =
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));

    private ScriptedEngine() {}

    /** Starts an engine that keeps its log in a folder. */
    public static UciEngine start(Path folder, String... script) {
        return UciEngine.start(command(folder.resolve("log"), script));
    }

    /** The commands in that log, but for the two that only ask whether the engine is there. */
    public static List<String> told(Path folder) throws IOException {
        return Files.readAllLines(folder.resolve("log")).stream()
                .filter(line -> !line.equals("uci") && !line.equals("isready"))
                .toList();
    }

    static List<String> command(Path log, String... script) {
        String program = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        return Stream.concat(
                        Stream.of(
                                program,
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC",
                                "-cp",
                                classes,
                                ScriptedEngine.class.getName(),
                                log.toString()),
                        Stream.of(script))
                .toList();
    }

    public static void main(String[] args) throws Exception {
        Map<String, String> answers = new HashMap<>(Map.of("uci", "uciok", "isready", "readyok", "quit", "!exit"));
        for (String rule : List.of(args).subList(1, args.length)) {
            answers.put(rule.substring(0, rule.indexOf('=')), rule.substring(rule.indexOf('=') + 1));
        }
        for (String line = COMMANDS.readLine(); line != null; line = COMMANDS.readLine()) {
            Files.writeString(Path.of(args[0]), line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            for (String answer : answerTo(line, answers).split("\\|", -1)) {
                perform(answer);
            }
        }
    }

    private static String answerTo(String command, Map<String, String> answers) {
        String answer = answers.get(command);
        if (answer != null && answer.contains(";;")) {
            String[] turns = answer.split(";;", 2);
            answers.put(command, turns[1] + ";;" + turns[0]);
            return turns[0];
        }
        int lastSpace = command.lastIndexOf(' ');
        return answer != null ? answer : lastSpace < 0 ? "" : answerTo(command.substring(0, lastSpace), answers);
    }

    private static void perform(String answer) throws Exception {
        switch (answer) {
            case "!exit" -> {
                System.err.println("last words");
                System.exit(7);
            }
            case "" -> {}
            case "!pause" -> Thread.sleep(60);
            case "!loseCommand" -> COMMANDS.readLine();
            case "!dieIfTold" -> perform(COMMANDS.ready() ? "!exit" : "");
            case "!hang" -> new CountDownLatch(1).await();
            case "!flood" -> flood(System.out, "x".repeat(60_000));
            case "!floodErrors" -> flood(System.err, ("x".repeat(999) + "\n").repeat(60));
            case "!chatter" -> flood(System.out, "info depth 1 nodes 1\n");
            case "!child" -> new ProcessBuilder("sleep", "600").inheritIO().start();
            default -> System.out.print(answer + "\r\n");
        }
    }

    private static void flood(PrintStream stream, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        while (!stream.checkError()) {
            stream.write(bytes, 0, bytes.length);
        }
    }
}
