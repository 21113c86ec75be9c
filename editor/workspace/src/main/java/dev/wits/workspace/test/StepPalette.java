package dev.wits.workspace.test;

import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.form.PaletteEntry;
import java.util.List;
import java.util.Map;

/** The steps that can be added to a test. */
public final class StepPalette {
    private static final String ARRANGE = "Set the scene";
    private static final String ACT = "Make things happen";

    /** Every step, and an {@code Expect} for each thing that can be expected. */
    public static final List<PaletteEntry> ENTRIES = List.of(
            step(ARRANGE, TestSteps.MOCK.name(), TestSteps.MOCK, Map.of()),
            step(ARRANGE, "Mock everything else", TestSteps.MOCK, Map.of("Type", "*")),
            step(ARRANGE, "Give a mock's output", TestSteps.OUTPUT, Map.of()),
            step(ARRANGE, "Answer for the game", TestSteps.ANSWER, Map.of()),
            step(ARRANGE, "Place an entity", TestSteps.ENTITY, Map.of("Name", "self")),
            step(ARRANGE, "Remove an entity", TestSteps.REMOVE, Map.of()),
            step(ARRANGE, "Put a marker", TestSteps.MARKER, Map.of()),
            step(ARRANGE, "Start the clock", TestSteps.RESUME, Map.of("Time", "0s")),
            step(ARRANGE, "Set a shared memory", TestSteps.REMEMBER, Map.of()),
            step(ACT, TestSteps.TICK.name(), TestSteps.TICK, Map.of()),
            step(ACT, "Let time pass", TestSteps.ADVANCE, Map.of("Duration", "1s")),
            step(ACT, "Set a variable", TestSteps.SET, Map.of()),
            step(ACT, "Add a fact", TestSteps.ADD_FACT, Map.of()),
            step(ACT, "Send an event", TestSteps.SEND, Map.of()),
            step(ACT, "Cancel delayed events", TestSteps.CANCEL, Map.of()),
            step(ACT, "Wait for a call", TestSteps.DURING, Map.of()),
            step(ACT, "Save and restore", TestSteps.SAVE_AND_RESTORE, Map.of()),
            expect("Expect a result", "Status", "Running"),
            expect("Expect that", "That", "true"),
            expect("Expect a start", "Started", ""),
            expect("Expect a trace", "Trace", ""),
            expect("Expect what is new", "Did", ""),
            expect("Expect states", "States", ""),
            expect("Expect a choice", "Chosen", ""),
            expect("Expect a plan", "Plan", ""),
            expect("Expect a score", "Option", ""),
            expect("Expect events", "Sent", ""));

    private StepPalette() {}

    /** Returns whether a field is among the few to show first when a step is edited in its row. */
    public static boolean matters(FormField field, Element step) {
        if (field.type().required()
                || step.attribute(field.name()).isPresent()
                || !field.value().isEmpty()) {
            return true;
        }
        if (step.is(TestSteps.ENTITY)) {
            return List.of("Side", "X", "Y").contains(field.name());
        }
        if (step.is(TestSteps.EXPECT) && field.origin() == FormField.Origin.CATALOGUE) {
            return step.attributes().isEmpty()
                    || (field.name().equals("Score") && step.attribute("Option").isPresent());
        }
        return true;
    }

    private static PaletteEntry step(String group, String name, ElementType type, Map<String, String> attributes) {
        return new PaletteEntry(
                group, name, type.help(), type, new ElementTemplate(type.name(), attributes, "", List.of()));
    }

    /** An empty value is written too. It tells what the step is for, and an empty trace expects that nothing ran. */
    private static PaletteEntry expect(String name, String attribute, String value) {
        String help = TestSteps.EXPECT.attribute(attribute).orElseThrow().help();
        ElementTemplate template =
                new ElementTemplate(TestSteps.EXPECT.name(), Map.of(attribute, value), "", List.of());
        return new PaletteEntry("Check", name, help, TestSteps.EXPECT, template);
    }
}
