package dev.wits.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SensorCasesTest {
    @ParameterizedTest
    @ValueSource(strings = {"sensors", "repeating-state", "paused-search"})
    void theFileHasNoProblemAndItsTestPasses(String name) throws IOException {
        try (InputStream in = requireNonNull(getClass().getResourceAsStream("sensors/" + name + ".wits.xml"))) {
            Document file = Document.of(name, new String(in.readAllBytes(), UTF_8));
            Project project = Project.check(List.of(file), Document.of("palette", "<Wits/>"));

            assertThat(project.problems()).isEmpty();
            assertThat(TestRunner.run(project, any -> true))
                    .singleElement()
                    .asString()
                    .startsWith("PASS");
        }
    }
}
