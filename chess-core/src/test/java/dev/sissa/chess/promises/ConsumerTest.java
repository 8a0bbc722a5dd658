package dev.sissa.chess.promises;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.annotation.JsonValue;
import com.tngtech.archunit.core.domain.JavaClass;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Library;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A program compiles without a warning and runs, with Jackson or without it, on the class path and as a module. */
class ConsumerTest {
    @TempDir
    private Path folder;

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void withNothingButTheLibrary(boolean modular) throws Exception {
        // Javac warns about a class's annotations only when it reads the class, so the program names them all.
        String everyType = Library.publicTypes()
                .map(type -> type.getName().replace('$', '.') + ".class")
                .collect(Collectors.joining(", "));
        String body = "java.util.Objects.hash(" + everyType + ");"
                + "System.out.print(dev.sissa.chess.game.Game.start().play(\"e4\").position().legalMoves().size());";

        assertEquals("20", run(body, modular, "", List.of(Position.class)));
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"com.fasterxml.jackson", "tools.jackson"})
    void withJacksonAsAModule(String jackson) throws Exception {
        String body = """
                var mapper = new %s.databind.ObjectMapper();
                var live = dev.sissa.chess.pgn.PgnGame.parse("1. e4 1-0").toLiveGame();
                System.out.print(mapper.readValue(mapper.writeValueAsString(live), live.getClass()).equals(live));
                System.out.print(mapper.writeValueAsString(live.game().position().checkers()));
                """.formatted(jackson);
        List<Class<?>> libraries = List.of(
                Position.class,
                JsonValue.class,
                Class.forName(jackson + ".core.JsonParser"),
                Class.forName(jackson + ".databind.ObjectMapper"));

        assertEquals("true[]", run(body, true, "requires " + jackson + ".databind;", libraries));
    }

    @Test
    void everyPackageWithAJsonFormIsOpenToBothJacksons() {
        Set<String> open =
                ModuleFinder.of(location(Position.class)).find(Library.BASE).orElseThrow().descriptor().opens().stream()
                        .filter(opens -> opens.targets()
                                .containsAll(Set.of("com.fasterxml.jackson.databind", "tools.jackson.databind")))
                        .map(ModuleDescriptor.Opens::source)
                        .collect(Collectors.toSet());

        assertEquals(
                Library.all().stream()
                        .filter(type ->
                                type.getMembers().stream().anyMatch(member -> member.isAnnotatedWith(JsonValue.class)))
                        .map(JavaClass::getPackageName)
                        .collect(Collectors.toSet()),
                open);
    }

    private String run(String body, boolean modular, String requires, List<Class<?>> libraries)
            throws IOException, InterruptedException {
        Path classes = Files.createDirectory(folder.resolve("classes"));
        String path = Stream.concat(libraries.stream().map(ConsumerTest::location), Stream.of(classes))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        String option = modular ? "--module-path" : "--class-path";
        List<String> javac = new ArrayList<>(List.of("-Xlint:all", "-Werror", option, path, "-d", classes.toString()));
        javac.add(write(
                "Main.java",
                "package app; class Main { public static void main(String[] args) throws Exception {" + body + "}}"));
        if (modular) {
            javac.add(write("module-info.java", "module app { requires dev.sissa.chess; " + requires + "}"));
        }
        StringWriter messages = new StringWriter();
        PrintWriter out = new PrintWriter(messages, true);
        assertEquals(
                0,
                ToolProvider.findFirst("javac").orElseThrow().run(out, out, javac.toArray(String[]::new)),
                messages::toString);

        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, option, path, modular ? "--module=app/app.Main" : "app.Main")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), printed);
        return printed;
    }

    private String write(String name, String source) throws IOException {
        return Files.writeString(folder.resolve(name), source).toString();
    }

    private static Path location(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
}
