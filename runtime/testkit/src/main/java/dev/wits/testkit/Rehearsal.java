package dev.wits.testkit;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.project.Project;
import java.util.List;
import java.util.function.Function;

/** Carries out any of a test's steps, as often as is wanted, while the project is compiled only once. */
public final class Rehearsal {
    private final Function<CheckedNode, TestRun> runs;
    private final CheckedNode test;
    private final List<CheckedNode> steps;

    /** The project has a test of this name, and no errors. */
    public Rehearsal(Project project, String name) {
        runs = TestRunner.runs(project, new Coverage(project));
        test = project.definitions(Definitions.TEST).stream()
                .filter(each -> each.text("Name").equals(name))
                .findFirst()
                .orElseThrow();
        steps = test.parts().stream()
                .filter(step -> !step.is(Parts.COMMENT) && !step.is(Parts.ARGUMENT))
                .toList();
    }

    /** Begins a run with a new agent. */
    public Run begin() {
        return new Run(runs.apply(test));
    }

    /** One run. */
    public final class Run {
        private final TestRun run;
        private boolean failed;

        private Run(TestRun run) {
            this.run = run;
            failed = run.spawn().isPresent();
        }

        /** Carries out a step, counted from 0 without comments and arguments. */
        public void take(int step) {
            failed = failed || run.take(steps.get(step)).isPresent();
        }

        /** Ticks once, and returns the decisions that came of it. */
        public List<String> tick(double seconds) {
            run.tick(failed ? 0 : 1, seconds);
            List<String> made = List.copyOf(run.decisions.unread());
            run.decisions.unread().clear();
            return made;
        }

        /** Returns whether a real test would have stopped by now. */
        public boolean hasFailed() {
            return failed || run.isObstructed();
        }

        public int faults() {
            return run.faults.size();
        }
    }
}
