package dev.wits.importers.scxml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wits.importers.ImportFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Imports the charts of the SCXML test framework, and compares their states with the published ones. */
class ScxmlSuiteTest extends ImportFixture {
    private static final Path SUITE = SHARED_DATA.resolve("scxml");

    /** For these two, the suite publishes the W3C algorithm's result as its second expectation. */
    private static final Set<Path> W3C_IS_LEGACY =
            Set.of(SUITE.resolve("more-parallel/test10.scxml"), SUITE.resolve("more-parallel/test10b.scxml"));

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
        importFile(chart, "Main");

        JsonNode published = new ObjectMapper()
                .readTree(
                        Path.of(chart.toString().replaceFirst("scxml$", "json")).toFile());
        JsonNode expected = W3C_IS_LEGACY.contains(chart) ? published.get("legacySemantics") : published;
        StringBuilder steps = new StringBuilder(statesAfterTick(expected.get("initialConfiguration")));
        for (JsonNode step : expected.get("events")) {
            steps.append("<Send Event='" + step.at("/event/name").asText() + "'/>")
                    .append(statesAfterTick(step.get("nextConfiguration")));
        }
        expect(steps.toString());
    }

    private static String statesAfterTick(JsonNode configuration) {
        List<String> states = new ArrayList<>();
        configuration.forEach(state -> states.add(state.asText()));
        return "<Tick/><Expect States='" + String.join(", ", states) + "'/>\n";
    }
}
