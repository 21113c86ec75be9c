package dev.wits.editor.stop;

import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.Variant;
import dev.wits.protocol.message.Breakpoint.On;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.form.Outline;
import java.util.List;

/** Knows where a game can stop, and of what it can say why. */
final class Stoppable {
    private Stoppable() {}

    /** Returns what a game knows a selected element as. A picker's card stands for its whole target. */
    static Element subjectOf(Element selected) {
        return selected.is(ScoringParts.PICKER) ? selected.parent().orElseThrow() : selected;
    }

    /** Returns what can happen to an element that a breakpoint can wait for; nothing if it can have none. */
    static List<On> momentsOf(Element element) {
        if (!runs(element)) {
            return List.of();
        }
        if (NodeEdits.isNode(element)) {
            return List.of(On.START, On.SUCCESS, On.FAILURE, On.ABORT);
        }
        if (element.is(MachineParts.STATE, MachineParts.FINAL, ScoringParts.OPTION)) {
            return List.of(On.START, On.END);
        }
        return element.is(MachineParts.TRANSITION) || isPicker(element) ? List.of(On.START) : List.of();
    }

    static boolean canStop(Element element) {
        return !momentsOf(element).isEmpty();
    }

    static boolean canBeForced(Element element) {
        return runs(element) && NodeEdits.isNode(element);
    }

    static boolean canBeExplained(Element element) {
        return canStop(element)
                || (runs(element)
                        && (element.has(Trait.CONSIDERATION)
                                || element.is(ScoringParts.FILTER)
                                || (element.has(Trait.TARGET)
                                        && !element.value("TargetName").isEmpty())));
    }

    static boolean isPicker(Element element) {
        return element.has(Variant.Trait.PICKS);
    }

    /** A test's steps and an archetype's settings have the tags of nodes, but no game runs them. */
    private static boolean runs(Element element) {
        Element definition = Identities.definitionOf(element);
        return Outline.isBehavior(definition) || definition.has(Trait.TARGET) || definition.has(Trait.CONSIDERATION);
    }
}
