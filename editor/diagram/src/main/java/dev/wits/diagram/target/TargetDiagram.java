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
import dev.wits.schema.xml.Element;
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
    private double bottom;

    private TargetDiagram(ScoringDiagramBuilder board) {
        this.board = board;
    }

    /** Lays out any target, named or inside something, however broken it is. */
    public static ScoringDiagram of(Element target, Declarations declarations, ShownScores scores) {
        TargetDiagram diagram = new TargetDiagram(new ScoringDiagramBuilder(declarations, scores));
        diagram.lay(target);
        return diagram.board.build();
    }

    /** Returns the number that stands beside a filter, and beside those it rules out on a map. */
    public static String markOf(Element filter) {
        Element target = filter.parent().flatMap(Element::parent).orElseThrow();
        return String.valueOf(ScoringDiagramBuilder.filtersOf(target).indexOf(filter) + 1);
    }

    private void lay(Element target) {
        boolean picks = target.has(BuiltInType.Trait.PICKS);
        bottom = board.addStage(target, "", new Box(0, 0, WIDTH, StageCard.HEIGHT));
        ScoringDiagramBuilder.filtersOf(target).forEach(filter -> stage(filter, markOf(filter), bottom + GAP));
        double top = bottom + GAP;
        if (picks) {
            board.port(target, ScoringParts.FILTER, SPINE, top + 3);
            top += PORT_ROOM;
        }

        for (Element picker : target.children(ScoringParts.PICKER)) {
            stage(picker, "", top);
            top = considerations(picker) + GAP;
        }
        if (picks) {
            double x = target.children(ScoringParts.PICKER).isEmpty() ? SPINE : INDENT + SPINE;
            board.port(target, ScoringParts.CONSIDERATION, x, top + 3);
            top += PORT_ROOM;
        }
        for (Element offsets : target.children(ScoringParts.OFFSETS)) {
            stage(offsets, "", top);
            top = bottom + GAP;
        }
    }

    private void stage(Element part, String mark, double top) {
        board.wire(SPINE, bottom, SPINE, top);
        bottom = board.addStage(part, mark, new Box(0, top, WIDTH, StageCard.HEIGHT));
    }

    /** Hangs them under their picker in twos, and returns how far down they reach. */
    private double considerations(Element picker) {
        List<Element> all = picker.children(ScoringParts.CONSIDERATION);
        double reach = bottom;
        double leftReach = bottom;
        for (int i = 0; i < all.size(); i += 2) {
            double top = reach + GAP;
            board.wire(INDENT + SPINE, leftReach, INDENT + SPINE, top);
            leftReach = board.addConsideration(all.get(i), INDENT, top);
            reach = leftReach;
            if (i + 1 < all.size()) {
                double edge = INDENT + CurveCard.WIDTH;
                board.wire(edge, top + CurveCard.HEIGHT / 2, edge + GAP, top + CurveCard.HEIGHT / 2);
                reach = Math.max(reach, board.addConsideration(all.get(i + 1), edge + GAP, top));
            }
        }
        return reach;
    }
}
