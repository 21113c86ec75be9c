package dev.wits.workspace.refactor;

import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.stream.Stream;

/**
 * Something that others refer to by name.
 *
 * @param declarations more than one for variables, variants, entities or markers that are one thing; for an enum's value,
 *     the enum; none for what is only used, such as an event without a type
 * @param kind what it is if no element of its name says so, and otherwise {@link Kind#ELEMENT}
 */
public record Symbol(String name, List<Element> declarations, Kind kind) {
    Symbol(String name, List<Element> declarations) {
        this(name, declarations, Kind.ELEMENT);
    }

    /** Returns what a designer calls its kind: "tree", "variable", "event". */
    public String noun() {
        return isEvent() ? "event" : kind == Kind.ELEMENT ? Elements.nounOf(declarations.get(0)) : kind.noun();
    }

    /** Returns its name after that of its owner, if it has one: {@code Soldier.health}. */
    public String fullName() {
        if (kind == Kind.ENUM_VALUE) {
            return Elements.nameOf(declarations.get(0)) + "." + name;
        }
        return declarations.isEmpty() ? name : fullNameOf(declarations.get(0));
    }

    /** Returns the word that tells it from others of its name, as in {@code Tree:Guard}. */
    public String tag() {
        return switch (kind) {
            case ELEMENT -> declarations.get(0).tag();
            case ENUM_VALUE -> "Value";
            default -> Character.toUpperCase(noun().charAt(0)) + noun().substring(1);
        };
    }

    /** Returns whether it is an entity or a marker that scenarios or tests place. */
    public boolean isPlaced() {
        return kind == Kind.ELEMENT && Elements.isPlaced(declarations.get(0));
    }

    static String fullNameOf(Element declaration) {
        String owner =
                Elements.isDefinition(declaration) ? "" : Elements.nameOf(Identities.definitionOf(declaration)) + ".";
        return owner + Elements.nameOf(declaration);
    }

    boolean isEvent() {
        return isA(Kind.EVENT);
    }

    /** Returns whether a name of some kind can stand for it. */
    boolean isA(Kind other) {
        if (kind != Kind.ELEMENT) {
            return kind == other;
        }
        Element first = declarations.get(0);
        return isPlaced()
                ? other == Kind.ofPlaced(first)
                : Elements.isDefinition(first) && other.definitions().stream().anyMatch(type -> first.is(type.name()));
    }

    /** Returns the sets of names that it is in. */
    List<Topic> topics() {
        return kind == Kind.ENUM_VALUE
                ? List.of(Topic.ofEnum(Elements.nameOf(declarations.get(0))))
                : Stream.of(Kind.values()).filter(this::isA).map(Topic::of).toList();
    }
}
