package dev.wits.editor.debug.testcapture;

import dev.wits.editor.debug.testcapture.ScriptStep.Input;
import dev.wits.editor.debug.testcapture.ScriptStep.Tick;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.workspace.edit.ElementTemplate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The inputs and ticks of a test that replays every tick, cut into pieces that each stand alone. */
final class StepPool {
    private static final Set<String> PLACE = Set.of("X", "Y", "Z");
    private static final List<String> SUBJECTS = List.of("Type", "About", "Variable", "Event", "Memory", "Entity");

    private final ElementTemplate exact;
    private final List<ElementTemplate> steps = new ArrayList<>();
    private final List<ScriptStep> script = new ArrayList<>();
    private final Map<String, Map<String, String>> places = new HashMap<>();

    /** A {@code During} and what follows it, until its tick comes. */
    private final List<ElementTemplate> waiting = new ArrayList<>();

    StepPool(ElementTemplate exact) {
        this.exact = exact;
        // With this, most actions need no mock until they end, and one that is added later needs none.
        add(ElementTemplate.of(TestSteps.MOCK).with("Type", "*").with("Returns", "Running"));
        exact.children().stream()
                .filter(step -> !isHeading(step) && !step.is(TestSteps.EXPECT))
                .forEach(this::read);
    }

    List<ScriptStep> script() {
        return List.copyOf(script);
    }

    /** Returns a test that has every input, by whose numbers a rehearsal knows them. */
    ElementTemplate test() {
        return testOf(steps);
    }

    /** Returns the test with other steps. */
    ElementTemplate testOf(List<ElementTemplate> others) {
        return exact.withChildren(
                Stream.concat(exact.children().stream().filter(StepPool::isHeading), others.stream()));
    }

    double tickTime() {
        return secondsIn(exact.attributes().getOrDefault("TickTime", ""));
    }

    private static boolean isHeading(ElementTemplate child) {
        return child.is(Parts.COMMENT) || child.is(Parts.ARGUMENT);
    }

    private void read(ElementTemplate step) {
        if ((step.is(TestSteps.TICK) || step.is(TestSteps.DURING)) && !waiting.isEmpty()) {
            add(waiting.toArray(ElementTemplate[]::new));
            waiting.clear();
        }
        if (step.is(TestSteps.TICK)) {
            readTicks(step);
        } else if (step.is(TestSteps.ENTITY)) {
            readEntity(step);
        } else if (step.is(TestSteps.DURING) || !waiting.isEmpty()) {
            waiting.add(step);
        } else {
            if (step.is(TestSteps.REMOVE)) {
                places.remove(step.attributes().get("Entity"));
            }
            add(step);
        }
    }

    private void readTicks(ElementTemplate step) {
        steps.add(step);
        String duration = step.attributes().get("Duration");
        int count = Integer.parseInt(step.attributes().getOrDefault("Count", "1"));
        for (int i = 0; i < count; i++) {
            script.add(new Tick(script.size(), duration == null ? tickTime() : secondsIn(duration)));
        }
    }

    /** A step gives only the coordinates that changed, but a piece must give a whole place. */
    private void readEntity(ElementTemplate step) {
        String name = step.attributes().getOrDefault("Name", "");
        ElementTemplate bare = ElementTemplate.of(TestSteps.ENTITY).with("Name", name);
        if (!places.containsKey(name) && !name.equals("self") && waiting.isEmpty()) {
            add(bare);
        }
        Map<String, String> place = places.computeIfAbsent(name, unused -> new TreeMap<>());
        step.attributes().entrySet().stream()
                .filter(attribute -> PLACE.contains(attribute.getKey()))
                .forEach(coordinate -> place.put(coordinate.getKey(), coordinate.getValue()));
        if (!waiting.isEmpty()) {
            waiting.add(step);
            return;
        }
        if (step.attributes().keySet().stream().anyMatch(PLACE::contains)) {
            add(name + " place", bare.with(place));
        }
        step.attributes().forEach((attribute, value) -> {
            if (!attribute.equals("Name") && !PLACE.contains(attribute)) {
                // An empty text is a value here, which with() would leave out.
                Map<String, String> attributes = new LinkedHashMap<>(bare.attributes());
                attributes.put(attribute, value);
                add(name + "." + attribute, new ElementTemplate(bare.tag(), attributes, "", List.of()));
            }
        });
        step.children()
                .forEach(argument -> add(name + "." + argument.attributes().get("Name"), bare.holding(argument)));
    }

    private void add(ElementTemplate... together) {
        Map<String, String> attributes = together[0].attributes();
        add(
                SUBJECTS.stream()
                        .filter(attributes::containsKey)
                        .map(attributes::get)
                        .collect(Collectors.joining(" ", together[0].tag() + " ", "")),
                together);
    }

    private void add(String subject, ElementTemplate... together) {
        script.add(new Input(subject, List.of(together), steps.size()));
        steps.addAll(List.of(together));
    }

    private static double secondsIn(String duration) {
        return Double.parseDouble(duration.replace("s", ""));
    }
}
