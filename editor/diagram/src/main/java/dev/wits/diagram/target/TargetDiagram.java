package dev.wits.diagram.target;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.scoring.CurveCard;
import dev.wits.diagram.scoring.ScoringDiagram;
import dev.wits.diagram.scoring.ScoringDiagramBuilder;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.diagram.scoring.StageCard;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.SharedSets;
import dev.wits.schema.xml.Element;
import java.awt.geom.Line2D;
import java.util.List;

/** Lays out a target from top to bottom: its source, its filters, its picker with its considerations, and its offsets. */
public final class TargetDiagram {
    private static final double WIDTH = 300;
    private static final double GAP = 14;

    /** The wire runs down through the stages' icons, and clear of the considerations. */
    private static final double SPINE = 22;

    private static final double INDENT = 34;
    private static final double PORT_ROOM = 20;

    private final ScoringDiagramBuilder board;
    private final double left;
    private double bottom;

    private TargetDiagram(ScoringDiagramBuilder board, double left) {
        this.board = board;
        this.left = left;
    }

    /** Lays out any target, named or inside something, however broken it is. */
    public static ScoringDiagram of(Element target, Declarations declarations, ShownScores scores) {
        return at(0, 0, target, new ScoringDiagramBuilder(declarations, scores));
    }

    /** Does the same without scores, from a top left corner. */
    public static ScoringDiagram at(double left, double top, Element target, Declarations declarations) {
        return at(left, top, target, new ScoringDiagramBuilder(declarations, ShownScores.NONE));
    }

    private static ScoringDiagram at(double left, double top, Element target, ScoringDiagramBuilder board) {
        new TargetDiagram(board, left).lay(target, top);
        return board.build();
    }

    /** Returns the number that stands beside a filter, and beside those it rules out on a map. */
    public static String markOf(Element filter) {
        Element target = filter.parent().flatMap(Element::parent).orElseThrow();
        return String.valueOf(ScoringDiagramBuilder.filtersOf(target).indexOf(filter) + 1);
    }

    /** Returns the height at which something may follow it. */
    private double lay(Element target, double y) {
        boolean picks = target.has(BuiltInType.Trait.PICKS);
        bottom = board.addStage(target, "", new Box(left, y, WIDTH, StageCard.HEIGHT));
        ScoringDiagramBuilder.filtersOf(target).forEach(filter -> stage(filter, markOf(filter), bottom + GAP));
        double top = board.isFirst(target) ? alternatives(target) : bottom + GAP;
        if (picks) {
            board.port(target, ScoringParts.FILTER, left + SPINE, top + 3);
            top += PORT_ROOM;
        }

        for (Element picker : target.children(ScoringParts.PICKER)) {
            stage(picker, "", top);
            top = considerations(picker) + GAP;
        }
        if (picks) {
            double x = target.children(ScoringParts.PICKER).isEmpty() ? SPINE : INDENT + SPINE;
            board.port(target, ScoringParts.CONSIDERATION, left + x, top + 3);
            top += PORT_ROOM;
        }
        for (Element offsets : target.children(ScoringParts.OFFSETS)) {
            stage(offsets, "", top);
            top = bottom + GAP;
        }
        return top;
    }

    /** Lays out the targets of a {@code First}, each with its own stages, in the order that they are tried. */
    private double alternatives(Element first) {
        double top = bottom + GAP;
        double middle = bottom;
        for (Element target : first.children(ScoringParts.TARGET)) {
            middle = top + StageCard.HEIGHT / 2;
            board.wire(left + SPINE, middle, left + 2 * SPINE, middle);
            top = new TargetDiagram(board, left + 2 * SPINE).lay(target, top) + GAP / 2;
        }
        board.wire(left + SPINE, bottom, left + SPINE, middle);
        board.port(first, ScoringParts.TARGET, new Line2D.Double(left + SPINE, middle, left + SPINE, top + 3));
        return top + PORT_ROOM + GAP / 2;
    }

    private void stage(Element part, String mark, double top) {
        board.wire(left + SPINE, bottom, left + SPINE, top);
        bottom = board.addStage(part, mark, new Box(left, top, WIDTH, StageCard.HEIGHT));
    }

    /** Hangs them under their picker in twos, or alone if they are wide, and returns how far down they reach. */
    private double considerations(Element picker) {
        List<Element> all = SharedSets.partsOf(picker, ScoringParts.CONSIDERATION);
        double reach = bottom;
        double leftReach = bottom;
        double x = left + INDENT;
        int next = 0;
        while (next < all.size()) {
            Element first = all.get(next++);
            double top = reach + GAP;
            board.wire(x + SPINE, leftReach, x + SPINE, top);
            leftReach = board.addConsideration(first, x, top);
            reach = leftReach;
            if (next < all.size()
                    && board.widthOf(first) <= CurveCard.WIDTH
                    && board.widthOf(all.get(next)) <= CurveCard.WIDTH) {
                double edge = x + CurveCard.WIDTH;
                board.wire(edge, top + CurveCard.HEIGHT / 2, edge + GAP, top + CurveCard.HEIGHT / 2);
                reach = Math.max(reach, board.addConsideration(all.get(next++), edge + GAP, top));
            }
        }
        return reach;
    }
}
