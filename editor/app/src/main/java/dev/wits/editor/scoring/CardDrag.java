package dev.wits.editor.scoring;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.scoring.CurveCard;
import dev.wits.diagram.scoring.ScoreCard;
import dev.wits.diagram.scoring.ScoringDiagram;
import dev.wits.diagram.scoring.StageCard;
import dev.wits.editor.canvas.Drag;
import dev.wits.editor.canvas.Drop;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.declaration.SharedSets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.InsertionPoint.Side;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/**
 * A card, or an entry from the palette, being dragged to a place on a board.
 *
 * @param moved the card's element, or null for a new one
 * @param land takes the place, if the pointer is near any
 */
record CardDrag(
        ScoringDiagram board,
        String title,
        ElementType type,
        @Nullable Element moved,
        Consumer<Optional<InsertionPoint>> land)
        implements Drag {
    private static final double REACH = 120;

    private Optional<Drop> dropAt(Point2D at) {
        return board.cards().stream()
                .filter(card -> isSibling(card) || takesIt(card))
                .filter(card -> distance(card, at) < REACH)
                .min(Comparator.comparingDouble(card -> distance(card, at)))
                .filter(card -> card.element().outwards().noneMatch(outer -> outer.equals(moved)))
                .map(card -> {
                    Box box = card.box();
                    boolean inRow = card instanceof CurveCard
                            || SharedSets.standsFor(card.element(), ScoringParts.CONSIDERATION);
                    boolean before = inRow ? at.getX() < box.centerX() : at.getY() < box.centerY();
                    // The middle of an All, Any or Not takes it in, and its edges put it beside.
                    boolean within = takesIt(card) && Math.abs(at.getX() - box.centerX()) < box.width() / 3;
                    return new Drop(
                            card,
                            isSibling(card) && !within ? (before ? Side.BEFORE : Side.AFTER) : Side.INSIDE,
                            inRow);
                });
    }

    /** An option is as wide as its row, unless there is something nearer in that. */
    private double distance(ScoreCard card, Point2D at) {
        Box box = card.box();
        double direct = box.distanceTo(at.getX(), at.getY());
        return SharedSets.standsFor(card.element(), ScoringParts.OPTION)
                ? Math.min(direct, box.distanceTo(box.centerX(), at.getY()) + REACH / 2)
                : direct;
    }

    private boolean isSibling(ScoreCard card) {
        if (type.equals(ScoringParts.TARGET) && moved != null) {
            return card.element().is(type)
                    && card.element()
                            .parent()
                            .filter(parent -> parent.has(BuiltInType.Trait.TRIES))
                            .isPresent();
        }
        return BoardPage.MOVABLE.contains(type) && SharedSets.standsFor(card.element(), type);
    }

    private boolean takesIt(ScoreCard card) {
        Element owner = card.element();
        if (type.equals(ScoringParts.FILTER)) {
            return owner.has(BuiltInType.Trait.COUNTS)
                    && (moved == null || owner.child(ScoringParts.FILTERS).isPresent());
        }
        if (type.equals(ScoringParts.TARGET) && moved != null) {
            return owner.has(BuiltInType.Trait.TRIES);
        }
        if (type.equals(ScoringParts.TARGET)) {
            return owner.is(ScoringParts.OPTION)
                    || (owner.has(Trait.CONSIDERATION) && !owner.has(BuiltInType.Trait.COMBINES))
                    || (owner.has(Trait.TARGET) && card instanceof StageCard);
        }
        return type.equals(ScoringParts.CONSIDERATION)
                && (owner.is(ScoringParts.OPTION, ScoringParts.PICKER) || owner.has(BuiltInType.Trait.COMBINES));
    }

    @Override
    public void paint(Brush brush, Point2D at) {
        dropAt(at).ifPresent(drop -> drop.paint(brush));
        Drag.ghost(brush, title, at);
    }

    @Override
    public void drop(Point2D at) {
        land.accept(dropAt(at).map(Drop::place));
    }

    @Override
    public boolean carries(Element element) {
        return element.equals(moved);
    }
}
