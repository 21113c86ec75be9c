package dev.wits.schema.project;

import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a file's {@code Layout} block says about one definition's graph. Nothing in that block is checked, so whatever
 * cannot be read counts as left out.
 *
 * @param boxes where things were placed by hand, by {@link #keyOf}
 */
public record GraphLayout(Map<String, Position> boxes, List<Arrow> arrows, List<Frame> frames, List<Note> notes) {
    private static final double FARTHEST = 1e7;

    /** A place in a diagram's units. */
    public record Position(double x, double y) {}

    /**
     * The points that an arrow was bent through, in order. They count from the state that it leaves or, if it applies in
     * any state, from the one that it leads to.
     *
     * @param label the index of the point that its label stands on
     */
    public record Bends(List<Position> points, int label) {
        /** More than anyone sets by hand. Each makes the search for the arrow's way longer. */
        public static final int MOST = 24;
    }

    /** An arrow that was bent by hand. It is known by its ends, since transitions with the same ends share one. */
    public record Arrow(Element element, String from, List<String> to, Bends bends) {
        /** Returns whether it leads from a state, or from the machine, to just these states. */
        public boolean joins(Element source, List<Element> targets) {
            return (source.has(Trait.STATE) ? isKeyOf(from, source) : from.isEmpty())
                    && to.size() == targets.size()
                    && IntStream.range(0, to.size()).allMatch(i -> isKeyOf(to.get(i), targets.get(i)));
        }

        /** A state that was given an id later is still known by its name. */
        private static boolean isKeyOf(String key, Element state) {
            return key.equals(keyOf(state)) || key.equals(state.value("Name"));
        }
    }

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
        List<Arrow> arrows = new ArrayList<>();
        List<Frame> frames = new ArrayList<>();
        List<Note> notes = new ArrayList<>();
        for (Element item : graphOf(definition).map(Element::children).orElse(List.of())) {
            if (item.is("Box")) {
                positionOf(item).ifPresent(position -> boxes.put(item.value("For"), position));
            } else if (item.is("Arrow")) {
                bendsOf(item)
                        .ifPresent(bends -> arrows.add(
                                new Arrow(item, item.value("For"), NameLists.names(item.value("To")), bends)));
            } else if (item.is("Frame")) {
                frames.add(new Frame(
                        item, item.value("Name"), List.of(item.value("Around").split("\\s*,\\s*"))));
            } else if (item.is("Note")) {
                notes.add(new Note(
                        item, item.text(), item.value("Near"), positionOf(item).orElse(new Position(0, 0))));
            }
        }
        return new GraphLayout(boxes, arrows, frames, notes);
    }

    /** Returns where a state was placed, if it was. One that was given an id later is still known by its name. */
    public Optional<Position> placeOf(Element state) {
        return Optional.ofNullable(boxes.get(keyOf(state)))
                .or(() -> Optional.ofNullable(boxes.get(state.value("Name"))));
    }

    /** Returns how the arrow from a state, or from the machine, to some states was bent, if it was. */
    public Optional<Bends> bendsOf(Element source, List<Element> targets) {
        return arrows.stream()
                .filter(arrow -> arrow.joins(source, targets))
                .reduce((first, last) -> last)
                .map(Arrow::bends);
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

    private static Optional<Bends> bendsOf(Element arrow) {
        List<Position> points = NameLists.names(arrow.value("Through")).stream()
                .map(NameLists::words)
                .filter(numbers -> numbers.size() == 2)
                .flatMap(numbers -> position(numbers.get(0), numbers.get(1)).stream())
                .limit(Bends.MOST)
                .toList();
        int label = (int) Math.max(1, Math.min(points.size(), arrow.number("Label", 1))) - 1;
        return points.isEmpty() ? Optional.empty() : Optional.of(new Bends(points, Math.max(0, label)));
    }

    private static Optional<Position> positionOf(Element item) {
        return position(item.value("X"), item.value("Y"));
    }

    private static Optional<Position> position(String x, String y) {
        try {
            return Optional.of(new Position(Double.parseDouble(x), Double.parseDouble(y)))
                    .filter(position -> Math.hypot(position.x(), position.y()) < FARTHEST);
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }
}
