package dev.wits.editor.debug.testcapture;

import dev.wits.program.catalogue.TestSteps;
import dev.wits.workspace.edit.ElementTemplate;
import java.util.List;
import java.util.Map;

/** A piece of a test that is being shortened. Any but a decision can be left out without the others changing. */
sealed interface ScriptStep {
    /**
     * Something that comes from the game.
     *
     * @param subject is the same for those that replace each other, such as one entity's places
     * @param steps one step, or a {@code During} with those that wait for it
     * @param first the number of the first of them in the {@link StepPool}
     */
    record Input(String subject, List<ElementTemplate> steps, int first) implements ScriptStep {
        ElementTemplate step() {
            return steps.get(0);
        }

        boolean waits() {
            return step().is(TestSteps.DURING);
        }

        /** Returns the entity that it places or changes, or "". */
        String entity() {
            return step().is(TestSteps.ENTITY) ? step().attributes().getOrDefault("Name", "") : "";
        }

        /** Returns whether it only says that an entity exists. */
        boolean introduces() {
            return step().equals(ElementTemplate.of(TestSteps.ENTITY).with(Map.of("Name", entity())));
        }

        /** Returns whether it gives a value to one of the game's own properties of an entity. */
        boolean givesProperty() {
            return !entity().isEmpty()
                    && step().attributes().keySet().stream()
                            .anyMatch(name -> TestSteps.ENTITY.attribute(name).isEmpty());
        }

        boolean mentions(String name) {
            return steps.stream().anyMatch(step -> mentions(step, name));
        }

        private static boolean mentions(ElementTemplate step, String name) {
            return step.text().contains(name)
                    || step.attributes().values().stream().anyMatch(value -> value.contains(name))
                    || step.children().stream().anyMatch(child -> mentions(child, name));
        }
    }

    /** One tick. Its number tells it from the others. */
    record Tick(int number, double seconds) implements ScriptStep {}

    /**
     * What the agent decided in one tick.
     *
     * @param delay how many ticks after the decision before
     */
    record Decision(int number, List<String> words, int delay) implements ScriptStep {}
}
