package dev.wits.schema.project;

import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a file's {@code Layout} block says about one definition's graph. Nothing in that block is checked, so whatever
 * cannot be read counts as left out.
 *
 * @param boxes where things were placed by hand, by {@link #keyOf}
 */
public record GraphLayout(Map<String, Position> boxes, List<Frame> frames, List<Note> notes) {
    private static final double FARTHEST = 1e7;

    /** A place in a diagram's units. */
    public record Position(double x, double y) {}

    /** A titled frame around the elements that have these ids. */
    public record Frame(Element element, String title, List<String> around) {}

    /**
     * A sticky note.
     *
     * @param near the id of the element from whose corner its position counts, or "" if from the graph's origin
     */
    public record Note(Element element, String text, String near, Position position) {}

    public static GraphLayout of(Element definition) {
        Map<String, Position> boxes = new HashMap<>();
        List<Frame> frames = new ArrayList<>();
        List<Note> notes = new ArrayList<>();
        for (Element item : graphOf(definition).map(Element::children).orElse(List.of())) {
            if (item.is("Box")) {
                positionOf(item).ifPresent(position -> boxes.put(item.value("For"), position));
            } else if (item.is("Frame")) {
                frames.add(new Frame(
                        item, item.value("Name"), List.of(item.value("Around").split("\\s*,\\s*"))));
            } else if (item.is("Note")) {
                notes.add(new Note(
                        item, item.text(), item.value("Near"), positionOf(item).orElse(new Position(0, 0))));
            }
        }
        return new GraphLayout(boxes, frames, notes);
    }

    /** Returns the {@code Graph} element that is about a definition. */
    public static Optional<Element> graphOf(Element definition) {
        return definition.parent().stream()
                .flatMap(root -> root.children("Layout").stream())
                .flatMap(layout -> layout.children("Graph").stream())
                .filter(graph -> graph.value("Of").equals(definition.value("Name")))
                .findFirst();
    }

    /** Returns the name by which a {@code Box} knows an element: its id, or else its name. */
    public static String keyOf(Element element) {
        return element.value("Id").isEmpty() ? element.value("Name") : element.value("Id");
    }

    private static Optional<Position> positionOf(Element item) {
        try {
            return Optional.of(new Position(Double.parseDouble(item.value("X")), Double.parseDouble(item.value("Y"))))
                    .filter(position -> Math.hypot(position.x(), position.y()) < FARTHEST);
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }
}
