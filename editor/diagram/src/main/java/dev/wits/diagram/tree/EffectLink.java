package dev.wits.diagram.tree;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.SharedSets;
import dev.wits.schema.xml.Element;
import java.awt.geom.CubicCurve2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The effects of a GOAP step set a variable, or change a kind of fact, that a goal, or another step's precondition, reads. */
public record EffectLink(NodeCard from, NodeCard to, String variable) {

    /** Finds them by the words that are written, so that a broken file has them too. */
    static List<EffectLink> among(List<NodeCard> cards, SharedSets sets) {
        List<EffectLink> links = new ArrayList<>();
        for (NodeCard step : cards) {
            List<Element> effectsOfStep = membersOf(step, sets)
                    .flatMap(member -> member.children(PlanNodes.EFFECTS).stream())
                    .flatMap(effects -> effects.children().stream())
                    .filter(effect -> !subjectOf(effect).isEmpty())
                    .toList();
            if (!effectsOfStep.isEmpty()) {
                cards.stream()
                        .filter(other -> !other.equals(step))
                        .forEach(other -> effectsOfStep.stream()
                                .filter(effect -> membersOf(other, sets).anyMatch(member -> reads(member, effect)))
                                .findFirst()
                                .ifPresent(effect -> links.add(new EffectLink(step, other, subjectOf(effect)))));
            }
        }
        return links;
    }

    /** The card of an {@code Include} is joined as its members would be. */
    private static Stream<Element> membersOf(NodeCard card, SharedSets sets) {
        Element element = card.element();
        return element.has(Trait.INCLUDES) ? sets.membersOf(element).stream() : Stream.of(element);
    }

    private static String subjectOf(Element effect) {
        return effect.is(TreeNodes.SET) ? effect.variable("Variable") : effect.value("Fact");
    }

    private static boolean reads(Element element, Element effect) {
        String test = element.is(PlanNodes.GOAL)
                ? element.value("That")
                : element.is(PlanNodes.STEP) ? element.value("When") : "";
        return effect.is(TreeNodes.SET)
                ? List.of(test.split("[^\\p{L}\\p{N}_]+")).contains(subjectOf(effect))
                : FactsRead.include(test, effect);
    }

    /** Draws its wire up to a goal, or over to a step. */
    void paintWire(Brush brush, Function<Element, ItemAppearance> looks) {
        CubicCurve2D wire = wire();
        brush.dash(wire, tone(looks), 1.5);
        brush.disc(wire.getX2(), wire.getY2(), 4, tone(looks));
    }

    /** Writes its variable over the middle of its wire, on a patch that hides the wires which pass there. */
    void paintLabel(Brush brush, Function<Element, ItemAppearance> looks) {
        CubicCurve2D wire = wire();
        double x = (wire.getX1() + wire.getX2()) / 2;
        double y = (wire.getY1() + wire.getY2() + 6 * wire.getCtrlY1()) / 8 - 10;
        double width = TextStyle.DETAIL.width(variable) + 6;
        brush.fill(new Box(x - width / 2, y - 7, width, 15), 4, Tone.CANVAS);
        brush.centred(variable, x, y, TextStyle.DETAIL, tone(looks));
    }

    private Tone tone(Function<Element, ItemAppearance> looks) {
        boolean stressed = looks.apply(from.element()).isInHand()
                || looks.apply(to.element()).isInHand();
        return stressed ? Tone.ATTENTION : Tone.MUTED;
    }

    private CubicCurve2D wire() {
        boolean toGoal = to.element().is(PlanNodes.GOAL);
        double startX = from.box().centerX();
        double startY = from.extent().y();
        double endX = to.box().centerX()
                + (toGoal
                        ? 0
                        : Math.signum(startX - to.box().centerX()) * to.box().width() / 4);
        double endY = toGoal ? to.frame().bottom() : to.extent().y();
        double bend = toGoal ? (startY + endY) / 2 : Math.min(startY, endY) - PlannerLayout.GAP / 2;
        return new CubicCurve2D.Double(startX, startY, startX, bend, endX, bend, endX, endY);
    }
}
