package dev.wits.program.catalogue;

import static dev.wits.program.catalogue.AttributeType.reference;
import static dev.wits.program.catalogue.AttributeType.test;
import static dev.wits.program.catalogue.AttributeType.value;
import static dev.wits.program.catalogue.AttributeType.word;
import static dev.wits.program.catalogue.ScoringParts.number;

import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.value.NameType;
import dev.wits.program.value.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A built-in {@code Type} of consideration, filter or target, and the further attributes that it takes. One that a
 * game declares under the same name wins over it.
 */
public record Variant(Namespace namespace, String name, String help, List<AttributeType> parameters) {
    private static final AttributeType RADIUS =
            number("Radius", "10", "How far it reaches.").in("m").atLeast(0);

    public static final List<Variant> ALL = List.of(
            consideration(
                    "Value",
                    "A number, or a Bool as 1 or 0.",
                    AttributeType.of("Of", Form.MEASURE, ValueType.FLOAT, "The expression.")
                            .needed()),
            consideration("Distance", "From the agent to the subject."),
            consideration("LineOfSight", "1 if nothing stands between the agent and the subject, else 0."),
            consideration("Facing", "1 if the subject is straight ahead of the agent, down to 0 straight behind."),
            consideration("Rank", "The subject's rank."),
            consideration(
                    "Role",
                    "1 if the subject has a role, else 0.",
                    string("Role", "The role.").needed()),
            consideration("Count", "How many other entities near the subject pass its Filters.", RADIUS),
            consideration(
                    "Ratio",
                    "A property of the subject, divided by the agent's own.",
                    reference("Property", Namespace.PROPERTY, "One of the game's entity properties.")
                            .needed()),
            consideration(
                    "History",
                    "What its option has done.",
                    word(
                            "Measure",
                            "Seconds since it ended, seconds that it has been running, or times started.",
                            "SinceRan",
                            "Running",
                            "Count")),
            consideration("Random", "From 0 to 1. It holds while its option runs."),
            consideration(
                    "Reference",
                    "The score of a named consideration.",
                    reference("ConsiderationName", Namespace.NAMED_CONSIDERATION, "Its name.")
                            .needed()),
            filter(
                    "Side",
                    "On a side, or an enemy or ally of the agent.",
                    string("Side", "The side."),
                    word(
                            "Relation",
                            "Enemies are on another side; those with no side are neither.",
                            "Any",
                            "Enemy",
                            "Ally")),
            filter(
                    "Geometry",
                    "Inside a shape on the ground, centred on the agent or on its Target.",
                    word(
                            "Shape",
                            "A cone faces as its centre does. A polygon's Points count from the centre.",
                            "Circle",
                            "Rectangle",
                            "Cone",
                            "Polygon"),
                    RADIUS,
                    number("Angle", "90", "A cone's whole width.").in("degrees"),
                    number("Width", "10", "A rectangle's size along x.").in("m"),
                    number("Height", "10", "A rectangle's size along y.").in("m")),
            filter("Tag", "Has a tag.", string("Tag", "The tag.").needed()),
            filter("Visible", "Nothing stands between it and the agent, or its Target."),
            filter(
                    "Expression",
                    "An expression about the candidate is true.",
                    test("That", "The expression.").needed()),
            target("Self", "The agent."),
            target("Camera", "Where the game's camera is."),
            target(
                    "NamedEntity",
                    "An entity, by name.",
                    string("EntityName", "Its name.").naming(NameType.ENTITY).needed()),
            target(
                    "Variable",
                    "What a variable holds.",
                    AttributeType.of("VariableName", Form.EXPRESSION, ValueType.TARGET, "The variable.")
                            .needed()),
            target("EntityPicker", "The entity that passes its Filters and wins its Picker."),
            target(
                    "PositionPicker",
                    "The point, near the agent or its Target, that passes its Filters and wins its Picker.",
                    word("Points", "Where the points are.", "Ring", "Grid", "Markers"),
                    RADIUS,
                    value("Count", ValueType.INT, "How many are on a ring.")
                            .between(1, 10_000)
                            .byDefault("8"),
                    number("Spacing", "1", "Between those of a grid.").in("m").atLeast(0.001),
                    string("Marker", "The name of the level's markers to use.").naming(NameType.MARKER)),
            target(
                    "Reference",
                    "A named target.",
                    reference("TargetName", Namespace.NAMED_TARGET, "Its name.").needed()));

    /** Finds one in any letter case. */
    public static Optional<Variant> find(Namespace namespace, String name) {
        return in(namespace)
                .filter(variant -> variant.name.equalsIgnoreCase(name))
                .findFirst();
    }

    public static Stream<Variant> in(Namespace namespace) {
        return ALL.stream().filter(variant -> variant.namespace == namespace);
    }

    private static Variant consideration(String name, String help, AttributeType... parameters) {
        return new Variant(Namespace.CONSIDERATION, name, help, List.of(parameters));
    }

    private static Variant filter(String name, String help, AttributeType... parameters) {
        return new Variant(Namespace.FILTER, name, help, List.of(parameters));
    }

    private static Variant target(String name, String help, AttributeType... parameters) {
        return new Variant(Namespace.TARGET, name, help, List.of(parameters));
    }

    private static AttributeType string(String name, String help) {
        return value(name, ValueType.STRING, help);
    }
}
