package dev.wits.editor.target;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.value.Point;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.preview.PreviewBody;
import dev.wits.testkit.preview.PreviewWorld;
import dev.wits.workspace.form.ProjectOutline;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Sets up a map that suits a target, with the sides, tags, roles, names and markers that it looks for. */
final class PreviewPopulation {
    final Element target;
    private final Set<Element> parts = new LinkedHashSet<>();

    PreviewPopulation(Element target, ProjectOutline outline) {
        this.target = target;
        gather(target, outline);
    }

    private void gather(Element element, ProjectOutline outline) {
        if (parts.add(element)) {
            Stream.concat(
                            element.children().stream(),
                            outline.named(element.value("TargetName") + element.value("ConsiderationName")))
                    .forEach(part -> gather(part, outline));
        }
    }

    /** Returns the fixed values that an attribute has in the target, and in what that refers to. */
    private List<String> values(String attribute) {
        return parts.stream()
                .filter(part -> !part.value("Invert").equalsIgnoreCase("true"))
                .map(part -> part.value(attribute))
                .filter(value -> !value.isEmpty() && !value.startsWith("{"))
                .distinct()
                .toList();
    }

    /** Returns whether the target may pick among markers of a name. */
    boolean looksFor(String marker) {
        return parts.stream()
                .filter(part -> part.value("Points").equalsIgnoreCase("Markers"))
                .map(part -> part.value("Marker"))
                .anyMatch(wanted -> wanted.isEmpty() || wanted.startsWith("{") || wanted.equals(marker));
    }

    String markerName() {
        return values("Marker").stream().findFirst().orElse("marker");
    }

    /** Makes a dummy that its side and tag filters would let through. */
    PreviewBody dummy(String name, double x, double y) {
        return PreviewBody.of(PreviewBody.Kind.DUMMY, name, x, y)
                .with(PreviewBody.SIDE, wantedSide())
                .with(PreviewBody.TAGS, String.join(", ", values("Tag")));
    }

    private String wantedSide() {
        return values("Side").stream().findFirst().orElse("Red");
    }

    PreviewWorld ground() {
        String ownSide = wantedSide().equals("Blue") ? "Red" : "Blue";
        List<PreviewBody> figures = new ArrayList<>(List.of(
                PreviewBody.of(PreviewBody.Kind.AGENT, "self", 0, 0).with(PreviewBody.SIDE, ownSide),
                dummy("A", 5, -3)));
        if (values("Points").stream().anyMatch("Markers"::equalsIgnoreCase)) {
            Stream.of(new Point(-6, -6, 0), new Point(3, 5, 0), new Point(-8, 6, 0), new Point(9, -8, 0))
                    .forEach(at -> figures.add(PreviewBody.of(PreviewBody.Kind.MARKER, markerName(), at.x(), at.y())));
        } else if (parts.stream().noneMatch(part -> part.is(BuiltInType.POSITION_PICKER))) {
            figures.add(dummy("B", -6, 5)
                    .with(PreviewBody.RANK, 2.0)
                    .with(PreviewBody.ROLE, values("Role").stream().findFirst().orElse("")));
            figures.add(dummy("C", 3, 6).with(PreviewBody.SIDE, ownSide));
            figures.add(dummy("D", -5, -7));
            figures.add(dummy("E", 10, 9));
        }
        List<String> names = new ArrayList<>(values("EntityName"));
        if (parts.stream().anyMatch(part -> part.is(BuiltInType.CAMERA))) {
            names.add("camera");
        }
        for (String name : names) {
            if (figures.stream().noneMatch(figure -> figure.name().equals(name))) {
                figures.add(dummy(name, 9, -9 + 4.0 * names.indexOf(name)));
            }
        }
        return new PreviewWorld(figures, List.of(new PreviewWorld.Wall(new Point(-6, -2, 0), new Point(0, -5.5, 0))));
    }
}
