package dev.wits.workspace.names;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Namespace;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a name is written as, which decides where its meaning is looked up. */
public enum SymbolKind {
    BEHAVIOR(Definitions.BEHAVIORS),
    BLACKBOARD(List.of(Definitions.BLACKBOARD)),
    SCENARIO(List.of(Definitions.SCENARIO)),
    ARCHETYPE(List.of(Definitions.ARCHETYPE)),
    ENUM(List.of(Definitions.ENUM)),
    NAMED_TARGET(List.of(Definitions.TARGET)),
    NAMED_CONSIDERATION(List.of(Definitions.CONSIDERATION)),
    ACTION(List.of(Definitions.ACTION_TYPE)),
    CONDITION(List.of(Definitions.CONDITION_TYPE)),
    CONTROL(List.of(Definitions.CONTROL_TYPE)),
    CONSIDERATION(List.of(Definitions.CONSIDERATION_TYPE)),
    FILTER(List.of(Definitions.FILTER_TYPE)),
    TARGET(List.of(Definitions.TARGET_TYPE)),
    PROPERTY(List.of(Definitions.PROPERTY_TYPE)),
    FUNCTION(List.of(Definitions.FUNCTION_TYPE)),
    FACT(List.of(Definitions.FACT_TYPE)),
    EVENT(List.of(Definitions.EVENT_TYPE)),
    MOCKED(List.of(Definitions.ACTION_TYPE, Definitions.CONDITION_TYPE, Definitions.FUNCTION_TYPE)),
    /** What a game can spawn: a behaviour or an archetype. */
    SPAWNED(Stream.concat(Definitions.BEHAVIORS.stream(), Stream.of(Definitions.ARCHETYPE))
            .toList()),
    ENTITY(List.of()),
    /** A marker, or the route or the door that markers of one name make. */
    MARKER(List.of()),
    LINK(List.of()),
    OBSTACLE(List.of()),
    ENUM_VALUE(List.of()),
    /** A literal, before it is known what it names. */
    TEXT(List.of()),
    /** For a {@link Symbol}: whatever its element declares. */
    ELEMENT(List.of()),
    /** A variable or a parameter, seen from inside its behaviour. */
    VARIABLE(List.of()),
    /** A parameter, seen from whatever gives it. */
    ARGUMENT(List.of()),
    EVENT_FIELD(List.of()),
    STATE(List.of()),
    OPTION(List.of()),
    METHOD(List.of()),
    VARIANT(List.of()),
    /** The definition that a part of the layout is about. */
    GRAPH(List.of()),
    /** What a position in the layout is for. */
    BOX(List.of()),
    /** A name that a script keeps to itself. It means nothing outside, but a new name must not run into it. */
    SCRIPT_LOCAL(List.of());

    @SuppressWarnings("ImmutableEnumChecker") // The catalogue never changes.
    private final List<ElementType> definitions;

    SymbolKind(List<ElementType> definitions) {
        this.definitions = definitions;
    }

    public static Optional<SymbolKind> of(Namespace namespace) {
        return switch (namespace) {
            case NONE -> Optional.empty();
            case VALUE_TYPE -> Optional.of(ENUM);
            case VARIANT -> Optional.of(VARIANT);
            default ->
                Stream.of(values())
                        .filter(kind -> kind.definitions.size() == 1
                                && kind.definitions.get(0).name().equals(namespace.declaredBy()))
                        .findFirst();
        };
    }

    static SymbolKind ofPlaced(Element entityOrMarker) {
        return entityOrMarker.has(Trait.ENTITY) ? ENTITY : MARKER;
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
