package dev.wits.program.catalogue;

import static dev.wits.program.catalogue.AttributeType.duration;
import static dev.wits.program.catalogue.AttributeType.fixed;
import static dev.wits.program.catalogue.AttributeType.flag;
import static dev.wits.program.catalogue.AttributeType.number;
import static dev.wits.program.catalogue.AttributeType.reference;
import static dev.wits.program.catalogue.AttributeType.test;
import static dev.wits.program.catalogue.AttributeType.text;
import static dev.wits.program.catalogue.AttributeType.word;
import static dev.wits.program.catalogue.NodeBasics.labelled;

import dev.wits.program.catalogue.ElementType.Colour;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.value.CurveShape;
import dev.wits.program.value.ValueType;
import java.util.List;
import java.util.stream.Stream;

/** The elements of utility selectors and targets, which score their choices in the same way. */
public final class ScoringParts {
    static final AttributeType COMPENSATE =
            flag("Compensate", "Make up for the way that many multipliers drag a score down.");
    static final AttributeType CUTOFF = number("Cutoff", "0", "Scores under this share of the best are dropped.")
            .between(0, 1);

    private static final String[] SHAPES =
            Stream.of(CurveShape.values()).map(CurveShape::type).toArray(String[]::new);

    public static final ElementType POINT = new ElementType("Point", "A corner of a curve or a polygon.")
            .needs(fixed("X", ValueType.FLOAT, "Across."))
            .needs(fixed("Y", ValueType.FLOAT, "Up, or down the map."));

    public static final ElementType CURVE = new ElementType("Curve", "Reshapes an input from 0 to 1 into a score.")
            .with(word("Type", "Its shape.", SHAPES))
            .with(number("M", "1", "Slope or height."), number("K", "1", "Exponent or steepness."))
            .with(number("B", "0", "Moves it up."), number("C", "0", "Moves it right."))
            .parts(POINT, Parts.COMMENT);

    public static final ElementType CONSIDERATION =
            consideration(labelled("Consideration", "One thing that counts for or against a choice."));

    public static final ElementType FILTER = labelled("Filter", "Rules candidates out.")
            .needs(reference("Type", Namespace.FILTER, "What it checks."))
            .with(flag("Invert", "Pass those that it would rule out, and no others."))
            .parts(POINT, Parts.ARGUMENT, Parts.COMMENT)
            .laterPart(() -> ScoringParts.TARGET)
            .is(Trait.ARGUMENTS)
            .icon("filter-outline", Colour.AMBER);

    public static final ElementType FILTERS = new ElementType("Filters", "What a candidate must pass.")
            .parts(FILTER, Parts.COMMENT)
            .icon("filter-outline");

    public static final ElementType PICKER = new ElementType("Picker", "Scores the candidates, and takes one.")
            .with(word("Type", "Take the best, or draw in proportion to score.", "Best", "WeightBasedRandom"))
            .with(COMPENSATE, CUTOFF)
            .parts(CONSIDERATION, SetParts.INCLUDE, Parts.COMMENT)
            .icon("trophy-outline", Colour.AMBER)
            .says(PhraseCases.of("Pick the best").when("Type", "WeightBasedRandom", "Draw by score"));

    public static final ElementType OFFSETS = new ElementType("Offsets", "Moves a target, which makes it a place.")
            .with(number("X", "0", "Along x, or ahead."), number("Y", "0", "Along y: to the side or, with Y up, up."))
            .with(number("Z", "0", "Along z: up or, with Y up, to the side."))
            .with(flag("Relative", "Use the target's own axes, not the world's."))
            .icon("arrow-all")
            .says("Move by {X}, {Y}[, {Z}]");

    public static final ElementType TARGET = target(new ElementType("Target", "An entity or a place.")
            .with(NodeBasics.NAME, NodeBasics.ID)
            .with(text("For", "The action's parameter that it gives; its first free Target if left out.")));

    public static final ElementType OPTION = new ElementType("Option", "One thing that a utility selector can do.")
            .with(NodeBasics.NAME.needed(), NodeBasics.ID, NodeBasics.DISABLED)
            .with(test("When", "It is considered only while this is true."))
            .with(number("Weight", "1", "Its score before considerations."))
            .with(number("Rank", "0", "Options of a higher rank always win, unless they score zero."))
            .with(duration("Cooldown", "0s", "How long it rests after it ends."))
            .with(flag("Interruptible", "A better option can take over while it runs.")
                    .byDefault("true"))
            .parts(TARGET, CONSIDERATION, SetParts.INCLUDE, MachineParts.DO, Parts.COMMENT)
            .is(Trait.COUNTED)
            .icon("poll", Colour.VIOLET);

    /** The parts of which a node holds at most one. Only an action and a {@code First} can have several targets. */
    public static final List<ElementType> SINGLE = List.of(CURVE, PICKER, OFFSETS, TARGET, MachineParts.DO);

    private ScoringParts() {}

    static ElementType consideration(ElementType element) {
        return element.needs(reference("Type", Namespace.CONSIDERATION, "What it measures."))
                .with(number("Min", "0", "The input that counts as 0."))
                .with(number("Max", "1", "The input that counts as 1."))
                .with(word("As", "How it joins the score.", "Multiplier", "Addend", "Rank"))
                .with(number("Scale", "1", "Scales an addend or a rank."))
                .parts(CURVE, Parts.ARGUMENT, Parts.COMMENT)
                .laterPart(() -> ScoringParts.TARGET)
                .laterPart(() -> ScoringParts.FILTERS)
                .laterPart(() -> ScoringParts.CONSIDERATION)
                .parts(SetParts.INCLUDE)
                .is(Trait.ARGUMENTS, Trait.CONSIDERATION)
                .icon("chart-bell-curve-cumulative", Colour.VIOLET);
    }

    static ElementType target(ElementType element) {
        return element.needs(reference("Type", Namespace.TARGET, "Where it comes from."))
                .parts(FILTERS, PICKER, OFFSETS, Parts.ARGUMENT, Parts.COMMENT)
                .laterPart(() -> ScoringParts.TARGET)
                .is(Trait.ARGUMENTS, Trait.TARGET)
                .icon("crosshairs", Colour.AMBER);
    }
}
