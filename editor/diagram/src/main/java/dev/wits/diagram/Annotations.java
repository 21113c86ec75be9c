package dev.wits.diagram;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The frames and sticky notes of one diagram, placed.
 *
 * @param items frames, then notes
 */
public record Annotations(List<Item> items) {
    public static final Annotations NONE = new Annotations(List.of());

    private static final double NOTE_WIDTH = 204;
    private static final double PADDING = 12;
    private static final double LINE = 18;
    private static final double TITLE_HEIGHT = 24;

    /**
     * A frame or a note.
     *
     * @param text its title or its text, whole
     * @param lines the same as it is painted
     * @param anchor what a note's position counts from
     */
    public record Item(Element element, boolean isFrame, String text, List<String> lines, Box box, Box anchor) {
        /** Returns where it can be clicked: all of a note, and a frame's title. */
        public Box grip() {
            return isFrame ? new Box(box.x(), box.y(), box.width(), TITLE_HEIGHT) : box;
        }
    }

    /** Places those that belong on the diagram of a definition, or of something inside one. */
    public static Annotations of(Element subject, Diagram diagram) {
        Element definition = NodeIds.definitionOf(subject);
        GraphLayout layout = GraphLayout.of(definition);
        if (layout.frames().isEmpty() && layout.notes().isEmpty()) {
            return NONE;
        }
        Map<String, DiagramItem> byId = new HashMap<>();
        diagram.pieces().forEach(piece -> byId.put(piece.element().value("Id"), piece));
        byId.remove("");
        List<Item> items = new ArrayList<>();
        for (GraphLayout.Frame frame : layout.frames()) {
            frame.around().stream()
                    .flatMap(id -> Optional.ofNullable(byId.get(id)).stream())
                    .map(DiagramItem::extent)
                    .reduce(Box::union)
                    .ifPresent(inside -> items.add(frame(frame, inside)));
        }
        for (GraphLayout.Note note : layout.notes()) {
            DiagramItem near = byId.get(note.near());
            if (near != null) {
                items.add(note(note, near.box()));
            } else if (subject.equals(definition) && !holdsId(definition, note.near())) {
                items.add(note(note, new Box(0, 0, 0, 0)));
            }
        }
        return new Annotations(List.copyOf(items));
    }

    /** A note whose element is merely out of sight goes with it. One whose element has gone stays, to be found. */
    private static boolean holdsId(Element element, String id) {
        return !id.isEmpty()
                && element.descendants().anyMatch(inner -> inner.value("Id").equals(id));
    }

    private static Item frame(GraphLayout.Frame frame, Box inside) {
        Box around = inside.grown(PADDING - 4);
        Box box =
                new Box(around.x(), around.y() - TITLE_HEIGHT - 8, around.width(), around.height() + TITLE_HEIGHT + 12);
        String title = TextStyle.DETAIL.shorten(frame.title(), box.width() - 2 * PADDING);
        return new Item(frame.element(), true, frame.title(), List.of(title), box, inside);
    }

    private static Item note(GraphLayout.Note note, Box anchor) {
        List<String> lines = TextStyle.DETAIL.wrap(note.text(), NOTE_WIDTH - 2 * PADDING);
        Box box = new Box(
                anchor.x() + note.position().x(),
                anchor.y() + note.position().y(),
                NOTE_WIDTH,
                Math.max(2, lines.size()) * LINE + 2 * PADDING - 4);
        return new Item(note.element(), false, note.text(), lines, box, anchor);
    }

    /** Returns a box grown to take them all in. */
    public Box around(Box bounds) {
        return items.stream().map(Item::box).reduce(bounds, Box::union);
    }

    /** Returns the topmost one that can be clicked at a point. */
    public Optional<Item> at(double x, double y) {
        return items.stream().filter(item -> item.grip().contains(x, y)).reduce((under, over) -> over);
    }

    /** Paints what lies under the diagram. */
    public void paintFrames(Brush brush) {
        items.stream().filter(Item::isFrame).forEach(frame -> {
            Box box = frame.box();
            brush.fill(box, 12, Tone.NOTE.at(0.07));
            brush.outline(box, 12, Tone.NOTE.at(0.45), 1);
            brush.text(frame.lines().get(0), box.x() + PADDING, box.y() + 14, TextStyle.DETAIL, Tone.NOTE);
        });
    }

    /** Paints what lies over it. */
    public void paintNotes(Brush brush) {
        items.stream().filter(item -> !item.isFrame()).forEach(note -> {
            Box box = note.box();
            brush.fill(box, 4, Tone.ATTENTION_FILL);
            brush.outline(box, 4, Tone.ATTENTION.at(0.45), 1);
            for (int i = 0; i < note.lines().size(); i++) {
                double y = box.y() + PADDING + 6 + i * LINE;
                brush.text(note.lines().get(i), box.x() + PADDING, y, TextStyle.DETAIL, Tone.TEXT);
            }
        });
    }
}
