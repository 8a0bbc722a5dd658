package dev.sissa.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Hands its arguments to JMH. */
@Command(
        name = "jmh",
        description = "Runs the JMH benchmarks, with allocation per operation unless -prof names another profiler.")
final class JmhCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "ARG",
            description = "JMH's own arguments: -l lists the benchmarks, and -- -h the options.")
    private List<String> arguments = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        List<String> all = new ArrayList<>(arguments);
        try {
            CommandLineOptions options = new CommandLineOptions(all.toArray(String[]::new));
            if (options.getProfilers().isEmpty()) {
                all.addAll(0, List.of("-prof", "gc"));
            }
        } catch (CommandLineOptionException e) {
            throw new IllegalArgumentException("JMH refuses its arguments: " + e.getMessage(), e);
        }
        org.openjdk.jmh.Main.main(all.toArray(String[]::new));
        return Main.OK;
    }
}
