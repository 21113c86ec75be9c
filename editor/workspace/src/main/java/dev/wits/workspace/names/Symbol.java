package dev.wits.workspace.names;

import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.stream.Stream;

/**
 * Something that others refer to by name.
 *
 * @param declarations more than one for variables, variants, entities or markers that are one thing; for an enum's value,
 *     the enum; none for what is only used, such as an event without a type
 * @param kind what it is if no element of its name says so, and otherwise {@link SymbolKind#ELEMENT}
 */
public record Symbol(String name, List<Element> declarations, SymbolKind kind) {
    public Symbol(String name, List<Element> declarations) {
        this(name, declarations, SymbolKind.ELEMENT);
    }

    /** Returns what a designer calls its kind: "tree", "variable", "event". */
    public String noun() {
        return isEvent()
                ? "event"
                : kind == SymbolKind.ELEMENT ? ElementQueries.nounOf(declarations.get(0)) : kind.noun();
    }

    /** Returns its name after that of its owner, if it has one: {@code Soldier.health}. */
    public String fullName() {
        if (kind == SymbolKind.ENUM_VALUE) {
            return declarations.get(0).value("Name") + "." + name;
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
        return kind == SymbolKind.ELEMENT && declarations.get(0).has(Trait.PLACED);
    }

    static String fullNameOf(Element declaration) {
        String owner = ElementQueries.isDefinition(declaration)
                ? ""
                : NodeIds.definitionOf(declaration).value("Name") + ".";
        return owner + declaration.value("Name");
    }

    public boolean isEvent() {
        return isA(SymbolKind.EVENT);
    }

    /** Returns whether a name of some kind can stand for it. */
    public boolean isA(SymbolKind other) {
        if (kind != SymbolKind.ELEMENT) {
            return kind == other;
        }
        Element first = declarations.get(0);
        return isPlaced()
                ? other == SymbolKind.ofPlaced(first)
                : ElementQueries.isDefinition(first)
                        && other.definitions().stream().anyMatch(type -> first.is(type.name()));
    }

    /** Returns the sets of names that it is in. */
    public List<NameSet> topics() {
        return kind == SymbolKind.ENUM_VALUE
                ? List.of(NameSet.ofEnum(declarations.get(0).value("Name")))
                : Stream.of(SymbolKind.values())
                        .filter(this::isA)
                        .map(NameSet::of)
                        .toList();
    }
}
