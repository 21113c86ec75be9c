package dev.wits.diagram.scoring;

import dev.wits.diagram.Piece;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Look;
import dev.wits.schema.xml.Element;

/** A piece of a {@link Board}, which paints itself. */
public interface ScoreCard extends Piece {
    void paint(Brush brush, Look look);

    /** Returns whether it is commented out, or is inside something that is. */
    default boolean isDisabled() {
        return element().outwards().anyMatch(Element::isDisabled);
    }
}
