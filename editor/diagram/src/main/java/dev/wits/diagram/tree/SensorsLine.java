package dev.wits.diagram.tree;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A behaviour's sensors, summed up on one line above its graph.
 *
 * @param inset the room for their nodes, if the line is unfolded
 */
public record SensorsLine(Element element, String summary, Box box, Optional<Box> inset) implements DiagramItem {
    private static final double HEIGHT = 36;
    private static final double PADDING = 14;
    private static final double GAP = 18;
    private static final double WIDEST_SUMMARY = 560;

    /** Returns the line, if a behaviour has sensors, placed above the corner where the rest of its diagram begins. */
    public static Optional<SensorsLine> of(
            Element behavior, Declarations declarations, double left, double top, Map<Element, Box> insetSizes) {
        return behavior.child(Parts.SENSORS).map(sensors -> {
            String summary = TextStyle.DETAIL.shorten(summaryOf(sensors, declarations), WIDEST_SUMMARY);
            double width = Math.ceil(summaryStart() + TextStyle.DETAIL.width(summary) + PADDING + Cards.FOLD_ROOM);
            Optional<Box> size = Optional.ofNullable(insetSizes.get(sensors));
            Box box = new Box(
                    left, top - GAP - HEIGHT - size.map(InsetFrame::addedHeight).orElse(0.0), width, HEIGHT);
            return new SensorsLine(sensors, summary, box, size.map(wanted -> InsetFrame.roomUnder(box, wanted)));
        });
    }

    private static String summaryOf(Element sensors, Declarations declarations) {
        if (sensors.enabledNodes().isEmpty()) {
            return "none yet";
        }
        return sensors.enabledNodes().stream()
                .map(node -> {
                    NodeWording wording = NodeWording.of(node, declarations);
                    return node.value("Name").isEmpty()
                            ? (wording.title() + " " + wording.detail()).strip()
                            : wording.title();
                })
                .collect(Collectors.joining(" · "));
    }

    private static double summaryStart() {
        return PADDING + TextStyle.SMALL.width(Parts.SENSORS.name()) + 12;
    }

    @Override
    public String title() {
        return Parts.SENSORS.name();
    }

    @Override
    public Box extent() {
        return inset.map(room -> InsetFrame.around(box, room)).orElse(box);
    }

    @Override
    public boolean covers(double x, double y) {
        return extent().contains(x, y);
    }

    @Override
    public Optional<Box> foldHandle() {
        return Optional.of(Cards.foldHandle(box));
    }

    public Map<Element, Box> insets() {
        return inset.map(room -> Map.of(element, room)).orElse(Map.of());
    }

    public void paint(Brush brush, ItemAppearance look) {
        Box frame = extent();
        brush.fill(frame, Cards.RADIUS, look.selected() ? Tone.SELECTION : Tone.PANEL);
        brush.dash(
                Brush.rounded(frame, Cards.RADIUS),
                look.selected() ? Tone.TEXT : Tone.DECORATOR,
                look.isInHand() ? 1.5 : 1);
        brush.setOpacity(element.isDisabled() ? Cards.FADED : 1);
        brush.text(title(), box.x() + PADDING, box.centerY(), TextStyle.SMALL, Tone.DECORATOR);
        brush.text(summary, box.x() + summaryStart(), box.centerY(), TextStyle.DETAIL, Tone.TEXT);
        brush.setOpacity(1);
        Cards.badges(brush, frame, look, Cards.openComments(element));
    }
}
