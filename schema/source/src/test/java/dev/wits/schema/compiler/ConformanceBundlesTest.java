package dev.wits.schema.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the bundles in {@code conformance/} in step with their sources. The engine's tests run them. */
class ConformanceBundlesTest {
    static List<Path> sources() {
        return ProjectFiles.find(Path.of(System.getProperty("wits.root"), "conformance"));
    }

    @ParameterizedTest
    @MethodSource("sources")
    void theBundleIsCurrent(Path source) throws IOException {
        Project project = Project.check(ProjectFiles.read(source), Document.of("(no palette)", "<Wits/>"));
        assertThat(project.problems()).filteredOn(problem -> problem.isError()).isEmpty();
        byte[] compiled = new BundleCompiler(file -> "case.wits.xml", scenario -> scenario.value("Level"))
                .compile(project, Map.of(), false);
        Path bundle = source.resolveSibling("bundle.json");
        if (System.getProperty("wits.update") != null) {
            Files.write(bundle, compiled);
        }

        assertThat(Files.readString(bundle))
                .as("%s; if the change is meant, run this test with -Dwits.update", bundle)
                .isEqualTo(new String(compiled, UTF_8));
    }
}
