package dev.wits.diagram.scoring;

import dev.wits.diagram.Piece;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Look;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.xml.Element;
import java.util.Optional;
import java.util.stream.Stream;

/** A piece of a {@link Board}, which paints itself. */
public interface ScoreCard extends Piece {
    void paint(Brush brush, Look look);

    /** Returns whether it is commented out, or is inside something that is. */
    default boolean isDisabled() {
        return Stream.iterate(Optional.of(element()), Optional::isPresent, at -> at.flatMap(Element::parent))
                .anyMatch(at -> at.filter(Catalogue::isDisabled).isPresent());
    }
}
