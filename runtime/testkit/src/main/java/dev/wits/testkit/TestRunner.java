package dev.wits.testkit;

import dev.wits.runtime.LoadException;
import dev.wits.runtime.link.Linker;
import dev.wits.schema.catalogue.Definitions;
import dev.wits.schema.project.Node;
import dev.wits.schema.project.Project;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Runs a project's tests. Each has a simulation of its own. */
public final class TestRunner {
    private TestRunner() {}

    /**
     * Runs every test, in written order, as the stream is read.
     *
     * @throws LoadException if the project has errors
     */
    public static Stream<Verdict> run(Project project) {
        return run(project, test -> true);
    }

    /**
     * Runs one test. Interrupting the thread fails it after the tick that is under way.
     *
     * @throws LoadException if the project has errors
     * @throws IllegalArgumentException if it has no test of that name
     */
    public static Verdict run(Project project, String name) {
        return run(project, test -> test.text("Name").equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no test called " + name));
    }

    private static Stream<Verdict> run(Project project, Predicate<Node> wanted) {
        if (project.hasErrors()) {
            throw new LoadException(project.problems());
        }
        Linker linker = new Linker(project, new MockBindings());
        return project.definitions(Definitions.TEST).stream()
                .filter(wanted)
                .map(test -> new Verdict(test.text("Name"), new TestRun(linker, test).run()));
    }
}
