package dev.wits.editor.test;

import dev.wits.diagram.paint.Tint;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Tints;
import dev.wits.editor.session.Workbench;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.Coverage;
import java.util.HashMap;
import java.util.Map;

/** Colours the graphs by what the latest run of the tests reached. Editing a file takes its colours off. */
record CoverageTints(Workbench bench, TestRuns runs) {

    /** Starts to follow the runs, and returns the command that turns the colours on and off. */
    Command install() {
        runs.watch(this::refresh);
        return new Command("Coverage", "", this::toggle)
                .labelledBy(() -> isOn() ? "Hide coverage" : "Run tests with coverage");
    }

    private boolean isOn() {
        return bench.tints().isAbout(Tints.Topic.COVERAGE);
    }

    private void toggle() {
        if (isOn()) {
            bench.tints().hide();
            bench.say("");
        } else {
            bench.tints().show(Tints.Topic.COVERAGE, Map.of());
            runs.run(test -> true);
        }
    }

    private void refresh() {
        if (!isOn() || runs.isRunning()) {
            return;
        }
        if (!runs.refusal().isEmpty()) {
            bench.tints().hide();
            bench.say(runs.refusal());
            return;
        }
        Map<Element, Tint> tints = new HashMap<>();
        runs.coverage().forEach((element, count) -> tints.put(element, Tint.ofRuns(count)));
        bench.tints().show(Tints.Topic.COVERAGE, tints);
        bench.say("Coverage: " + Coverage.share(runs.coverage().values()) + ".");
    }
}
