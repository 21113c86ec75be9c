package dev.wits.testkit;

import dev.wits.program.catalogue.Definitions;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.link.Linker;
import dev.wits.runtime.source.SourceProgram;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.compiler.ProgramCompiler;
import dev.wits.schema.project.Project;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Runs a project's tests. Each has a simulation of its own. */
public final class TestRunner {
    private TestRunner() {}

    /**
     * Runs the tests whose names are wanted, in written order, as the stream is read. Interrupting the thread fails a
     * test at its next tick.
     *
     * @throws LoadException if the project has errors
     */
    public static Stream<TestResult> run(Project project, Predicate<String> wanted) {
        return run(project, wanted, new Coverage(project));
    }

    /** Does the same, and counts what runs. */
    public static Stream<TestResult> run(Project project, Predicate<String> wanted, Coverage coverage) {
        Function<CheckedNode, TestResult> runner = runner(project, coverage);
        return project.definitions(Definitions.TEST).stream()
                .filter(test -> wanted.test(test.text("Name")))
                .map(runner);
    }

    /**
     * Returns what runs any one of a project's tests.
     *
     * @throws LoadException if the project has errors
     */
    public static Function<CheckedNode, TestResult> runner(Project project, Coverage coverage) {
        return runs(project, coverage).andThen(TestRun::verdict);
    }

    static Function<CheckedNode, TestRun> runs(Project project, Coverage coverage) {
        if (project.hasErrors()) {
            throw new LoadException(project.problems());
        }
        SourceProgram program = SourceProgram.of(ProgramCompiler.forTests(project));
        Linker linker = new Linker(program, new MockBindings());
        return test -> new TestRun(program, linker, test, coverage);
    }
}
