package dev.wits.program.catalogue;

import static dev.wits.program.catalogue.AttributeType.number;
import static dev.wits.program.catalogue.AttributeType.reference;
import static dev.wits.program.catalogue.AttributeType.test;
import static dev.wits.program.catalogue.AttributeType.value;
import static dev.wits.program.catalogue.AttributeType.word;

import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.catalogue.AttributeType.Range;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.NameType;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A built-in {@code Type} of consideration, filter or target, and the further attributes that it takes. One that a
 * game declares under the same name wins over it. Like an {@link ElementType}, it never changes once it is described.
 */
public final class BuiltInType {
    /** What sets a variant apart. */
    public enum Trait {
        /** It has a use for a {@code Target} inside it. */
        TAKES_TARGET,
        /** It means nothing without a {@code Target} or a candidate. */
        NEEDS_TARGET,
        /** A target that has candidates, with {@code Filters} and a {@code Picker} for them. */
        PICKS,
        /** A consideration that counts those who pass its {@code Filters}. */
        COUNTS,
        /** A consideration whose input comes from the scores of those inside it. */
        COMBINES,
        /** A target that tries those inside it in turn. */
        TRIES,
        /** It stands for the named target or consideration that its one parameter names. */
        REFERS,
        /** It is about the option that it stands in. */
        OF_OPTION,
        /** A low input is usually the better one, so a new one gets a falling curve. */
        LESS_IS_BETTER
    }

    /**
     * What a designer supposes for a consideration.
     *
     * @param label a {@code Phrase}, which may also have the slots <code>{subject}</code> and <code>{option}</code>
     * @param range all that it can be, or null to try from the consideration's Min to its Max
     */
    public record Input(
            String label,
            ValueType type,
            String unit,
            @Nullable Range range) {
        static Input of(String label, ValueType type) {
            return new Input(label, type, "", null);
        }

        static Input share(String label) {
            return new Input(label, ValueType.FLOAT, "", new Range(0, 1));
        }
    }

    private static final List<BuiltInType> DESCRIBED = new ArrayList<>();

    private static final AttributeType RADIUS =
            number("Radius", "10", "How far it reaches.").in("m").atLeast(0);

    public static final BuiltInType VALUE = consideration("Value", "A number, or a Bool as 1 or 0.")
            .needs(AttributeType.of("Of", Form.MEASURE, ValueType.FLOAT, "The expression."))
            .says("[{Of}|Value]");

    public static final BuiltInType DISTANCE = consideration("Distance", "From the agent to the subject.")
            .is(Trait.TAKES_TARGET, Trait.NEEDS_TARGET, Trait.LESS_IS_BETTER)
            .supposes(new Input("distance to {subject}", ValueType.FLOAT, "m", null))
            .startsWith("Max", "20");

    public static final BuiltInType LINE_OF_SIGHT = consideration(
                    "LineOfSight", "1 if nothing stands between the agent and the subject, else 0.")
            .is(Trait.TAKES_TARGET, Trait.NEEDS_TARGET)
            .says("Line of sight")
            .supposes(Input.of("{subject} is in sight", ValueType.BOOL));

    public static final BuiltInType FACING = consideration(
                    "Facing",
                    "1 if the subject is straight ahead of the agent, down to 0 straight behind, whatever its height.")
            .is(Trait.TAKES_TARGET, Trait.NEEDS_TARGET)
            .supposes(Input.share("facing {subject}"));

    public static final BuiltInType RANK = consideration("Rank", "The subject's rank.")
            .is(Trait.TAKES_TARGET)
            .supposes(Input.of("rank of {subject}", ValueType.FLOAT))
            .startsWith("Max", "3");

    public static final BuiltInType ROLE = consideration("Role", "1 if the subject has a role, else 0.")
            .needs(string("Role", "The role."))
            .is(Trait.TAKES_TARGET)
            .says("Is {Role}")
            .supposes(Input.of("{subject} is {Role}", ValueType.BOOL));

    public static final BuiltInType COUNT = consideration(
                    "Count", "How many other entities near the subject pass its Filters.")
            .with(RADIUS)
            .is(Trait.TAKES_TARGET, Trait.COUNTS)
            .says("Count within {Radius}")
            .supposes(Input.of("count near {subject}", ValueType.INT))
            .startsWith("Max", "5");

    public static final BuiltInType RATIO = consideration(
                    "Ratio", "A property of the subject, divided by the agent's own.")
            .needs(reference("Property", Namespace.PROPERTY, "One of the game's entity properties."))
            .is(Trait.TAKES_TARGET, Trait.NEEDS_TARGET)
            .says("{Property} ÷ own")
            .supposes(Input.of("{subject}.{Property} ÷ own", ValueType.FLOAT));

    public static final BuiltInType HISTORY = consideration("History", "What its option has done.")
            .with(word(
                    "Measure",
                    "Seconds since it ended, seconds that it has been running, or times started.",
                    "SinceRan",
                    "Running",
                    "Count"))
            .is(Trait.OF_OPTION)
            .says(PhraseCases.of("Time since it ran")
                    .when("Measure", "Running", "Time running")
                    .when("Measure", "Count", "Times started"))
            .supposes(PhraseCases.of(Input.of("time since {option}", ValueType.DURATION))
                    .when("Measure", "Running", Input.of("time in {option}", ValueType.DURATION))
                    .when("Measure", "Count", Input.of("starts of {option}", ValueType.INT)))
            .startsWith("Max", "10");

    public static final BuiltInType RANDOM = consideration("Random", "From 0 to 1. It holds while its option runs.")
            .supposes(Input.share("random draw"));

    public static final BuiltInType ALL_OF = consideration("All", "The lowest score of the considerations inside it.")
            .is(Trait.COMBINES)
            .says("All of");

    public static final BuiltInType ANY_OF = consideration("Any", "The highest score of the considerations inside it.")
            .is(Trait.COMBINES)
            .says("Any of");

    public static final BuiltInType NOT = consideration(
                    "Not", "1 minus the highest score of the considerations inside it.")
            .is(Trait.COMBINES);

    public static final BuiltInType NAMED_CONSIDERATION = consideration(
                    "Reference", "The score of a named consideration.")
            .needs(reference("ConsiderationName", Namespace.NAMED_CONSIDERATION, "Its name."))
            .is(Trait.REFERS)
            .says("[{ConsiderationName}|Reference]");

    public static final BuiltInType SIDE = filter("Side", "On a side, or an enemy or ally of the agent.")
            .with(string("Side", "The side."))
            .with(word(
                    "Relation", "Enemies are on another side; those with no side are neither.", "Any", "Enemy", "Ally"))
            .says(PhraseCases.of("Anyone[ on side {Side}]")
                    .when("Relation", "Enemy", "Enemies[ on side {Side}]")
                    .when("Relation", "Ally", "Allies[ on side {Side}]"))
            .startsWith("Relation", "Enemy");

    public static final BuiltInType GEOMETRY = filter(
                    "Geometry", "Inside a shape, centred on the agent or on its Target.")
            .with(word(
                    "Shape",
                    "A cone faces as its centre does. A polygon's Points count from the centre.",
                    "Circle",
                    "Rectangle",
                    "Cone",
                    "Polygon"))
            .with(RADIUS, number("Angle", "90", "A cone's whole width.").in("degrees"))
            .with(number("Width", "10", "A rectangle's size along x.").in("m"))
            .with(number("Height", "10", "A rectangle's size along the other axis of the ground.")
                    .in("m"))
            .with(value(
                            "Rise",
                            ValueType.FLOAT,
                            "How far it reaches above and below its centre; as sideways if left out, so that a circle is a ball and a cone is round.")
                    .in("m")
                    .atLeast(0))
            .is(Trait.TAKES_TARGET)
            .says(PhraseCases.of("Within {Radius}")
                    .when("Shape", "Cone", "In a {#Angle}° cone of {Radius}")
                    .when("Shape", "Rectangle", "In {#Width} × {Height}")
                    .when("Shape", "Polygon", "In a polygon"));

    public static final BuiltInType REGION = filter("Region", "Inside a named region of the level.")
            .needs(string("Region", "Its name.").naming(NameType.REGION))
            .says("In region {Region}");

    public static final BuiltInType TAG =
            filter("Tag", "Has a tag.").needs(string("Tag", "The tag.")).says("Tagged {Tag}");

    public static final BuiltInType VISIBLE = filter(
                    "Visible", "Nothing stands between it and the agent, or its Target.")
            .is(Trait.TAKES_TARGET)
            .says("In sight");

    public static final BuiltInType EXPRESSION = filter("Expression", "An expression about the candidate is true.")
            .needs(test("That", "The expression."))
            .says("[{That}|Expression]");

    public static final BuiltInType SELF = target("Self", "The agent.").says("The agent");

    public static final BuiltInType CAMERA =
            target("Camera", "Where the game's camera is.").says("The camera");

    public static final BuiltInType NAMED_ENTITY = target("NamedEntity", "An entity, by name.")
            .needs(string("EntityName", "Its name.").naming(NameType.ENTITY))
            .says("Entity {EntityName}");

    public static final BuiltInType VARIABLE = target("Variable", "What a variable holds.")
            .needs(AttributeType.of("VariableName", Form.EXPRESSION, ValueType.TARGET, "The variable."))
            .says("[{VariableName}|Variable]");

    public static final BuiltInType ENTITY_PICKER = target(
                    "EntityPicker", "The entity that passes its Filters and wins its Picker.")
            .is(Trait.PICKS)
            .says("Entities");

    public static final BuiltInType POSITION_PICKER = target(
                    "PositionPicker",
                    "The point, near the agent or its Target, that passes its Filters and wins its Picker.")
            .with(word("Points", "Where the points are.", "Ring", "Grid", "Markers"), RADIUS)
            .with(value("Count", ValueType.INT, "How many are on a ring.")
                    .between(1, 10_000)
                    .byDefault("8"))
            .with(number("Spacing", "1", "Between those of a grid.").in("m").atLeast(0.001))
            .with(string("Marker", "The name of the level's markers to use.").naming(NameType.MARKER))
            .is(Trait.PICKS, Trait.TAKES_TARGET)
            .says(PhraseCases.of("{Count} points at {Radius}")
                    .when("Points", "Grid", "A grid within {Radius}")
                    .when("Points", "Markers", "[Markers called {Marker}|All markers]"));

    public static final BuiltInType FIRST = target("First", "The first of the Targets inside it that finds something.")
            .is(Trait.TRIES, Trait.TAKES_TARGET)
            .says("First of");

    public static final BuiltInType NAMED_TARGET = target("Reference", "A named target.")
            .needs(reference("TargetName", Namespace.NAMED_TARGET, "Its name."))
            .is(Trait.REFERS)
            .says("[{TargetName}|Reference]");

    /** All those above, in their order. */
    public static final List<BuiltInType> ALL = List.copyOf(DESCRIBED);

    private final Namespace namespace;
    private final String name;
    private final String help;
    private List<AttributeType> parameters = List.of();
    private Set<Trait> traits = Set.of();
    private PhraseCases<String> summary;
    private @Nullable PhraseCases<Input> input;
    private Map<String, String> starting = Map.of();

    private BuiltInType(Namespace namespace, String name, String help) {
        this.namespace = namespace;
        this.name = name;
        this.help = help;
        this.summary = PhraseCases.of(name);
        DESCRIBED.add(this);
    }

    /** Finds one in any letter case. */
    public static Optional<BuiltInType> find(Namespace namespace, String name) {
        return Spelling.find(name, in(namespace).toList(), BuiltInType::name);
    }

    public static Stream<BuiltInType> in(Namespace namespace) {
        return ALL.stream().filter(variant -> variant.namespace == namespace);
    }

    public Namespace namespace() {
        return namespace;
    }

    public String name() {
        return name;
    }

    public String help() {
        return help;
    }

    public List<AttributeType> parameters() {
        return parameters;
    }

    /** Returns what it is in one line, as a {@code Phrase}. */
    public PhraseCases<String> summary() {
        return summary;
    }

    /** Returns what a preview that has no map asks for in its place; null if it asks as for one of the game's. */
    public @Nullable PhraseCases<Input> input() {
        return input;
    }

    /** Returns the attributes that a new one gets, so that it is of use as it stands. */
    public Map<String, String> starting() {
        return starting;
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    private static BuiltInType consideration(String name, String help) {
        return new BuiltInType(Namespace.CONSIDERATION, name, help);
    }

    private static BuiltInType filter(String name, String help) {
        return new BuiltInType(Namespace.FILTER, name, help);
    }

    private static BuiltInType target(String name, String help) {
        return new BuiltInType(Namespace.TARGET, name, help);
    }

    private static AttributeType string(String name, String help) {
        return value(name, ValueType.STRING, help);
    }

    private BuiltInType with(AttributeType... more) {
        parameters = Stream.concat(parameters.stream(), Stream.of(more)).toList();
        return this;
    }

    private BuiltInType needs(AttributeType parameter) {
        return with(parameter.needed());
    }

    private BuiltInType is(Trait... all) {
        traits = Set.of(all);
        return this;
    }

    private BuiltInType says(String phrase) {
        return says(PhraseCases.of(phrase));
    }

    private BuiltInType says(PhraseCases<String> phrases) {
        summary = phrases;
        return this;
    }

    private BuiltInType supposes(Input only) {
        return supposes(PhraseCases.of(only));
    }

    private BuiltInType supposes(PhraseCases<Input> inputs) {
        input = inputs;
        return this;
    }

    private BuiltInType startsWith(String attribute, String value) {
        starting = Map.of(attribute, value);
        return this;
    }
}
