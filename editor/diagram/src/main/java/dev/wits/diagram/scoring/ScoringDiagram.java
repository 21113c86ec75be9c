package dev.wits.diagram.scoring;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.Tone;
import dev.wits.schema.xml.Element;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A utility selector, a consideration or a target, laid out. */
public record ScoringDiagram(List<ScoreCard> cards, List<Line2D> wires, List<Port> ports, Map<Element, Box> insets)
        implements Diagram {
    public static final ScoringDiagram EMPTY = new ScoringDiagram(List.of(), List.of(), List.of(), Map.of());

    /**
     * Where an editor offers to add something, of a tag, to an owner. A picture leaves it out.
     *
     * @param lead the wire that goes to it and to nothing else
     */
    public record Port(Element owner, String tag, double x, double y, Optional<Line2D> lead) {
        public Box box() {
            return Box.around(x, y, 11);
        }
    }

    @Override
    public List<ScoreCard> pieces() {
        return cards;
    }

    @Override
    public Box bounds() {
        return Stream.concat(ports.stream().map(Port::box), insets.values().stream())
                .reduce(Diagram.super.bounds(), Box::union);
    }

    @Override
    public void paint(Brush brush, Function<Element, ItemAppearance> looks, Box view, double scale) {
        wires.forEach(wire -> brush.stroke(wire, Tone.WIRE, 1.5));
        for (ScoreCard card : cards) {
            if (card.extent().grown(12).intersects(view)) {
                ItemAppearance look = looks.apply(card.element());
                if (scale >= DETAIL_SCALE) {
                    card.paint(brush, look.fadedIf(card.isDisabled()));
                    Cards.breakpoint(brush, card.box().x(), card.box().centerY(), look);
                } else {
                    Cards.block(brush, card.box(), Icon.of(card.element()).tone(), look);
                }
            }
        }
    }
}
