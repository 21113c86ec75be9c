package dev.wits.diagram.target;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;

/** The pickers that are written inside a definition, laid out in rows under its graph, for a picture that cannot be clicked. */
public record InlinePickers(List<Panel> panels) {
    public static final InlinePickers NONE = new InlinePickers(List.of());

    private static final double GAP = 40;
    private static final double HEADING = 30;

    /** A narrow graph has rows that are at least this wide under it. */
    private static final double LEAST_WIDTH = 1000;

    /** One picker, under a heading that says whose it is. */
    public record Panel(String heading, Diagram diagram, Box box) {}

    /** Takes the box of the graph that they go under. */
    public static InlinePickers of(Element definition, Declarations declarations, Box graph) {
        List<Panel> panels = new ArrayList<>();
        double left = graph.x();
        double top = graph.bottom() + GAP;
        double bottom = top;
        for (Element picker :
                definition.descendants().filter(InlinePickers::needsPanel).toList()) {
            String heading = headingOf(picker);
            Box size = TargetDiagram.at(0, 0, picker, declarations).bounds();
            double width = Math.max(size.width(), TextStyle.TITLE.width(heading));
            if (left > graph.x() && left + width > graph.x() + Math.max(LEAST_WIDTH, graph.width())) {
                left = graph.x();
                top = bottom + GAP;
            }
            Diagram diagram = TargetDiagram.at(left - size.x(), top + HEADING - size.y(), picker, declarations);
            Box box = new Box(left, top, width, HEADING + size.height());
            panels.add(new Panel(heading, diagram, box));
            left = box.right() + GAP;
            bottom = Math.max(bottom, box.bottom());
        }
        return new InlinePickers(List.copyOf(panels));
    }

    /** Those that a {@code First} tries are drawn with it. */
    private static boolean needsPanel(Element part) {
        return part.is(ScoringParts.TARGET)
                && (part.has(BuiltInType.Trait.PICKS) || part.has(BuiltInType.Trait.TRIES))
                && part.parent()
                        .filter(holder -> holder.has(BuiltInType.Trait.TRIES))
                        .isEmpty();
    }

    /** Names what holds it, and whatever round that has a name. */
    private static String headingOf(Element picker) {
        Element holder = picker.parent().orElseThrow();
        List<String> labels = new ArrayList<>();
        holder.outwards()
                .filter(outer -> outer.equals(holder) || !outer.value("Name").isEmpty())
                .limit(2)
                .forEach(outer -> labels.add(0, NodeIds.label(outer)));
        return "The target of " + String.join(" › ", labels);
    }

    /** Returns a box that holds another and them. */
    public Box around(Box graph) {
        return panels.stream().map(Panel::box).reduce(graph, Box::union);
    }

    public void paint(Brush brush, double scale) {
        for (Panel panel : panels) {
            brush.text(panel.heading(), panel.box().x(), panel.box().y() + 10, TextStyle.TITLE, Tone.MUTED);
            panel.diagram()
                    .paint(brush, element -> ItemAppearance.PLAIN, panel.box().grown(GAP), scale);
        }
    }
}
