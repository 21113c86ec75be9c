package dev.wits.testkit.preview;

import dev.wits.program.catalogue.AttributeType.Range;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.ValueType;
import dev.wits.schema.project.Node;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Locale;

/** Turns what a consideration measures into an input, for a preview that has no map to measure on. */
final class Measurements {
    /** What decides how an input is scored, rather than what it is. */
    private static final List<String> SCORING = List.of("name", "id", "min", "max", "as", "scale");

    private final Inputs inputs;
    private final Substitution substitution;

    Measurements(Inputs inputs, Substitution substitution) {
        this.inputs = inputs;
        this.substitution = substitution;
    }

    /** Returns a consideration's Min and Max, as far as they are fixed. */
    static Range rangeOf(Node consideration) {
        boolean fixed = consideration.value("Min") instanceof Expr.Constant
                && consideration.value("Max") instanceof Expr.Constant;
        double min = fixed ? consideration.number("Min") : Inputs.USUAL.min();
        double max = fixed ? consideration.number("Max") : Inputs.USUAL.max();
        return new Range(Math.min(min, max), Math.max(min, max));
    }

    /**
     * Returns what is supposed for a consideration, or NaN if its subject is supposed missing.
     *
     * @param variant its built-in type, or "" if it is the game's
     */
    double of(Node consideration, String variant, Excerpt.Scope scope) {
        Range range = rangeOf(consideration);
        if (variant.equals("History")) {
            return inputs.number(history(consideration, scope.option(), range));
        }
        if (variant.equals("Random")) {
            return inputs.number(Input.number(
                    inputs.distinct(
                            "random draw",
                            scope.option() + consideration.element().start()),
                    0.5,
                    0,
                    1));
        }
        String subject = consideration.parts(ScoringParts.TARGET).stream()
                .findFirst()
                .map(target -> nameOf(target, scope))
                .orElse(scope.candidate());
        boolean there = substitution.isThere(subject);
        double value = inputs.number(about(consideration, variant, subject, range));
        return there ? value : Double.NaN;
    }

    private Input about(Node consideration, String variant, String subject, Range range) {
        return switch (variant) {
            case "Distance" -> Substitution.distance("self", subject, range);
            case "LineOfSight" -> Input.flag(subject + " is in sight", true);
            case "Facing" -> Input.number("facing " + subject, 0.5, 0, 1);
            case "Rank" -> Inputs.of("rank of " + subject, ValueType.FLOAT, null, range);
            case "Role" -> Input.flag(subject + " is " + argument(consideration, "Role"), true);
            case "Ratio" ->
                Inputs.of(subject + "." + argument(consideration, "Property") + " ÷ own", ValueType.FLOAT, null, range);
            case "Count" ->
                Inputs.of(
                                inputs.distinct("count near " + subject, meaningOf(consideration)),
                                ValueType.INT,
                                null,
                                range)
                        .widenedTo(Input.number("", 0, 0, 5));
            default -> {
                String name = consideration.text("Type") + (subject.equals("self") ? "" : " of " + subject);
                yield Inputs.of(inputs.distinct(name, meaningOf(consideration)), ValueType.FLOAT, null, range);
            }
        };
    }

    private static Input history(Node consideration, String option, Range range) {
        return switch (argument(consideration, "Measure")) {
            case "Count" -> Inputs.of("starts of " + option, ValueType.INT, null, range);
            case "Running" -> Inputs.of("time in " + option, ValueType.DURATION, null, range);
            default -> Inputs.of("time since " + option, ValueType.DURATION, null, range);
        };
    }

    private static String argument(Node node, String name) {
        Expr given = node.arguments().get(name);
        if (given == null) {
            return "";
        }
        return given instanceof Expr.Word word ? word.word() : Substitution.nameOf(given, Substitution.LIVE);
    }

    private String nameOf(Node target, Excerpt.Scope scope) {
        Element element = target.element();
        Expr variable = target.arguments().get("VariableName");
        String written = element.xml().replaceAll(" Id=\"\\w+\"|\\s", "");
        if (!target.parts(ScoringParts.OFFSETS).isEmpty()) {
            return inputs.distinct("place", written);
        }
        if (variable != null) {
            return Substitution.nameOf(variable, scope.candidate());
        }
        return switch (target.text("Type").toLowerCase(Locale.ROOT)) {
            case "self" -> "self";
            case "camera" -> "camera";
            case "namedentity" -> argument(target, "EntityName");
            case "reference" -> argument(target, "TargetName");
            default -> inputs.distinct(element.value("Name").isEmpty() ? "target" : element.value("Name"), written);
        };
    }

    private static String meaningOf(Node consideration) {
        StringBuilder meaning = new StringBuilder();
        consideration.forEach(node -> {
            if (!node.is(ScoringParts.CURVE) && !node.is(ScoringParts.POINT)) {
                node.element().attributes().stream()
                        .filter(attribute -> !SCORING.contains(attribute.name().toLowerCase(Locale.ROOT)))
                        .forEach(attribute -> meaning.append(attribute.name()).append(attribute.value()));
            }
        });
        return meaning.toString();
    }
}
