package dev.wits.diagram.scoring;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import java.awt.geom.Line2D;
import java.util.List;

/** Hangs what an {@code All}, {@code Any} or {@code Not} holds in a row under its card. */
record ConsiderationTree(ScoringDiagramBuilder board, Declarations declarations) {
    private static final double GAP = 14;
    private static final double DROP = 30;
    private static final double INDENT = 16;
    private static final double PORT_ROOM = 36;

    private boolean combines(Element consideration) {
        return declarations
                .variantNamedBy(consideration, ScoringParts.CONSIDERATION)
                .filter(variant -> variant.has(BuiltInType.Trait.COMBINES))
                .isPresent();
    }

    /** Those in one that does not combine are shown too, so that they can be moved out. */
    private static List<Element> innerOf(Element consideration) {
        return consideration.children().stream()
                .filter(part -> part.type().isPresent())
                .filter(part -> !part.is(
                        ScoringParts.CURVE, ScoringParts.TARGET, ScoringParts.FILTERS, Parts.ARGUMENT, Parts.COMMENT))
                .toList();
    }

    double widthOf(Element consideration) {
        double row = innerOf(consideration).stream()
                .mapToDouble(part -> widthOf(part) + GAP)
                .sum();
        return Math.max(CurveCard.WIDTH, row == 0 ? 0 : INDENT + row + PORT_ROOM - GAP);
    }

    /** Takes where its card's left edge is and how far down that reaches, and returns how far down they reach. */
    double addUnder(Element consideration, double x, double bottom) {
        List<Element> inner = innerOf(consideration);
        if (inner.isEmpty() && !combines(consideration)) {
            return bottom;
        }
        double rail = bottom + DROP / 2;
        double stem = x + INDENT + CurveCard.WIDTH / 2;
        if (inner.isEmpty()) {
            board.port(consideration, ScoringParts.CONSIDERATION, new Line2D.Double(stem, bottom, stem, rail + 8));
            return rail + DROP;
        }
        board.wire(stem, bottom, stem, rail);
        double middle = stem;
        double left = x + INDENT;
        double reach = rail + DROP;
        for (Element part : inner) {
            middle = left + CurveCard.WIDTH / 2;
            board.wire(stem, rail, middle, rail);
            board.wire(middle, rail, middle, bottom + DROP);
            reach = Math.max(reach, board.addConsideration(part, left, bottom + DROP));
            left += widthOf(part) + GAP;
        }
        if (combines(consideration)) {
            board.port(consideration, ScoringParts.CONSIDERATION, new Line2D.Double(middle, rail, left + 4, rail));
        }
        return reach;
    }
}
