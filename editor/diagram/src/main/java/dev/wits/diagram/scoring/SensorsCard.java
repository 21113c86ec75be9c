package dev.wits.diagram.scoring;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.tree.SensorsLine;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import java.util.Map;
import java.util.Optional;

/** The line of sensors, among the cards of a behaviour that is not drawn as a tree. */
public record SensorsCard(SensorsLine line) implements ScoreCard {
    /** Returns the card, if the behaviour has sensors, placed above the corner where the rest of its diagram begins. */
    public static Optional<SensorsCard> of(
            Element behavior, Declarations declarations, double left, double top, Map<Element, Box> insetSizes) {
        return SensorsLine.of(behavior, declarations, left, top, insetSizes).map(SensorsCard::new);
    }

    public static Optional<SensorsCard> of(Element behavior, Declarations declarations, double left, double top) {
        return of(behavior, declarations, left, top, Map.of());
    }

    public Map<Element, Box> insets() {
        return line.insets();
    }

    @Override
    public Element element() {
        return line.element();
    }

    @Override
    public String title() {
        return line.title();
    }

    @Override
    public Box box() {
        return line.box();
    }

    @Override
    public Box extent() {
        return line.extent();
    }

    @Override
    public boolean covers(double x, double y) {
        return line.covers(x, y);
    }

    @Override
    public Optional<Box> foldHandle() {
        return line.foldHandle();
    }

    @Override
    public void paint(Brush brush, ItemAppearance look) {
        line.paint(brush, look);
    }
}
