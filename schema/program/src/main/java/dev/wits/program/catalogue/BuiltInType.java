package dev.wits.program.catalogue;

import static dev.wits.program.catalogue.AttributeType.reference;
import static dev.wits.program.catalogue.AttributeType.test;
import static dev.wits.program.catalogue.AttributeType.value;
import static dev.wits.program.catalogue.AttributeType.word;
import static dev.wits.program.catalogue.ScoringParts.number;

import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.catalogue.AttributeType.Range;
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
 * game declares under the same name wins over it.
 *
 * @param summary what it is in one line, as a {@link Phrase}
 * @param input what a preview that has no map asks for in its place; null if it asks as for one of the game's
 * @param starting the attributes that a new one gets, so that it is of use as it stands
 */
public record BuiltInType(
        Namespace namespace,
        String name,
        String help,
        List<AttributeType> parameters,
        Set<Trait> traits,
        PhraseCases<String> summary,
        @Nullable PhraseCases<Input> input,
        Map<String, String> starting) {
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
     * @param label a {@link Phrase}, which may also have the slots <code>{subject}</code> and <code>{option}</code>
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
            .with(AttributeType.of("Of", Form.MEASURE, ValueType.FLOAT, "The expression.")
                    .needed())
            .says("[{Of}|Value]")
            .add();

    public static final BuiltInType DISTANCE = consideration("Distance", "From the agent to the subject.")
            .is(Trait.TAKES_TARGET, Trait.NEEDS_TARGET, Trait.LESS_IS_BETTER)
            .supposes(new Input("distance to {subject}", ValueType.FLOAT, "m", null))
            .startsWith("Max", "20")
            .add();

    public static final BuiltInType LINE_OF_SIGHT = consideration(
                    "LineOfSight", "1 if nothing stands between the agent and the subject, else 0.")
            .is(Trait.TAKES_TARGET, Trait.NEEDS_TARGET)
            .says("Line of sight")
            .supposes(Input.of("{subject} is in sight", ValueType.BOOL))
            .add();

    public static final BuiltInType FACING = consideration(
                    "Facing", "1 if the subject is straight ahead of the agent, down to 0 straight behind.")
            .is(Trait.TAKES_TARGET, Trait.NEEDS_TARGET)
            .supposes(Input.share("facing {subject}"))
            .add();

    public static final BuiltInType RANK = consideration("Rank", "The subject's rank.")
            .is(Trait.TAKES_TARGET)
            .supposes(Input.of("rank of {subject}", ValueType.FLOAT))
            .startsWith("Max", "3")
            .add();

    public static final BuiltInType ROLE = consideration("Role", "1 if the subject has a role, else 0.")
            .with(string("Role", "The role.").needed())
            .is(Trait.TAKES_TARGET)
            .says("Is {Role}")
            .supposes(Input.of("{subject} is {Role}", ValueType.BOOL))
            .add();

    public static final BuiltInType COUNT = consideration(
                    "Count", "How many other entities near the subject pass its Filters.")
            .with(RADIUS)
            .is(Trait.TAKES_TARGET, Trait.COUNTS)
            .says("Count within {Radius}")
            .supposes(Input.of("count near {subject}", ValueType.INT))
            .startsWith("Max", "5")
            .add();

    public static final BuiltInType RATIO = consideration(
                    "Ratio", "A property of the subject, divided by the agent's own.")
            .with(reference("Property", Namespace.PROPERTY, "One of the game's entity properties.")
                    .needed())
            .is(Trait.TAKES_TARGET, Trait.NEEDS_TARGET)
            .says("{Property} ÷ own")
            .supposes(Input.of("{subject}.{Property} ÷ own", ValueType.FLOAT))
            .add();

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
            .startsWith("Max", "10")
            .add();

    public static final BuiltInType RANDOM = consideration("Random", "From 0 to 1. It holds while its option runs.")
            .supposes(Input.share("random draw"))
            .add();

    public static final BuiltInType NAMED_CONSIDERATION = consideration(
                    "Reference", "The score of a named consideration.")
            .with(reference("ConsiderationName", Namespace.NAMED_CONSIDERATION, "Its name.")
                    .needed())
            .is(Trait.REFERS)
            .says("[{ConsiderationName}|Reference]")
            .add();

    public static final BuiltInType SIDE = filter("Side", "On a side, or an enemy or ally of the agent.")
            .with(string("Side", "The side."))
            .with(word(
                    "Relation", "Enemies are on another side; those with no side are neither.", "Any", "Enemy", "Ally"))
            .says(PhraseCases.of("Anyone[ on side {Side}]")
                    .when("Relation", "Enemy", "Enemies[ on side {Side}]")
                    .when("Relation", "Ally", "Allies[ on side {Side}]"))
            .startsWith("Relation", "Enemy")
            .add();

    public static final BuiltInType GEOMETRY = filter(
                    "Geometry", "Inside a shape on the ground, centred on the agent or on its Target.")
            .with(word(
                    "Shape",
                    "A cone faces as its centre does. A polygon's Points count from the centre.",
                    "Circle",
                    "Rectangle",
                    "Cone",
                    "Polygon"))
            .with(RADIUS, number("Angle", "90", "A cone's whole width.").in("degrees"))
            .with(number("Width", "10", "A rectangle's size along x.").in("m"))
            .with(number("Height", "10", "A rectangle's size along y.").in("m"))
            .is(Trait.TAKES_TARGET)
            .says(PhraseCases.of("Within {Radius}")
                    .when("Shape", "Cone", "In a {#Angle}° cone of {Radius}")
                    .when("Shape", "Rectangle", "In {#Width} × {Height}")
                    .when("Shape", "Polygon", "In a polygon"))
            .add();

    public static final BuiltInType TAG = filter("Tag", "Has a tag.")
            .with(string("Tag", "The tag.").needed())
            .says("Tagged {Tag}")
            .add();

    public static final BuiltInType VISIBLE = filter(
                    "Visible", "Nothing stands between it and the agent, or its Target.")
            .is(Trait.TAKES_TARGET)
            .says("In sight")
            .add();

    public static final BuiltInType EXPRESSION = filter("Expression", "An expression about the candidate is true.")
            .with(test("That", "The expression.").needed())
            .says("[{That}|Expression]")
            .add();

    public static final BuiltInType SELF =
            target("Self", "The agent.").says("The agent").add();

    public static final BuiltInType CAMERA =
            target("Camera", "Where the game's camera is.").says("The camera").add();

    public static final BuiltInType NAMED_ENTITY = target("NamedEntity", "An entity, by name.")
            .with(string("EntityName", "Its name.").naming(NameType.ENTITY).needed())
            .says("Entity {EntityName}")
            .add();

    public static final BuiltInType VARIABLE = target("Variable", "What a variable holds.")
            .with(AttributeType.of("VariableName", Form.EXPRESSION, ValueType.TARGET, "The variable.")
                    .needed())
            .says("[{VariableName}|Variable]")
            .add();

    public static final BuiltInType ENTITY_PICKER = target(
                    "EntityPicker", "The entity that passes its Filters and wins its Picker.")
            .is(Trait.PICKS)
            .says("Entities")
            .add();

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
                    .when("Points", "Markers", "[Markers called {Marker}|All markers]"))
            .add();

    public static final BuiltInType NAMED_TARGET = target("Reference", "A named target.")
            .with(reference("TargetName", Namespace.NAMED_TARGET, "Its name.").needed())
            .is(Trait.REFERS)
            .says("[{TargetName}|Reference]")
            .add();

    /** All those above, in their order. */
    public static final List<BuiltInType> ALL = List.copyOf(DESCRIBED);

    /** Finds one in any letter case. */
    public static Optional<BuiltInType> find(Namespace namespace, String name) {
        return in(namespace)
                .filter(variant -> variant.name.equalsIgnoreCase(name))
                .findFirst();
    }

    public static Stream<BuiltInType> in(Namespace namespace) {
        return ALL.stream().filter(variant -> variant.namespace == namespace);
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    private static Builder consideration(String name, String help) {
        return new Builder(Namespace.CONSIDERATION, name, help);
    }

    private static Builder filter(String name, String help) {
        return new Builder(Namespace.FILTER, name, help);
    }

    private static Builder target(String name, String help) {
        return new Builder(Namespace.TARGET, name, help);
    }

    private static AttributeType string(String name, String help) {
        return value(name, ValueType.STRING, help);
    }

    private static final class Builder {
        private final Namespace namespace;
        private final String name;
        private final String help;
        private final List<AttributeType> parameters = new ArrayList<>();
        private Set<Trait> traits = Set.of();
        private PhraseCases<String> summary;
        private @Nullable PhraseCases<Input> input;
        private Map<String, String> starting = Map.of();

        Builder(Namespace namespace, String name, String help) {
            this.namespace = namespace;
            this.name = name;
            this.help = help;
            this.summary = PhraseCases.of(name);
        }

        Builder with(AttributeType... more) {
            parameters.addAll(List.of(more));
            return this;
        }

        Builder is(Trait... all) {
            traits = Set.of(all);
            return this;
        }

        Builder says(String phrase) {
            return says(PhraseCases.of(phrase));
        }

        Builder says(PhraseCases<String> phrases) {
            summary = phrases;
            return this;
        }

        Builder supposes(Input only) {
            return supposes(PhraseCases.of(only));
        }

        Builder supposes(PhraseCases<Input> inputs) {
            input = inputs;
            return this;
        }

        Builder startsWith(String attribute, String value) {
            starting = Map.of(attribute, value);
            return this;
        }

        BuiltInType add() {
            BuiltInType variant =
                    new BuiltInType(namespace, name, help, List.copyOf(parameters), traits, summary, input, starting);
            DESCRIBED.add(variant);
            return variant;
        }
    }
}
