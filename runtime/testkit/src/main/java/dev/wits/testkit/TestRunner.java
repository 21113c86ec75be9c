package dev.wits.testkit;

import dev.wits.runtime.LoadException;
import dev.wits.runtime.link.Linker;
import dev.wits.schema.catalogue.Definitions;
import dev.wits.schema.project.Project;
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
        if (project.hasErrors()) {
            throw new LoadException(project.problems());
        }
        Linker linker = new Linker(project, new MockBindings());
        return project.definitions(Definitions.TEST).stream()
                .map(test -> new Verdict(test.text("Name"), new TestRun(linker, test).run()));
    }
}
