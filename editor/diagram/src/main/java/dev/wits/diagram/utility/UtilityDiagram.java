package dev.wits.diagram.utility;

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

/** Lays out a utility selector: a row for each option, with its considerations to the right. */
public final class UtilityDiagram {
    private static final double GAP = 22;
    private static final double ROW_GAP = 22;

    private UtilityDiagram() {}

    /** Lays out a utility selector, a named consideration, or a set of options or considerations, however broken it is. */
    public static ScoringDiagram of(Element subject, Declarations declarations, ShownScores scores) {
        ScoringDiagramBuilder board = new ScoringDiagramBuilder(declarations, scores);
        if (subject.has(Trait.CONSIDERATION)) {
            board.addConsideration(subject, 0, 0);
            return board.build();
        }
        SensorsCard.of(subject, declarations, 0, 0).ifPresent(board::add);
        if (subject.is(Definitions.CONSIDERATION_SET)) {
            return considerations(board, subject);
        }
        double top = 0;
        for (Element option : SharedSets.partsOf(subject, ScoringParts.OPTION)) {
            if (option.has(Trait.INCLUDES)) {
                top = board.add(IncludeCard.of(option, 0, top, declarations, scores)) + ROW_GAP;
                continue;
            }
            // An option stands level with the middle of its considerations, and its guard stands above it.
            double guard = option.value("When").isEmpty() ? 0 : 24;
            double overhang =
                    SharedSets.partsOf(option, ScoringParts.CONSIDERATION).isEmpty()
                            ? 0
                            : (CurveCard.HEIGHT - OptionCard.HEIGHT) / 2;
            OptionCard card = OptionCard.of(option, top + Math.max(guard, overhang), declarations, scores);
            top = row(board, card) + ROW_GAP;
        }
        if (top > 0) {
            board.port(subject, ScoringParts.OPTION, OptionCard.WIDTH / 2, top);
        }
        return board.build();
    }

    /** Lays a set's considerations out as they stand beside an option. */
    private static ScoringDiagram considerations(ScoringDiagramBuilder board, Element set) {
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
        return board.build();
    }

    /** Returns how far down the row reaches. */
    private static double row(ScoringDiagramBuilder board, OptionCard card) {
        double bottom = board.add(card);
        double middle = card.box().centerY();
        double x = card.box().right();
        double edge = x;
        for (Element consideration : SharedSets.partsOf(card.element(), ScoringParts.CONSIDERATION)) {
            board.wire(edge, middle, x + GAP, middle);
            edge = x + GAP + CurveCard.WIDTH;
            bottom = Math.max(bottom, board.addConsideration(consideration, x + GAP, middle - CurveCard.HEIGHT / 2));
            x += GAP + board.widthOf(consideration);
        }
        board.port(card.element(), ScoringParts.CONSIDERATION, edge + 18, middle);
        return bottom;
    }
}
