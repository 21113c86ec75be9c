package dev.wits.workspace.testcapture;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.protocol.message.TickRecord;
import dev.wits.protocol.message.TickRecord.Change.Kind;
import dev.wits.workspace.edit.ElementTemplate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The steps of a test that runs some tapes again, and the tick that each step is for. */
final class TestWriter {
    private final List<TickRecord> tapes;
    private final TickRecord.Keyframe keyframe;
    private final TapeValues spelling;
    private final SetupSteps setupSteps;
    private final MockSteps mockSteps;
    private final TestClock clock;
    private final List<ElementTemplate> steps = new ArrayList<>();
    private final List<Long> ticks = new ArrayList<>();
    private final Map<String, String> unchecked = new LinkedHashMap<>();
    private int quietTicks;
    private String quietDuration = "";
    private long tick;

    /** The first tape has a keyframe. */
    TestWriter(List<TickRecord> tapes, TapeValues spelling) {
        this.tapes = tapes;
        this.keyframe = requireNonNull(tapes.get(0).keyframe());
        this.spelling = spelling;
        this.setupSteps = new SetupSteps(spelling);
        this.mockSteps = new MockSteps(spelling, setupSteps);
        this.clock = new TestClock(tapes);
        for (int i = 0; i < tapes.size(); i++) {
            write(tapes.get(i), i == 0, i == tapes.size() - 1);
        }
    }

    ElementTemplate test(String name, String origin) {
        Map<String, String> own = new LinkedHashMap<>();
        own.put("Name", name);
        own.put("Behavior", keyframe.behavior());
        Optional.ofNullable(keyframe.setsOf()).ifPresent(archetype -> own.put("SetsOf", archetype));
        Optional.ofNullable(keyframe.variant())
                .filter(variant -> !variant.isEmpty())
                .ifPresent(variant -> own.put("Variant", variant));
        own.put("TickTime", clock.tickTime());
        String range = "ticks " + tapes.get(0).tick() + " to "
                + tapes.get(tapes.size() - 1).tick();
        ElementTemplate test =
                TapeValues.element(Definitions.TEST, own, TapeValues.each(keyframe.arguments(), TapeValues::literal));
        return test.holding(ElementTemplate.of(Parts.COMMENT).holding("Kept from " + origin + ", " + range + "."))
                .holding(steps.toArray(ElementTemplate[]::new));
    }

    /** Returns the tick that a step, counted from 0, is for. Several ticks in one step count as the first. */
    long tickOf(int step) {
        return ticks.get(Math.max(0, Math.min(step, ticks.size() - 1)));
    }

    private void write(TickRecord tape, boolean isFirst, boolean isLast) {
        List<ElementTemplate> before = new ArrayList<>(setupSteps.steps(tape.changes(), Kind.REMOVED, Kind.ENTITY));
        if (isFirst) {
            before.add(ElementTemplate.of(TestSteps.RESUME)
                    .with("Time", clock.start())
                    .holding(keyframe.state()));
            keyframe.variables().forEach((name, value) -> before.add(setupSteps.set(name, value)));
        } else {
            before.addAll(setupSteps.steps(tape.changes(), Kind.VARIABLE));
        }
        before.addAll(setupSteps.steps(tape.changes(), Kind.MEMORY, Kind.EVENT));
        before.addAll(mockSteps.steps(tape.answers()));
        String duration = clock.advance(tape);
        if (!before.isEmpty() || !duration.equals(quietDuration)) {
            flushTicks();
        }
        tick = quietTicks == 0 ? tape.tick() : tick;
        before.forEach(this::add);
        quietDuration = duration;
        quietTicks++;

        tape.changes().stream()
                .filter(change -> change.kind() == Kind.VARIABLE)
                .forEach(change -> unchecked.remove(change.name()));
        unchecked.putAll(tape.wrote());
        List<String> did = isFirst ? keyframe.did() : tape.did();
        // A number or a place may drift on every tick, so it is checked only along with something else.
        boolean wroteNews = tape.wrote().values().stream().anyMatch(value -> !TapeValues.isAmount(value));
        if (isLast || !did.isEmpty() || wroteNews) {
            flushTicks();
            tick = tape.tick();
            expect(did, tape.started());
        }
    }

    private void flushTicks() {
        if (quietTicks > 0) {
            add(ElementTemplate.of(TestSteps.TICK)
                    .with("Count", quietTicks == 1 ? "" : String.valueOf(quietTicks))
                    .with("Duration", quietDuration));
            quietTicks = 0;
        }
    }

    private void expect(List<String> did, Map<String, Map<String, String>> started) {
        Map<String, String> own = new LinkedHashMap<>(Map.of("Did", String.join(", ", did)));
        String that = unchecked.entrySet().stream()
                .filter(variable -> !variable.getValue().startsWith("["))
                .map(variable -> spelling.equality(variable.getKey(), variable.getValue()))
                .collect(Collectors.joining(" && "));
        unchecked.clear();
        if (!that.isEmpty()) {
            own.put("That", that);
        }
        add(TapeValues.element(TestSteps.EXPECT, own, Map.of()));
        started.forEach((type, arguments) -> {
            if (!arguments.isEmpty() && did.stream().anyMatch(("start:" + type)::equalsIgnoreCase)) {
                add(TapeValues.element(
                        TestSteps.EXPECT, Map.of("Started", type), TapeValues.each(arguments, spelling::argument)));
            }
        });
    }

    private void add(ElementTemplate step) {
        steps.add(step);
        ticks.add(tick);
    }
}
