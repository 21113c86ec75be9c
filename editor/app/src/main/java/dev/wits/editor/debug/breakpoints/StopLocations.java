package dev.wits.editor.debug.breakpoints;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.BreakpointSpec.On;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.declaration.SharedSets;
import dev.wits.schema.xml.Element;
import java.util.List;

/** Knows where a game can stop, and of what it can say why. */
final class StopLocations {
    private StopLocations() {}

    /** Returns what a game knows a selected element as. A picker's card stands for its whole target. */
    static Element subjectOf(Element selected) {
        return selected.is(ScoringParts.PICKER) ? selected.parent().orElseThrow() : selected;
    }

    /** Returns what can happen to an element that a breakpoint can wait for; nothing if it can have none. */
    static List<On> momentsOf(Element element) {
        if (!runs(element)) {
            return List.of();
        }
        if (element.isNode()) {
            return List.of(On.START, On.SUCCESS, On.FAILURE, On.ABORT);
        }
        if (element.is(MachineParts.STATE, MachineParts.FINAL) || SharedSets.standsFor(element, ScoringParts.OPTION)) {
            return List.of(On.START, On.END);
        }
        return element.is(MachineParts.TRANSITION) || isPicker(element) ? List.of(On.START) : List.of();
    }

    static boolean canStop(Element element) {
        return !momentsOf(element).isEmpty();
    }

    static boolean canBeForced(Element element) {
        return runs(element) && element.isNode() && !element.has(Trait.INCLUDES);
    }

    static boolean canBeExplained(Element element) {
        return canStop(element)
                || (runs(element)
                        && (element.has(Trait.CONSIDERATION)
                                || element.has(Trait.INCLUDES)
                                || element.is(ScoringParts.FILTER, Parts.SENSORS)
                                || (element.has(Trait.TARGET)
                                        && !element.value("TargetName").isEmpty())));
    }

    static boolean isPicker(Element element) {
        return element.has(BuiltInType.Trait.PICKS) || element.has(BuiltInType.Trait.TRIES);
    }

    /** A test's steps and an archetype's settings have the tags of nodes, but no game runs them. */
    private static boolean runs(Element element) {
        return NodeIndex.runs(NodeIds.definitionOf(element));
    }
}
