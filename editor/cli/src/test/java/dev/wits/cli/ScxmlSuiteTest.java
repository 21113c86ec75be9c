package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Imports the charts of the SCXML test framework, and compares their states with the published ones. */
class ScxmlSuiteTest {
    private static final Path SUITE = Wits.ROOT.resolve("../shared/data/scxml").normalize();

    /** For these two, the suite publishes the W3C algorithm's result as its second expectation. */
    private static final Set<Path> W3C_IS_LEGACY =
            Set.of(SUITE.resolve("more-parallel/test10.scxml"), SUITE.resolve("more-parallel/test10b.scxml"));

    @TempDir
    Path scratch;

    @TestFactory
    Stream<DynamicTest> everyChartGivesThePublishedConfigurations() throws IOException {
        assumeTrue(Files.isDirectory(SUITE), "the charts are not in " + SUITE);
        try (Stream<Path> files = Files.walk(SUITE)) {
            List<Path> charts = files.filter(file -> file.toString().endsWith(".scxml"))
                    .sorted()
                    .toList();
            assertThat(charts).hasSizeGreaterThanOrEqualTo(100);
            return charts.stream()
                    .map(chart ->
                            DynamicTest.dynamicTest(SUITE.relativize(chart).toString(), () -> run(chart)));
        }
    }

    private void run(Path chart) throws IOException {
        Path project = Files.createTempDirectory(scratch, "chart");
        Wits imported = Wits.call("import", chart, "--out", project, "--name", "Chart");
        assertThat(imported.code()).as(imported.out() + imported.err()).isZero();

        JsonNode published = new ObjectMapper()
                .readTree(
                        Path.of(chart.toString().replaceFirst("scxml$", "json")).toFile());
        JsonNode expected = W3C_IS_LEGACY.contains(chart) ? published.get("legacySemantics") : published;
        StringBuilder steps = new StringBuilder(expect(expected.get("initialConfiguration")));
        for (JsonNode step : expected.get("events")) {
            steps.append("<Send Event='" + step.at("/event/name").asText() + "'/>")
                    .append(expect(step.get("nextConfiguration")));
        }
        Files.writeString(
                project.resolve("published.wits.xml"),
                "<Wits><Test Name='published' Behavior='Chart'>" + steps + "</Test></Wits>");

        Wits tested = Wits.call("test", project);
        assertThat(tested.lastLine())
                .as(chart + "\n" + tested.out() + tested.err())
                .isEqualTo("1 passed, 0 failed");
    }

    private static String expect(JsonNode configuration) {
        List<String> states = new ArrayList<>();
        configuration.forEach(state -> states.add(state.asText()));
        return "<Tick/><Expect States='" + String.join(", ", states) + "'/>\n";
    }
}
