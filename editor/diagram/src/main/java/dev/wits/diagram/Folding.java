package dev.wits.diagram;

import dev.wits.diagram.paint.Box;
import dev.wits.schema.xml.Element;
import java.util.Map;
import java.util.Set;

/**
 * How much of a graph is on show.
 *
 * @param collapsed the nodes whose children are left out
 * @param insetSizes the width and height to leave free in each unfolded element
 * @param isInset whether the graph is itself inside another, and so should be a narrow list
 */
public record Folding(Set<Element> collapsed, Map<Element, Box> insetSizes, boolean isInset) {
    public static final Folding NONE = new Folding(Set.of(), Map.of(), false);
}
