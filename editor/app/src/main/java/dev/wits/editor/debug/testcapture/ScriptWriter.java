package dev.wits.editor.debug.testcapture;

import dev.wits.editor.debug.testcapture.ScriptStep.Decision;
import dev.wits.editor.debug.testcapture.ScriptStep.Input;
import dev.wits.editor.debug.testcapture.ScriptStep.Tick;
import dev.wits.editor.debug.testcapture.Tuning.Trial;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.workspace.edit.ElementTemplate;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes a script as a test's steps, with ticks in a row as one step, and likewise what is said of one entity. */
final class ScriptWriter {
    private final double tickTime;
    private final List<Trial> trials;
    private final List<ElementTemplate> steps = new ArrayList<>();

    /** Where each entity has its step since the last tick. */
    private final Map<String, Integer> entities = new HashMap<>();

    private int decisions;

    /** The trials tell how long each decision takes. */
    ScriptWriter(double tickTime, List<Trial> trials) {
        this.tickTime = tickTime;
        this.trials = trials;
    }

    /** Returns whether each {@code During} still stands just before a tick. */
    static boolean canWrite(List<ScriptStep> script) {
        return IntStream.range(1, script.size())
                .noneMatch(i -> script.get(i - 1) instanceof Input before
                        && before.waits()
                        && script.get(i) instanceof Input next
                        && !next.waits());
    }

    /** Returns the steps, which end with some ticks in which nothing may be decided. */
    List<ElementTemplate> write(List<ScriptStep> script, int quietTicks) {
        for (ScriptStep step : script) {
            if (step instanceof Input input) {
                write(input);
            } else if (step instanceof Tick tick) {
                write(tick);
            } else if (step instanceof Decision decision) {
                expect(String.join(", ", decision.words()), timeForDecision(decisions++));
            }
        }
        double quiet = Math.floor(quietTicks * tickTime * 10) / 10;
        if (quiet > 0 || !(script.get(script.size() - 1) instanceof Decision)) {
            expect("", quiet);
        }
        return steps;
    }

    private void write(Input input) {
        Integer place = entities.get(input.entity());
        ElementTemplate step = input.step();
        // An expression may name an entity that is placed in between.
        if (place != null && step.attributes().values().stream().noneMatch(value -> value.contains("{"))) {
            ElementTemplate earlier = steps.get(place);
            Map<String, String> attributes = new LinkedHashMap<>(earlier.attributes());
            attributes.putAll(step.attributes());
            if (step.children().isEmpty()) {
                steps.set(place, new ElementTemplate(step.tag(), attributes, "", earlier.children()));
                return;
            }
        }
        if (!input.entity().isEmpty()) {
            entities.put(input.entity(), steps.size());
        } else if (step.is(TestSteps.REMOVE)) {
            entities.clear();
        }
        steps.addAll(input.steps());
    }

    private void write(Tick tick) {
        entities.clear();
        ElementTemplate one = ElementTemplate.of(TestSteps.TICK)
                .with("Duration", tick.seconds() == tickTime ? "" : text(tick.seconds()));
        ElementTemplate last = steps.get(steps.size() - 1);
        if (last.with("Count", "").equals(one)) {
            int count = Integer.parseInt(last.attributes().getOrDefault("Count", "1"));
            steps.set(steps.size() - 1, last.with("Count", String.valueOf(count + 1)));
        } else {
            steps.add(one);
        }
    }

    /** Returns a round time, with room to spare beyond the longest that any trial waited. */
    private double timeForDecision(int number) {
        int longest = trials.stream()
                .filter(trial -> number < trial.waits().size())
                .mapToInt(trial -> trial.waits().get(number))
                .max()
                .orElse(0);
        return Math.max(1, Math.ceil(1.25 * longest * tickTime / Tuning.GRACE)) * Tuning.GRACE;
    }

    /** An empty {@code Is} is written too, so that a failure can offer to fill it in. */
    private void expect(String words, double seconds) {
        entities.clear();
        steps.add(new ElementTemplate(TestSteps.EXPECT_DECISION.name(), Map.of("Is", words), "", List.of())
                .with("Within", text(seconds)));
    }

    private static String text(double seconds) {
        return BigDecimal.valueOf(seconds).stripTrailingZeros().toPlainString() + "s";
    }
}
