package dev.wits.schema.check;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.expression.Expr;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;

/** Warns of settings of curves, considerations, filters and targets that are allowed, but would not do as they seem to. */
record ScoringWarnings(CheckedNode node, Findings findings) {
    void check(Declarations declarations) {
        if (node.is(ScoringParts.CURVE)) {
            curve();
        }
        declarations.variantNamedBy(node.element(), node.type()).ifPresent(this::variant);
    }

    private void curve() {
        for (CheckedNode point : node.parts(ScoringParts.POINT)) {
            if (!node.text("Type").equals("Points")) {
                findings.add(point.warning("only a curve with Type=\"Points\" uses points; add that, or remove them"));
                return;
            }
            if (point.values().containsKey("X") && (point.number("X") < 0 || point.number("X") > 1)) {
                findings.add(
                        point.warning("X", "a curve's input runs from 0, at Min, to 1, at Max; keep X between them"));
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
                if (!node.isWritten("Max")) {
                    findings.add(node.warning(
                            "without Max, all distances over 1 m score the same; add the furthest that matters"));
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
            findings.add(node.warning("Scale", "Scale is for addends and ranks; add As, or use the option's Weight"));
        }
        if (node.value("Min") instanceof Expr.Constant
                && node.value("Max") instanceof Expr.Constant
                && node.number("Min") == node.number("Max")) {
            findings.add(node.warning("Min equals Max, so there is no range to score in; move them apart"));
        }
    }

    private void onlyWith(String attribute, String chooser, String word) {
        if (node.isWritten(attribute) && !node.element().value(chooser).equalsIgnoreCase(word)) {
            findings.add(node.warning(
                    attribute, attribute + " has no effect here; add " + chooser + "=\"" + word + "\", or remove it"));
        }
    }
}
