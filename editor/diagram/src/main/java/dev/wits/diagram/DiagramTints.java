package dev.wits.diagram;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tint;
import dev.wits.diagram.paint.Tone;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The tints of one diagram's pieces. */
public record DiagramTints(List<? extends DiagramItem> pieces, Map<Element, Tint> tints) {
    public static final DiagramTints NONE = new DiagramTints(List.of(), Map.of());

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
        List<DiagramItem> tinted = new ArrayList<>(diagram.pieces());
        tinted.removeIf(piece -> !tints.containsKey(piece.element()));
        return new DiagramTints(tinted, tints);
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
