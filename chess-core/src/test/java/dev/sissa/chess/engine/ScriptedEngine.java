package dev.sissa.chess.engine;

import java.io.BufferedReader;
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
 * line with {@code !} is a misdeed. It logs what it is told to the file that its first argument names.
 */
final class ScriptedEngine {
    private ScriptedEngine() {}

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
        BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = commands.readLine(); line != null; line = commands.readLine()) {
            Files.writeString(Path.of(args[0]), line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            for (String answer :
                    answers.getOrDefault(line.split(" ", -1)[0], "").split("\\|", -1)) {
                perform(answer);
            }
        }
    }

    private static void perform(String answer) throws Exception {
        switch (answer) {
            case "!exit" -> {
                System.err.println("last words");
                System.exit(7);
            }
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
