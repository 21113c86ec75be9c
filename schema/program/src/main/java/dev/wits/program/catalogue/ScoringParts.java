package dev.wits.program.catalogue;

import static dev.wits.program.catalogue.AttributeType.fixed;
import static dev.wits.program.catalogue.AttributeType.flag;
import static dev.wits.program.catalogue.AttributeType.reference;
import static dev.wits.program.catalogue.AttributeType.test;
import static dev.wits.program.catalogue.AttributeType.text;
import static dev.wits.program.catalogue.AttributeType.value;
import static dev.wits.program.catalogue.AttributeType.word;

import dev.wits.program.catalogue.ElementType.Colour;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.value.ValueType;

/** The elements of utility selectors and targets, which score their choices in the same way. */
public final class ScoringParts {
    static final AttributeType COMPENSATE =
            flag("Compensate", "Make up for the way that many multipliers drag a score down.");
    static final AttributeType CUTOFF = number("Cutoff", "0", "Scores under this share of the best are dropped.")
            .between(0, 1);

    private static final AttributeType LABEL = text("Name", "A label for people.");

    public static final ElementType POINT = ElementType.named("Point", "A corner of a curve or a polygon.")
            .with(
                    fixed("X", ValueType.FLOAT, "Across.").needed(),
                    fixed("Y", ValueType.FLOAT, "Up, or down the map.").needed())
            .build();

    public static final ElementType CURVE = ElementType.named("Curve", "Reshapes an input from 0 to 1 into a score.")
            .with(word(
                    "Type",
                    "Its shape.",
                    "Linear",
                    "Polynomial",
                    "Logistic",
                    "Logit",
                    "Normal",
                    "Sine",
                    "Step",
                    "Points"))
            .with(number("M", "1", "Slope or height."), number("K", "1", "Exponent or steepness."))
            .with(number("B", "0", "Moves it up."), number("C", "0", "Moves it right."))
            .parts(POINT, Parts.COMMENT)
            .build();

    public static final ElementType CONSIDERATION = consideration(
                    ElementType.named("Consideration", "One thing that counts for or against a choice.")
                            .with(LABEL, NodeBasics.ID, NodeBasics.DISABLED))
            .build();

    public static final ElementType FILTER = ElementType.named("Filter", "Rules candidates out.")
            .with(
                    LABEL,
                    NodeBasics.ID,
                    NodeBasics.DISABLED,
                    reference("Type", Namespace.FILTER, "What it checks.").needed())
            .with(flag("Invert", "Pass those that it would rule out, and no others."))
            .parts(POINT, Parts.ARGUMENT, Parts.COMMENT)
            .laterPart(() -> ScoringParts.TARGET)
            .is(Trait.ARGUMENTS)
            .icon("filter-outline", Colour.AMBER)
            .build();

    public static final ElementType FILTERS = ElementType.named("Filters", "What a candidate must pass.")
            .parts(FILTER, Parts.COMMENT)
            .icon("filter-outline")
            .build();

    public static final ElementType PICKER = ElementType.named("Picker", "Scores the candidates, and takes one.")
            .with(word("Type", "Take the best, or draw in proportion to score.", "Best", "WeightBasedRandom"))
            .with(COMPENSATE, CUTOFF)
            .parts(CONSIDERATION, Parts.COMMENT)
            .icon("trophy-outline", Colour.AMBER)
            .says(PhraseCases.of("Pick the best").when("Type", "WeightBasedRandom", "Draw by score"))
            .build();

    public static final ElementType OFFSETS = ElementType.named("Offsets", "Moves a target, which makes it a place.")
            .with(
                    number("X", "0", "Along x, or ahead."),
                    number("Y", "0", "Along y, or to the side."),
                    number("Z", "0", "Up."))
            .with(flag("Relative", "Use the target's own axes, not the world's."))
            .icon("arrow-all")
            .says("Move by {X}, {Y}[, {Z}]")
            .build();

    public static final ElementType TARGET = target(ElementType.named("Target", "An entity or a place.")
                    .with(
                            LABEL,
                            NodeBasics.ID,
                            text("For", "The action's parameter that it gives; its first free Target if left out.")))
            .build();

    public static final ElementType OPTION = ElementType.named("Option", "One thing that a utility selector can do.")
            .with(
                    LABEL.needed(),
                    NodeBasics.ID,
                    NodeBasics.DISABLED,
                    test("When", "It is considered only while this is true."))
            .with(number("Weight", "1", "Its score before considerations."))
            .with(number("Rank", "0", "Options of a higher rank always win, unless they score zero."))
            .with(value("Cooldown", ValueType.DURATION, "How long it rests after it ends.")
                    .byDefault("0s"))
            .with(flag("Interruptible", "A better option can take over while it runs.")
                    .byDefault("true"))
            .parts(TARGET, CONSIDERATION, MachineParts.DO, Parts.COMMENT)
            .is(Trait.COUNTED)
            .icon("poll", Colour.VIOLET)
            .build();

    private ScoringParts() {}

    static ElementType.Builder consideration(ElementType.Builder element) {
        return element.with(reference("Type", Namespace.CONSIDERATION, "What it measures.")
                        .needed())
                .with(
                        number("Min", "0", "The input that counts as 0."),
                        number("Max", "1", "The input that counts as 1."))
                .with(word("As", "How it joins the score.", "Multiplier", "Addend", "Rank"))
                .with(number("Scale", "1", "Scales an addend or a rank."))
                .parts(CURVE, Parts.ARGUMENT, Parts.COMMENT)
                .laterPart(() -> ScoringParts.TARGET)
                .laterPart(() -> ScoringParts.FILTERS)
                .is(Trait.ARGUMENTS, Trait.CONSIDERATION)
                .icon("chart-bell-curve-cumulative", Colour.VIOLET);
    }

    static ElementType.Builder target(ElementType.Builder element) {
        return element.with(reference("Type", Namespace.TARGET, "Where it comes from.")
                        .needed())
                .parts(FILTERS, PICKER, OFFSETS, Parts.ARGUMENT, Parts.COMMENT)
                .laterPart(() -> ScoringParts.TARGET)
                .is(Trait.ARGUMENTS, Trait.TARGET)
                .icon("crosshairs", Colour.AMBER);
    }

    static AttributeType number(String name, String byDefault, String help) {
        return value(name, ValueType.FLOAT, help).byDefault(byDefault);
    }
}
