package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** Imports a file, by default as the behaviour "chart", and runs tests on the result. */
abstract class ImportFixture {
    @TempDir
    Path scratch;

    Path project() {
        return scratch.resolve("project");
    }

    Wits importFile(String text, String name) throws IOException {
        Path file = Files.writeString(scratch.resolve("chart.txt"), text);
        return Wits.call("import", file, "--out", project(), "--name", name);
    }

    Wits importChart(String attributes, String content) throws IOException {
        return importFile(
                "<scxml xmlns='http://www.w3.org/2005/07/scxml' " + attributes + ">\n" + content + "</scxml>", "");
    }

    void passes(Wits imported, String steps) throws IOException {
        assertThat(imported.code()).as(imported.out()).isZero();
        Files.writeString(
                project().resolve("test.wits.xml"),
                "<Wits><Test Name='t' Behavior='chart'><Tick/>" + steps + "</Test></Wits>");
        assertThat(Wits.call("test", project()).out()).contains("1 passed, 0 failed");
    }
}
