package dev.wits.schema.check;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.expression.Expr;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;

/** Warns of settings of curves, considerations, filters and targets that are allowed, but would not do as they seem to. */
final class ScoringWarnings {
    private final CheckedNode node;
    private final Element element;
    private final List<Finding> warnings = new ArrayList<>();

    private ScoringWarnings(CheckedNode node) {
        this.node = node;
        this.element = node.element();
    }

    static List<Finding> about(CheckedNode node, Declarations declarations) {
        ScoringWarnings warnings = new ScoringWarnings(node);
        if (node.is(ScoringParts.CURVE)) {
            warnings.curve();
        }
        declarations.variantNamedBy(node.element(), node.type()).ifPresent(warnings::variant);
        return warnings.warnings;
    }

    private void curve() {
        for (CheckedNode point : node.parts(ScoringParts.POINT)) {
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

    private void variant(BuiltInType variant) {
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

    private void consideration(BuiltInType variant) {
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
