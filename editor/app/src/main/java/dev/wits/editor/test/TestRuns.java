package dev.wits.editor.test;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.session.EditorSession;
import dev.wits.program.catalogue.Definitions;
import dev.wits.protocol.Threads;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.Coverage;
import dev.wits.testkit.TestRunner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Runs tests on the project as it is in the editor, off the JavaFX thread, and keeps how each last went. */
final class TestRuns {
    private final EditorSession session;
    private final Map<String, Outcome> outcomes = new HashMap<>();
    private final List<Runnable> watchers = new ArrayList<>();
    private @Nullable Thread worker;
    private boolean refused;
    private Map<Element, Long> coverage = Map.of();

    TestRuns(EditorSession session) {
        this.session = session;
    }

    /** Calls a watcher whenever a run starts, brings a result, or ends. */
    void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    List<Element> tests() {
        return session.outline().definitions(Definitions.TEST).toList();
    }

    Optional<Outcome> outcomeOf(Element test) {
        return Optional.ofNullable(outcomes.get(test.value("Name")));
    }

    boolean isStale(Outcome outcome) {
        return outcome.isStale(session.documents());
    }

    /** Returns what a failed test stopped at, as it now is. */
    Optional<Element> culpritOf(Element test) {
        return outcomeOf(test)
                .filter(outcome -> !outcome.passed())
                .flatMap(outcome -> outcome.movedStepIn(test).or(() -> session.follow(outcome.culprit())));
    }

    /** Returns how often the latest run started each thing that can run. */
    Map<Element, Long> coverage() {
        return coverage;
    }

    boolean isRunning() {
        return worker != null;
    }

    /** Returns why the last run was refused, for as long as that is still so, or else "". */
    String refusal() {
        long errors = session.diagnosis().project().problems().stream()
                .filter(Finding::isError)
                .count();
        refused &= errors > 0;
        return refused
                ? "The project has " + DisplayText.count(errors, "error") + ", so no test can run. See Problems."
                : "";
    }

    /** Runs the tests that are wanted, in place of any run that is under way. */
    void run(Predicate<Element> wanted) {
        session.whenChecked(diagnosis -> {
            stop();
            Project project = diagnosis.project();
            refused = project.hasErrors();
            if (!refused) {
                Set<String> chosen = tests().stream()
                        .filter(wanted)
                        .map(test -> test.value("Name"))
                        .collect(Collectors.toSet());
                outcomes.keySet().removeAll(chosen);
                worker = Threads.daemon("wits-tests", () -> work(chosen, project));
                worker.start();
            }
            changed();
        });
    }

    void stop() {
        if (worker != null) {
            worker.interrupt();
            worker = null;
            changed();
        }
    }

    private void work(Set<String> names, Project project) {
        Thread self = Thread.currentThread();
        try {
            Coverage counts = new Coverage(project);
            TestRunner.run(project, name -> names.contains(name) && !self.isInterrupted(), counts)
                    .map(verdict -> Outcome.of(verdict, project))
                    .forEach(outcome ->
                            report(self, () -> outcomes.put(outcome.verdict().test(), outcome)));
            report(self, () -> coverage = counts.runs());
        } catch (RuntimeException e) {
            report(self, () -> session.say("The tests could not go on: " + e.getMessage()));
        } finally {
            report(self, () -> worker = null);
        }
    }

    /** What a stopped run still has to say is dropped. */
    private void report(Thread from, Runnable news) {
        Platform.runLater(() -> {
            if (from.equals(worker)) {
                news.run();
                changed();
            }
        });
    }

    private void changed() {
        watchers.forEach(Runnable::run);
    }
}
