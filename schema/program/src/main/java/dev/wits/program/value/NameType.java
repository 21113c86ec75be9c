package dev.wits.program.value;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * A type that says what a text names. To expressions and to a game it is a String, so any text can be given to it. Tools
 * use it to check, find and rename the names.
 */
public enum NameType {
    BEHAVIOR("BehaviorName"),
    /** What can be spawned: an archetype, or a behaviour. */
    ARCHETYPE("ArchetypeName"),
    ENTITY("EntityName"),
    MARKER("MarkerName"),
    ROUTE("RouteName"),
    DOOR("DoorName"),
    REGION("RegionName"),
    LINK("LinkName"),
    OBSTACLE("ObstacleName"),
    EVENT("EventName");

    private final String spelling;

    NameType(String spelling) {
        this.spelling = spelling;
    }

    /** Finds the one that a {@code Type} spells, alone or as a list's items, in any letter case. */
    public static Optional<NameType> in(String type) {
        return Stream.of(values())
                .filter(each -> type.equalsIgnoreCase(each.spelling) || type.equalsIgnoreCase(each.spelling + "[]"))
                .findFirst();
    }

    /** Returns how the values of such a {@code Type} are held: as a String, or a list of them. */
    public static Optional<ValueType> valueTypeOf(String type) {
        return in(type).map(found -> type.endsWith("[]") ? ValueType.STRING.list() : ValueType.STRING);
    }

    /** Returns it as a {@code Type} spells it. */
    public String spelling() {
        return spelling;
    }
}
