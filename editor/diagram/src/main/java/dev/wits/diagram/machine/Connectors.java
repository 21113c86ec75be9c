package dev.wits.diagram.machine;

import dev.wits.diagram.paint.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Shortens the long arrows of a crowded level. Hundreds of them could not be told apart, and the room that they need grows
 * faster than the machine. So each becomes a label under its state, which names where it leads.
 */
final class Connectors {
    /** States with no more than this between them are joined by a whole arrow even in a crowd. */
    private static final double NEAR = 360;

    private Connectors() {}

    /** Returns the links with one stack of connectors for each state in the place of its long arrows. */
    static List<UnroutedArrow> shorten(List<UnroutedArrow> links, Set<UnroutedArrow> crowded, RoutingGrid terrain) {
        List<UnroutedArrow> result = new ArrayList<>();
        Map<LayoutState, List<TransitionText>> stacks = new LinkedHashMap<>();
        for (UnroutedArrow link : links) {
            if (crowded.contains(link)
                    && link.bends().isEmpty()
                    && !link.triggers().isEmpty()
                    && terrain.lengthOf(link) > NEAR) {
                link.triggers()
                        .forEach(trigger -> stacks.computeIfAbsent(link.source(), unused -> new ArrayList<>())
                                .add(trigger.asConnector()));
            } else {
                result.add(link);
            }
        }
        stacks.forEach((source, stack) -> {
            stack.sort(Comparator.comparingInt(TransitionText::order));
            result.add(UnroutedArrow.hanging(source, stack));
        });
        return result;
    }

    /** Returns the room that some links would take as one stack of connectors. */
    static Box sizeOf(List<UnroutedArrow> links) {
        double width = 0;
        double height = 0;
        for (UnroutedArrow link : links) {
            for (TransitionText trigger : link.triggers()) {
                TransitionText connector = trigger.asConnector();
                width = Math.max(width, connector.width());
                height += connector.height();
            }
        }
        return new Box(0, 0, width, height);
    }
}
