package dev.wits.schema.project;

import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.Variant;
import dev.wits.program.expression.Expr;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;

/** Warns of settings of curves, considerations, filters and targets that are allowed, but would not do as they seem to. */
final class Misgivings {
    private final Node node;
    private final Element element;
    private final List<Finding> warnings = new ArrayList<>();

    private Misgivings(Node node) {
        this.node = node;
        this.element = node.element();
    }

    static List<Finding> about(Node node, Declarations declarations) {
        Misgivings misgivings = new Misgivings(node);
        if (node.is(ScoringParts.CURVE)) {
            misgivings.curve();
        }
        declarations.variantNamedBy(node.element(), node.type()).ifPresent(misgivings::variant);
        return misgivings.warnings;
    }

    private void curve() {
        for (Node point : node.parts(ScoringParts.POINT)) {
            if (!node.text("Type").equals("Points")) {
                warn(
                        point.element().location(),
                        "only a curve with Type=\"Points\" uses points; add that, or remove them");
                return;
            }
            if (point.values().containsKey("X") && (point.number("X") < 0 || point.number("X") > 1)) {
                warn(
                        point.element().locationOf("X"),
                        "a curve's input runs from 0, at Min, to 1, at Max; keep X between them");
            }
        }
    }

    private void variant(Variant variant) {
        switch (variant.name()) {
            case "PositionPicker" -> {
                onlyWith("Marker", "Points", "Markers");
                onlyWith("Spacing", "Points", "Grid");
            }
            case "Geometry" -> {
                onlyWith("Angle", "Shape", "Cone");
                onlyWith("Width", "Shape", "Rectangle");
                onlyWith("Height", "Shape", "Rectangle");
            }
            case "Distance" -> {
                if (element.attribute("Max").isEmpty()) {
                    warn(
                            element.location(),
                            "without Max, all distances over 1 m score the same; add the furthest that matters");
                }
            }
            default -> {}
        }
        if (variant.namespace() == Namespace.CONSIDERATION) {
            consideration(variant);
        }
    }

    private void consideration(Variant variant) {
        if (node.values().containsKey("Scale")
                && node.text("As").equals("Multiplier")
                && !variant.name().equals("Reference")) {
            warn(element.locationOf("Scale"), "Scale is for addends and ranks; add As, or use the option's Weight");
        }
        if (node.value("Min") instanceof Expr.Constant
                && node.value("Max") instanceof Expr.Constant
                && node.number("Min") == node.number("Max")) {
            warn(element.location(), "Min equals Max, so there is no range to score in; move them apart");
        }
    }

    private void onlyWith(String attribute, String chooser, String word) {
        if (element.attribute(attribute).isPresent() && !element.value(chooser).equalsIgnoreCase(word)) {
            warn(
                    element.locationOf(attribute),
                    attribute + " has no effect here; add " + chooser + "=\"" + word + "\", or remove it");
        }
    }

    private void warn(Location location, String message) {
        warnings.add(location.warning(message));
    }
}
