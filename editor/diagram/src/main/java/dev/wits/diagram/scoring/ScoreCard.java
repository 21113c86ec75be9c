package dev.wits.diagram.scoring;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.schema.xml.Element;

/** A piece of a {@link ScoringDiagram}, which paints itself. */
public interface ScoreCard extends DiagramItem {
    void paint(Brush brush, ItemAppearance look);

    /** Returns whether it is commented out, or is inside something that is. */
    default boolean isDisabled() {
        return element().outwards().anyMatch(Element::isDisabled);
    }
}
