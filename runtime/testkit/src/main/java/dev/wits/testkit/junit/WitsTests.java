package dev.wits.testkit.junit;

import dev.wits.program.catalogue.Definitions;
import dev.wits.runtime.LoadException;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.project.Project;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import dev.wits.testkit.Coverage;
import dev.wits.testkit.TestResult;
import dev.wits.testkit.TestRunner;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicTest;

/**
 * Makes a JUnit test of each {@code <Test>} in a project. Return them from a {@code @TestFactory} method.
 *
 * <p>The methods throw {@link LoadException} if the files have errors, and {@link IllegalArgumentException} if they have no
 * tests, so that a wrong path cannot pass.
 */
public final class WitsTests {
    private WitsTests() {}

    /** Gives the tests of a folder or a file that declares the game's types itself. */
    public static Stream<DynamicTest> in(Path project) {
        return in(project, "<Wits/>");
    }

    /**
     * Gives the tests of a folder or a file.
     *
     * @param palette the game's types, from {@link dev.wits.Library.Builder#palette()}
     */
    public static Stream<DynamicTest> in(Path project, String palette) {
        Project checked =
                Project.checkForGame(ProjectFiles.read(project), Document.of("(the game's palette)", palette));
        Function<CheckedNode, TestResult> runner = TestRunner.runner(checked, new Coverage(checked));
        List<CheckedNode> tests = checked.definitions(Definitions.TEST);
        if (tests.isEmpty()) {
            throw new IllegalArgumentException(project + " has no <Test> definitions");
        }
        return tests.stream()
                .map(test -> DynamicTest.dynamicTest(test.text("Name"), () -> {
                    TestResult verdict = runner.apply(test);
                    if (!verdict.passed()) {
                        Assertions.fail(verdict.toString());
                    }
                }));
    }
}
