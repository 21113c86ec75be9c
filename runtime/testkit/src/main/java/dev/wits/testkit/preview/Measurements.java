package dev.wits.testkit.preview;

import dev.wits.program.catalogue.AttributeType.Range;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.PhraseCases;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.ValueType;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.text.Phrase;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** Turns what a consideration measures into an input, for a preview that has no map to measure on. */
record Measurements(PreviewInputs inputs, InputSubstitution substitution) {
    /** What decides how an input is scored, rather than what it is. */
    private static final List<String> SCORING = List.of("name", "id", "min", "max", "as", "scale");

    /** Its label follows the name of the game's type. */
    private static final BuiltInType.Input OF_GAME = new BuiltInType.Input(" of {subject}", ValueType.FLOAT, "", null);

    /** Returns a consideration's Min and Max, as far as they are fixed. */
    static Range rangeOf(CheckedNode consideration) {
        boolean fixed = consideration.value("Min") instanceof Expr.Constant
                && consideration.value("Max") instanceof Expr.Constant;
        double min = fixed ? consideration.number("Min") : PreviewInputs.USUAL.min();
        double max = fixed ? consideration.number("Max") : PreviewInputs.USUAL.max();
        return new Range(Math.min(min, max), Math.max(min, max));
    }

    /**
     * Returns what is supposed for a consideration, or NaN if its subject is supposed missing.
     *
     * @param described what the catalogue says to ask for, unless it is the game's
     */
    double of(CheckedNode consideration, Optional<PhraseCases<BuiltInType.Input>> described, Excerpt.Scope scope) {
        BuiltInType.Input input = described
                .map(cases -> cases.choose(name -> argument(consideration, name)))
                .orElse(OF_GAME);
        Phrase label = Phrase.of(input.label());
        String subject = label.hasSlot("subject") ? subjectOf(consideration, scope) : "self";
        boolean there = substitution.isThere(subject);
        String name = label.fill(slot -> switch (slot.text()) {
            case "subject" -> subject;
            case "option" -> scope.option();
            default -> argument(consideration, slot.text());
        });
        Element element = consideration.element();
        boolean counts = described.isPresent() && element.has(BuiltInType.Trait.COUNTS);
        if (described.isEmpty()) {
            name = inputs.distinct(
                    consideration.text("Type") + (subject.equals("self") ? "" : name), meaningOf(consideration));
        } else if (counts) {
            name = inputs.distinct(name, meaningOf(consideration));
        } else if (element.is(BuiltInType.RANDOM)) {
            name = inputs.distinct(name, scope.option() + element.start());
        }
        // A switch starts on, and a number in the middle of its range.
        PreviewInput asked = PreviewInputs.of(
                name, input.type(), true, Objects.requireNonNullElse(input.range(), rangeOf(consideration)));
        asked = input.unit().isEmpty() ? asked : asked.in(inputs.space.nameOf(input.unit()));
        double value = inputs.number(counts ? asked.widenedTo(PreviewInput.number("", 0, 0, 5)) : asked);
        return there ? value : Double.NaN;
    }

    private String subjectOf(CheckedNode consideration, Excerpt.Scope scope) {
        return consideration.parts(ScoringParts.TARGET).stream()
                .findFirst()
                .map(target -> nameOf(target, scope))
                .orElse(scope.candidate());
    }

    private static String argument(CheckedNode node, String name) {
        Expr given = node.arguments().get(name);
        if (given == null) {
            return "";
        }
        return given instanceof Expr.Word word ? word.word() : InputSubstitution.nameOf(given, InputSubstitution.LIVE);
    }

    private String nameOf(CheckedNode target, Excerpt.Scope scope) {
        Element element = target.element();
        Expr variable = target.arguments().get("VariableName");
        String written = element.xml().replaceAll(" Id=\"\\w+\"|\\s", "");
        if (!target.parts(ScoringParts.OFFSETS).isEmpty()) {
            return inputs.distinct("place", written);
        }
        if (variable != null) {
            return InputSubstitution.nameOf(variable, scope.candidate());
        }
        if (element.is(BuiltInType.SELF) || element.is(BuiltInType.CAMERA)) {
            return element.value("Type").toLowerCase(Locale.ROOT);
        }
        if (element.is(BuiltInType.NAMED_ENTITY) || element.is(BuiltInType.NAMED_TARGET)) {
            return argument(target, "EntityName") + argument(target, "TargetName");
        }
        return inputs.distinct(element.value("Name").isEmpty() ? "target" : element.value("Name"), written);
    }

    private static String meaningOf(CheckedNode consideration) {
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
