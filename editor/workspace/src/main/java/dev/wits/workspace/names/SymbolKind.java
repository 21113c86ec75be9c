package dev.wits.workspace.names;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a name is written as, which decides where its meaning is looked up. */
public enum SymbolKind {
    BEHAVIOR(Definitions.BEHAVIORS),
    BLACKBOARD(Definitions.BLACKBOARD),
    SCENARIO(Definitions.SCENARIO),
    ARCHETYPE(Definitions.ARCHETYPE),
    /** A type of value that a file declares. */
    ENUM(Definitions.ENUM, Definitions.OBJECT_TYPE),
    SET(Definitions.SETS),
    NAMED_TARGET(Definitions.TARGET),
    NAMED_CONSIDERATION(Definitions.CONSIDERATION),
    ACTION(Definitions.ACTION_TYPE),
    CONDITION(Definitions.CONDITION_TYPE),
    CONTROL(Definitions.CONTROL_TYPE),
    CONSIDERATION(Definitions.CONSIDERATION_TYPE),
    FILTER(Definitions.FILTER_TYPE),
    TARGET(Definitions.TARGET_TYPE),
    PROPERTY(Definitions.PROPERTY_TYPE),
    FUNCTION(Definitions.FUNCTION_TYPE),
    FACT(Definitions.FACT_TYPE),
    EVENT(Definitions.EVENT_TYPE),
    MOCKED(Definitions.ACTION_TYPE, Definitions.CONDITION_TYPE, Definitions.FUNCTION_TYPE),
    /** What a game can spawn: a behaviour or an archetype. */
    SPAWNED(Stream.concat(Definitions.BEHAVIORS.stream(), Stream.of(Definitions.ARCHETYPE))
            .toList()),
    ENTITY,
    /** A marker, or the route or the door that markers of one name make. */
    MARKER,
    REGION,
    LINK,
    OBSTACLE,
    ENUM_VALUE,
    /** A literal, before it is known what it names. */
    TEXT,
    /** For a {@link Symbol}: whatever its element declares. */
    ELEMENT,
    /** A variable or a parameter, seen from inside its behaviour. */
    VARIABLE,
    /** A parameter, seen from whatever gives it. */
    ARGUMENT,
    EVENT_FIELD,
    /** A parameter of a kind of fact, seen from an expression that reads such facts. */
    FACT_VALUE,
    STATE,
    OPTION,
    METHOD,
    VARIANT,
    /** The definition that a part of the layout is about. */
    GRAPH,
    /** What a position in the layout is for. */
    BOX,
    /** A name that a script keeps to itself. It means nothing outside, but a new name must not run into it. */
    SCRIPT_LOCAL;

    @SuppressWarnings("ImmutableEnumChecker") // The catalogue never changes.
    private final List<ElementType> definitions;

    SymbolKind(ElementType... definitions) {
        this(List.of(definitions));
    }

    SymbolKind(List<ElementType> definitions) {
        this.definitions = definitions;
    }

    public static Optional<SymbolKind> of(Namespace namespace) {
        return switch (namespace) {
            case NONE -> Optional.empty();
            case VALUE_TYPE -> Optional.of(ENUM);
            case SET -> Optional.of(SET);
            case VARIANT -> Optional.of(VARIANT);
            default ->
                Stream.of(values())
                        .filter(kind -> kind.definitions.size() == 1
                                && kind.definitions.get(0).name().equals(namespace.declaredBy()))
                        .findFirst();
        };
    }

    static SymbolKind ofPlaced(Element placed) {
        return placed.has(Trait.ENTITY) ? ENTITY : placed.is(TestSteps.REGION) ? REGION : MARKER;
    }

    /** Returns the entities, the markers or the regions that a scenario or a test places. */
    Stream<Element> placedIn(Element owner) {
        return owner.children().stream().filter(child -> child.has(Trait.PLACED) && ofPlaced(child) == this);
    }

    public String noun() {
        return this == SPAWNED ? "archetype" : name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Returns the types of definition that such a name can stand for. */
    public List<ElementType> definitions() {
        return definitions;
    }

    boolean ignoresCase() {
        return switch (this) {
            case ENUM, ACTION, CONDITION, CONTROL, CONSIDERATION, FILTER, TARGET, MOCKED, ARGUMENT -> true;
            default -> false;
        };
    }
}
