package dev.wits.diagram.scoring;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Places cards on a board, with the chips that hang under them. */
public final class ScoringDiagramBuilder {
    private static final double CHIP_GAP = 5;

    private final Declarations declarations;
    private final ShownScores scores;
    private final List<ScoreCard> cards = new ArrayList<>();
    private final List<Line2D> wires = new ArrayList<>();
    private final List<ScoringDiagram.Port> ports = new ArrayList<>();

    private final Map<Element, Box> insets = new HashMap<>();

    public ScoringDiagramBuilder(Declarations declarations, ShownScores scores) {
        this.declarations = declarations;
        this.scores = scores;
    }

    /** Adds a card without its chips. */
    public void addBare(ScoreCard card) {
        cards.add(card);
    }

    /** Adds a card, and returns how far down its chips reach. */
    public double add(ScoreCard card) {
        cards.add(card);
        Element owner = card.element();
        List<Element> parts = new ArrayList<>(isFirst(owner) ? List.of() : owner.children(ScoringParts.TARGET));
        if (!owner.has(Trait.TARGET)) {
            parts.addAll(filtersOf(owner));
        }
        Box box = card.box();
        double bottom = box.bottom();
        for (Element part : parts) {
            Box chip = new Box(
                    box.x() + 8, bottom + CHIP_GAP + (parts.indexOf(part) == 0 ? 4 : 0), box.width() - 16, Chip.HEIGHT);
            wire(chip.x() + 14, bottom, chip.x() + 14, chip.y());
            String text =
                    (part.has(Trait.TARGET) ? roleOfTargetIn(owner) : "") + ScoringWording.title(part, declarations);
            cards.add(new Chip(part, TextStyle.DETAIL.shorten(text, chip.width() - Chip.TEXT_INSET - 6), chip));
            bottom = chip.bottom();
        }
        return bottom;
    }

    private static String roleOfTargetIn(Element owner) {
        if (owner.is(ScoringParts.OPTION)) {
            return "for each: ";
        }
        return owner.has(Trait.CONSIDERATION) ? "about: " : "from: ";
    }

    public static List<Element> filtersOf(Element owner) {
        return owner.children(ScoringParts.FILTERS).stream()
                .flatMap(group -> group.children(ScoringParts.FILTER).stream())
                .toList();
    }

    public double addConsideration(Element consideration, double x, double y) {
        if (consideration.has(Trait.INCLUDES)) {
            return add(IncludeCard.of(consideration, x, y, declarations, scores));
        }
        double bottom = add(CurveCard.of(consideration, x, y, declarations, scores));
        return new ConsiderationTree(this, declarations).addUnder(consideration, x, bottom);
    }

    /** Returns how much room a consideration takes, with those inside it. */
    public double widthOf(Element consideration) {
        return new ConsiderationTree(this, declarations).widthOf(consideration);
    }

    /** Tells whether a target is the built-in {@code First}, and not a project's own type of that name. */
    public boolean isFirst(Element target) {
        return target.has(Trait.TARGET)
                && declarations.variantNamedBy(target, ScoringParts.TARGET).equals(Optional.of(BuiltInType.FIRST));
    }

    public double addStage(Element part, String mark, Box box) {
        double room = box.width() - StageCard.TEXT_INSET - 10;
        String detail = Stream.of(
                        ScoringWording.detail(part, declarations),
                        scores.remarks().getOrDefault(part, ""))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" · "));
        return add(new StageCard(
                part,
                TextStyle.TITLE.shorten(ScoringWording.title(part, declarations), room),
                TextStyle.DETAIL.shorten(detail, room),
                mark,
                box));
    }

    /** Leaves room for the graph that is unfolded in an element. */
    public void inset(Element holder, Box room) {
        insets.put(holder, room);
    }

    public void wire(double x1, double y1, double x2, double y2) {
        wires.add(new Line2D.Double(x1, y1, x2, y2));
    }

    public void port(Element owner, ElementType part, double x, double y) {
        ports.add(new ScoringDiagram.Port(owner, part.name(), x, y, Optional.empty()));
    }

    /** Adds a port at the end of a wire of its own. */
    public void port(Element owner, ElementType part, Line2D lead) {
        ports.add(new ScoringDiagram.Port(owner, part.name(), lead.getX2(), lead.getY2(), Optional.of(lead)));
    }

    public ScoringDiagram build() {
        return new ScoringDiagram(List.copyOf(cards), List.copyOf(wires), List.copyOf(ports), Map.copyOf(insets));
    }
}
