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
            step(ARRANGE, TestSteps.MOCK.name(), TestSteps.MOCK),
            step(ARRANGE, "Mock everything else", TestSteps.MOCK).with("Type", "*"),
            step(ARRANGE, "Give a mock's output", TestSteps.OUTPUT),
            step(ARRANGE, "Answer for the game", TestSteps.ANSWER),
            step(ARRANGE, "Place an entity", TestSteps.ENTITY).with("Name", "self"),
            step(ARRANGE, "Remove an entity", TestSteps.REMOVE),
            step(ARRANGE, "Put a marker", TestSteps.MARKER),
            step(ARRANGE, "Put a region", TestSteps.REGION).with("Corners", "-5, -5; 5, -5; 5, 5; -5, 5"),
            step(ARRANGE, "Start the clock", TestSteps.RESUME).with("Time", "0s"),
            step(ARRANGE, "Set a shared memory", TestSteps.REMEMBER),
            step(ACT, TestSteps.TICK.name(), TestSteps.TICK),
            step(ACT, "Let time pass", TestSteps.ADVANCE).with("Duration", "1s"),
            step(ACT, "Set a variable", TestSteps.SET),
            step(ACT, "Add a fact", TestSteps.ADD_FACT),
            step(ACT, "Send an event", TestSteps.SEND),
            step(ACT, "Cancel delayed events", TestSteps.CANCEL),
            step(ACT, "Wait for a call", TestSteps.DURING),
            step(ACT, "Save and restore", TestSteps.SAVE_AND_RESTORE),
            new PaletteEntry(
                    "Check",
                    "Expect a decision",
                    TestSteps.EXPECT_DECISION.help(),
                    TestSteps.EXPECT_DECISION,
                    new ElementTemplate(TestSteps.EXPECT_DECISION.name(), Map.of("Is", ""), "", List.of())),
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
                || step.hasAttribute(field.name())
                || !field.value().isEmpty()) {
            return true;
        }
        if (step.is(TestSteps.ENTITY)) {
            return List.of("Side", "X", "Y").contains(field.name());
        }
        if (step.is(TestSteps.EXPECT) && field.origin() == FormField.Origin.CATALOGUE) {
            return step.attributes().isEmpty() || (field.name().equals("Score") && step.hasAttribute("Option"));
        }
        return true;
    }

    private static PaletteEntry step(String group, String name, ElementType type) {
        return PaletteEntry.of(group, name, type.help(), type);
    }

    /** An empty value is written too. It tells what the step is for, and an empty trace expects that nothing ran. */
    private static PaletteEntry expect(String name, String attribute, String value) {
        String help = TestSteps.EXPECT.attribute(attribute).orElseThrow().help();
        ElementTemplate template =
                new ElementTemplate(TestSteps.EXPECT.name(), Map.of(attribute, value), "", List.of());
        return new PaletteEntry("Check", name, help, TestSteps.EXPECT, template);
    }
}
