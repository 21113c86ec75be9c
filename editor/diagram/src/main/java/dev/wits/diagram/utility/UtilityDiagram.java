package dev.wits.diagram.utility;

import dev.wits.diagram.Folding;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.scoring.CurveCard;
import dev.wits.diagram.scoring.IncludeCard;
import dev.wits.diagram.scoring.ScoringDiagram;
import dev.wits.diagram.scoring.ScoringDiagramBuilder;
import dev.wits.diagram.scoring.SensorsCard;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.SharedSets;
import dev.wits.schema.xml.Element;

/**
 * Lays out a utility selector: a row for each option, with its considerations to the right. Inside another graph each
 * option is one line, and its considerations show under it when it is unfolded.
 */
public final class UtilityDiagram {
    private static final double GAP = 22;
    private static final double ROW_GAP = 22;
    private static final double LINE_GAP = 12;

    /** How far in from an option's left side the wire runs to what hangs under it. */
    private static final double RAIL = 22;

    private final ScoringDiagramBuilder board;
    private final Declarations declarations;
    private final ShownScores scores;
    private final Folding folding;

    private UtilityDiagram(Declarations declarations, ShownScores scores, Folding folding) {
        this.board = new ScoringDiagramBuilder(declarations, scores);
        this.declarations = declarations;
        this.scores = scores;
        this.folding = folding;
    }

    /** Lays out a utility selector, a named consideration, or a set of options or considerations, however broken it is. */
    public static ScoringDiagram of(Element subject, Declarations declarations, ShownScores scores, Folding folding) {
        UtilityDiagram diagram = new UtilityDiagram(declarations, scores, folding);
        if (subject.has(Trait.CONSIDERATION)) {
            diagram.board.addConsideration(subject, 0, 0);
        } else if (subject.is(Definitions.CONSIDERATION_SET)) {
            diagram.addSet(subject);
        } else {
            diagram.addOptions(subject);
        }
        return diagram.board.build();
    }

    /** Does the same with nothing unfolded. */
    public static ScoringDiagram of(Element subject, Declarations declarations, ShownScores scores) {
        return of(subject, declarations, scores, Folding.NONE);
    }

    private void addOptions(Element selector) {
        SensorsCard.of(selector, declarations, 0, 0, folding.insetSizes()).ifPresent(sensors -> {
            board.add(sensors);
            sensors.insets().forEach(board::inset);
        });
        double top = 0;
        for (Element option : SharedSets.partsOf(selector, ScoringParts.OPTION)) {
            if (option.has(Trait.INCLUDES)) {
                top = board.add(IncludeCard.of(option, 0, top, declarations, scores));
            } else {
                top = folding.isInset() ? addLine(option, top) : addRow(option, top);
            }
            top += folding.isInset() ? LINE_GAP : ROW_GAP;
        }
        if (top > 0 && !folding.isInset()) {
            board.port(selector, ScoringParts.OPTION, OptionCard.WIDTH / 2, top);
        }
    }

    /** Lays a set's considerations out as they stand beside an option. */
    private void addSet(Element set) {
        double middle = CurveCard.HEIGHT / 2;
        double x = 0;
        for (Element consideration : SharedSets.partsOf(set, ScoringParts.CONSIDERATION)) {
            if (x > 0) {
                board.wire(x - GAP, middle, x, middle);
            }
            board.addConsideration(consideration, x, 0);
            x += board.widthOf(consideration) + GAP;
        }
        if (x > 0) {
            board.port(set, ScoringParts.CONSIDERATION, x, middle);
        }
    }

    /** Returns how far down the row reaches. */
    private double addRow(Element option, double top) {
        // An option stands level with the middle of its considerations, and its guard stands above it.
        double overhang = hasConsiderations(option) ? (CurveCard.HEIGHT - OptionCard.HEIGHT) / 2 : 0;
        OptionCard card =
                OptionCard.of(option, top + Math.max(OptionGuard.roomFor(option), overhang), declarations, scores);
        double bottom = board.add(card);
        double reach = addConsiderations(option, card.box().right(), card.box().centerY());
        return addWork(option, bottom, Math.max(bottom, reach));
    }

    private double addLine(Element option, double top) {
        OptionLine line = OptionLine.of(option, top + OptionGuard.roomFor(option), scores);
        if (!folding.insetSizes().containsKey(option)) {
            board.addBare(line);
            return line.box().bottom();
        }
        double bottom = board.add(line);
        double reach = hasConsiderations(option)
                ? addConsiderations(option, RAIL, bottom + LINE_GAP + CurveCard.HEIGHT / 2)
                : bottom;
        return addWork(option, bottom, reach);
    }

    private static boolean hasConsiderations(Element option) {
        return !SharedSets.partsOf(option, ScoringParts.CONSIDERATION).isEmpty();
    }

    /** Strings them along a wire that starts at a point, and returns how far down they reach. */
    private double addConsiderations(Element option, double start, double middle) {
        double bottom = middle;
        double x = start;
        double edge = start;
        for (Element consideration : SharedSets.partsOf(option, ScoringParts.CONSIDERATION)) {
            board.wire(edge, middle, x + GAP, middle);
            edge = x + GAP + CurveCard.WIDTH;
            bottom = Math.max(bottom, board.addConsideration(consideration, x + GAP, middle - CurveCard.HEIGHT / 2));
            x += GAP + board.widthOf(consideration);
        }
        board.port(option, ScoringParts.CONSIDERATION, edge + 18, middle);
        return bottom;
    }

    /** Leaves room for an unfolded option's work under all else that it has, and returns how far down that reaches. */
    private double addWork(Element option, double wireStart, double top) {
        Box size = folding.insetSizes().get(option);
        if (size == null) {
            return top;
        }
        Box room = new Box(RAIL + GAP, top + LINE_GAP, size.width(), size.height());
        board.wire(RAIL, wireStart, RAIL, room.y() + ROW_GAP);
        board.wire(RAIL, room.y() + ROW_GAP, room.x(), room.y() + ROW_GAP);
        board.inset(option, room);
        return room.bottom();
    }
}
