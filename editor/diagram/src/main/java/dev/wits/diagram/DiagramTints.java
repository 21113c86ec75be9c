package dev.wits.diagram;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tint;
import dev.wits.diagram.paint.Tone;
import dev.wits.schema.xml.Element;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The tints of one diagram's pieces. */
public final class DiagramTints {
    public static final DiagramTints NONE = new DiagramTints(List.of(), Map.of());

    private final List<? extends DiagramItem> pieces;
    private final Map<Element, Tint> tints;

    private DiagramTints(List<? extends DiagramItem> pieces, Map<Element, Tint> tints) {
        this.pieces = pieces;
        this.tints = tints;
    }

    /** Finds the pieces for the tints of a whole project. */
    public static DiagramTints of(Diagram diagram, Map<Element, Tint> all) {
        if (all.isEmpty()) {
            return NONE;
        }
        Set<Element> drawn = diagram.pieces().stream().map(DiagramItem::element).collect(Collectors.toSet());
        Map<Element, Tint> tints = new HashMap<>(all);
        tints.keySet().retainAll(drawn);
        all.forEach((element, tint) -> {
            element.outwards()
                    .filter(around -> tint.rises() && drawn.contains(around))
                    .findFirst()
                    .ifPresent(around -> tints.putIfAbsent(around, new Tint(Tone.ATTENTION, "changed inside", false)));
        });
        return new DiagramTints(
                diagram.pieces().stream()
                        .filter(piece -> tints.containsKey(piece.element()))
                        .toList(),
                tints);
    }

    public Optional<Tint> tintOf(Element element) {
        return Optional.ofNullable(tints.get(element));
    }

    public void paint(Brush brush, Box view, double scale) {
        for (DiagramItem piece : pieces) {
            if (piece.box().intersects(view)) {
                tintOf(piece.element())
                        .ifPresent(tint -> tint.paint(brush, piece.box(), scale >= Diagram.DETAIL_SCALE));
            }
        }
    }
}
