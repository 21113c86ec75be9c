package dev.wits.testkit;

import dev.wits.schema.check.CheckedNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The steps that follow a {@code During}, which wait for a call in the coming tick. */
final class DuringSteps {
    private final Map<String, Integer> calls = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<Cue> cues = new ArrayList<>();

    private record Cue(String type, int call, List<Runnable> steps) {}

    void open(CheckedNode during) {
        cues.add(new Cue(during.text("Type"), (int) during.number("Call"), new ArrayList<>()));
    }

    /** Carries out a step now or, after a {@code During}, when its call comes. */
    void take(Runnable step) {
        if (cues.isEmpty()) {
            step.run();
        } else {
            cues.get(cues.size() - 1).steps().add(step);
        }
    }

    void called(String type) {
        if (!cues.isEmpty()) {
            int call = calls.merge(type, 1, Integer::sum);
            cues.stream()
                    .filter(cue -> cue.call() == call && cue.type().equalsIgnoreCase(type))
                    .forEach(cue -> cue.steps().forEach(Runnable::run));
        }
    }

    void endTick() {
        cues.clear();
        calls.clear();
    }
}
