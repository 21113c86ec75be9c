package dev.wits.diagram.scoring;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.ConsiderationReading;
import dev.wits.schema.project.FixedCurve;
import dev.wits.schema.xml.Element;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * A consideration: its curve, the input as a dot on it, and the factor that comes of it.
 *
 * @param curve null for one that is defined elsewhere, and has not been read
 * @param factor what it does to the score, such as "× 0.91"
 * @param footing what stands under the curve: its Min, its input and its Max
 */
public record CurveCard(
        Element element,
        String title,
        Box box,
        @Nullable FixedCurve curve,
        @Nullable ConsiderationReading reading,
        String factor,
        List<String> footing)
        implements ScoreCard {
    public static final double WIDTH = 204;
    public static final double HEIGHT = 128;

    private static final double INSET = 11;

    static CurveCard of(Element consideration, double x, double y, Declarations declarations, ShownScores scores) {
        ConsiderationReading reading = scores.readings().get(consideration);
        Element shaper = shaperOf(consideration).orElse(null);
        FixedCurve written = shaper == null ? null : FixedCurve.in(shaper);
        String input = scores.remarks().getOrDefault(consideration, "");
        if (reading != null) {
            input = Double.isNaN(reading.input()) ? "no subject" : ShownScores.spellInput(reading.input());
        }
        double room = WIDTH - 2 * INSET;
        double end = (room - TextStyle.DETAIL.width(input)) / 2 - 4;
        List<String> footing = List.of(
                shaper == null ? "" : TextStyle.DETAIL.shorten(ScoringWording.value(shaper, "Min", "0"), end),
                input,
                shaper == null ? "" : TextStyle.DETAIL.shorten(ScoringWording.value(shaper, "Max", "1"), end));
        return new CurveCard(
                consideration,
                TextStyle.TITLE.shorten(ScoringWording.title(consideration, declarations), room),
                new Box(x, y, WIDTH, HEIGHT),
                reading == null ? written : reading.curve(),
                reading,
                factorOf(consideration, reading),
                footing);
    }

    /** Returns the element whose range and curve it shows: for a bare reference, the named one if that is in its file. */
    private static Optional<Element> shaperOf(Element consideration) {
        if (!isBareReference(consideration)) {
            return Optional.of(consideration);
        }
        return NodeIds.definitionOf(consideration).parent().stream()
                .flatMap(root -> root.children(Definitions.CONSIDERATION).stream())
                .filter(named -> named.value("Name").equals(consideration.value("ConsiderationName")))
                .findFirst();
    }

    /** Returns whether a consideration hands on the score of a named one, with no range or curve of its own. */
    public static boolean isBareReference(Element consideration) {
        return consideration.is(BuiltInType.NAMED_CONSIDERATION)
                && consideration.children(ScoringParts.CURVE).isEmpty()
                && consideration.value("Min").isEmpty()
                && consideration.value("Max").isEmpty();
    }

    static String factorOf(Element consideration, @Nullable ConsiderationReading reading) {
        if (reading == null) {
            String scale = ScoringWording.value(consideration, "Scale", "1");
            return switch (consideration.value("As").toLowerCase(Locale.ROOT)) {
                case "addend" -> "+ up to " + (scale.length() > 6 ? "…" : scale);
                case "rank" -> "rank up to " + (scale.length() > 6 ? "…" : scale);
                default -> "";
            };
        }
        boolean isInner = consideration
                .parent()
                .filter(parent -> parent.has(ElementType.Trait.CONSIDERATION))
                .isPresent();
        String sign = switch (reading.use()) {
            case MULTIPLIER -> isInner ? "" : "× ";
            case ADDEND -> reading.amount() < 0 ? "" : "+ ";
            case RANK -> "rank ";
        };
        return sign + ShownScores.spell(reading.amount());
    }

    @Override
    public void paint(Brush brush, ItemAppearance look) {
        Cards.frame(brush, box, Cards.RADIUS, look);
        brush.setOpacity(look.faded() ? Cards.FADED : 1);
        double left = box.x() + INSET;
        double right = box.right() - INSET;
        brush.text(title, left, box.y() + 17, TextStyle.TITLE, Tone.TEXT);
        if (isDisabled()) {
            brush.line(left, box.y() + 17, right, box.y() + 17, Tone.TEXT, 1);
        }
        Box well = new Box(left, box.y() + 32, right - left, HEIGHT - 58);
        brush.fill(well, 5, Tone.CANVAS);
        Box plot = well.grown(-6);
        if (curve == null) {
            brush.centred("shaped elsewhere", plot, TextStyle.DETAIL, Tone.MUTED);
        } else {
            brush.stroke(CurvePlot.line(plot, curve), Tone.NOTE, 2);
        }
        if (reading != null) {
            CurvePlot.dot(brush, plot, reading);
        }
        paintFactor(brush, plot);
        double foot = box.bottom() - 15;
        brush.text(footing.get(0), left, foot, TextStyle.DETAIL, Tone.MUTED);
        brush.centred(footing.get(1), box.centerX(), foot, TextStyle.DETAIL, Tone.ATTENTION);
        brush.text(footing.get(2), right, foot, Brush.Align.RIGHT, TextStyle.DETAIL, Tone.MUTED);
        brush.setOpacity(1);
        Cards.badges(brush, box, look, Cards.openComments(element));
    }

    /** It goes in whichever corner the curve keeps furthest from. */
    private void paintFactor(Brush brush, Box plot) {
        FixedCurve shown = curve == null ? FixedCurve.IDENTITY : curve;
        DoubleSummaryStatistics left =
                DoubleStream.of(0, 0.15, 0.3).map(shown::apply).summaryStatistics();
        DoubleSummaryStatistics right =
                DoubleStream.of(0.7, 0.85, 1).map(shown::apply).summaryStatistics();
        boolean onRight = clearance(right) >= clearance(left) - 0.05;
        DoubleSummaryStatistics side = onRight ? right : left;
        double y = 1 - side.getMax() >= side.getMin() ? plot.y() + 6 : plot.bottom() - 6;
        Brush.Align align = onRight ? Brush.Align.RIGHT : Brush.Align.LEFT;
        brush.text(factor, onRight ? plot.right() : plot.x(), y, align, TextStyle.CODE, Tone.ATTENTION);
    }

    private static double clearance(DoubleSummaryStatistics heights) {
        return Math.max(1 - heights.getMax(), heights.getMin());
    }
}
