package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It needs signals and ulimit")
class RenameInterruptedTest {
    private static final int FILES = 200;

    @TempDir
    Path folder;

    @BeforeEach
    void write() throws IOException {
        Files.writeString(folder.resolve("a.wits.xml"), "<Wits><Blackboard Name='Soldier'/></Wits>");
        for (int i = 1; i < FILES; i++) {
            Files.writeString(
                    folder.resolve("b" + i + ".wits.xml"),
                    "<Wits><Blackboard Name='B" + i + "' Extends='Soldier'/></Wits>");
        }
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private List<String> texts() throws IOException {
        List<String> texts = new ArrayList<>();
        for (Path file : files()) {
            texts.add(Files.readString(file));
        }
        return texts;
    }

    private Process start(String... before) throws IOException {
        List<String> command = new ArrayList<>(List.of(before));
        command.addAll(Wits.command(List.of("-XX:-UsePerfData"), "rename", folder, "Soldier", "Trooper"));
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    @ParameterizedTest
    @ValueSource(strings = {"INT", "TERM"})
    void aSignalWhileItWritesLetsItFinish(String signal) throws Exception {
        Process process = start();
        try {
            while (process.isAlive() && files().size() == FILES) {
                Thread.onSpinWait();
            }
            new ProcessBuilder("sh", "-c", "kill -" + signal + " " + process.pid())
                    .start()
                    .waitFor();
            assertThat(process.waitFor(1, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }

        assertThat(texts()).hasSize(FILES).allMatch(text -> text.contains("Trooper"));
    }

    @Test
    void aWriteThatFailsHalfWayChangesNoFile() throws Exception {
        Files.writeString(
                folder.resolve("b150.wits.xml"),
                "<Wits><Blackboard Name='Big' Extends='Soldier'/>" + " ".repeat(100_000) + "</Wits>");

        Process process = start("sh", "-c", "ulimit -f 16; exec \"$@\"", "sh");

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("could not be written", "Nothing was renamed");
        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(texts()).hasSize(FILES).allMatch(text -> text.contains("Soldier"));
    }
}
