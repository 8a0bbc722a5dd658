package dev.sissa.benchmarks;

import dev.sissa.benchmarks.engine.BadAnswerException;
import dev.sissa.chess.ChessException;
import dev.sissa.chess.engine.EngineException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The command line. */
@Command(
        name = "benchmarks",
        description = "Checks and measures Sissa.",
        versionProvider = Main.Version.class,
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {"0:Success", "1:A check found a wrong result", "2:Bad arguments or input", "3:The engine failed"
        },
        subcommands = {
            PerftCommand.class,
            SuiteCommand.class,
            DiffCommand.class,
            CompareCommand.class,
            JmhCommand.class,
            HelpmateCommand.class,
            ProbeCommand.class,
            ProbeRaceCommand.class,
            ReviewCommand.class,
            CommandLine.HelpCommand.class,
        })
public final class Main {
    static final int OK = 0;
    static final int WRONG_RESULT = 1;
    static final int BAD_INPUT = 2;
    static final int ENGINE_FAILED = 3;

    private Main() {}

    /** The version that the build wrote into the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Sissa " + Main.class.getPackage().getImplementationVersion()};
        }
    }

    public static void main(String[] args) {
        // The output may be PGN, which is in UTF-8 whatever the locale. System.out would also hide a full disk.
        PrintWriter out = new Utf8Output(new FileOutputStream(FileDescriptor.out));
        int exitCode = commandLine().setOut(out).execute(args);
        out.flush();
        System.exit(exitCode);
    }

    static CommandLine commandLine() {
        CommandLine commandLine = new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler(Main::report);
        Objects.requireNonNull(commandLine.getSubcommands().get("jmh")).setUnmatchedOptionsArePositionalParams(true);
        return commandLine;
    }

    /** What the user can mend gets one line; anything else is a fault here, and keeps its stack trace. */
    private static int report(Exception error, CommandLine command, ParseResult parsed) throws Exception {
        Exception cause = error instanceof UncheckedIOException unchecked ? unchecked.getCause() : error;
        if (cause instanceof EngineException || cause instanceof BadAnswerException) {
            command.getErr().println(cause.getMessage());
            return ENGINE_FAILED;
        }
        if (cause instanceof NoSuchFileException) {
            command.getErr().println("No such file: " + cause.getMessage());
        } else if (cause instanceof ChessException
                || cause instanceof IllegalArgumentException
                || cause instanceof ArithmeticException
                || cause instanceof IOException) {
            command.getErr().println(cause.getMessage());
        } else {
            throw error;
        }
        return BAD_INPUT;
    }
}
