package dev.wits.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wits.schema.project.Project;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the designers' tests that fix what some elements mean. They are read in place. */
class LanguageCasesTest {
    @ParameterizedTest
    @ValueSource(strings = {"for-each", "job-with-arguments", "repeating-state", "resumable", "sensors"})
    void itsTestsPass(String name) {
        Path file = Path.of(System.getProperty("wits.root"), "../shared/cases/language", name + ".wits.xml");
        assumeTrue(Files.exists(file), "The cases are not in ../shared/cases");

        Project project = Project.check(ProjectFiles.read(file), Document.of("(no palette)", "<Wits/>"));

        assertThat(TestRunner.run(project, test -> true)).isNotEmpty().allMatch(TestResult::passed);
    }
}
