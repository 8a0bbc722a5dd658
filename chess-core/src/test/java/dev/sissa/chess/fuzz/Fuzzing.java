package dev.sissa.chess.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs Jazzer on each {@link Target}, in a JVM of its own because libFuzzer ends the process. Only the Maven profile
 * {@code fuzz} runs this class and supplies Jazzer. Corpus, log and failing inputs stay under {@code target/fuzz}.
 */
public final class Fuzzing {
    private static final String TARGET_PROPERTY = "fuzz.target";
    private static final int SECONDS_THAT_MAKE_A_HANG = 10;

    static Stream<Target> chosenTargets() {
        String pattern = "(?i)" + System.getProperty("fuzz.targets");
        return Stream.of(Target.values()).filter(target -> target.name().matches(pattern));
    }

    @ParameterizedTest
    @MethodSource("chosenTargets")
    void findsNoFault(Target target) throws IOException, InterruptedException {
        Path folder = Path.of("target", "fuzz", target.name()).toAbsolutePath();
        Path corpus = Files.createDirectories(folder.resolve("corpus"));
        List<byte[]> seeds = target.seeds();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), seeds.get(i));
        }
        Path log = folder.resolve("jazzer.log");
        Process jazzer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-D" + TARGET_PROPERTY + "=" + target.name(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + Fuzzing.class.getName(),
                        "--instrumentation_includes=dev.sissa.chess.**",
                        "-max_total_time=" + Integer.parseInt(System.getProperty("fuzz.seconds")),
                        "-timeout=" + SECONDS_THAT_MAKE_A_HANG,
                        corpus.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        assertEquals(0, jazzer.waitFor(), target + " failed: see " + log);
    }

    /** Jazzer calls this with each input that it makes. */
    public static void fuzzerTestOneInput(byte[] input) {
        Target.valueOf(System.getProperty(TARGET_PROPERTY)).check(input);
    }
}
