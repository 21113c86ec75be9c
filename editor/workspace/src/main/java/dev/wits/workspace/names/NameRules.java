package dev.wits.workspace.names;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.NameType;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Lexer;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.FreshNames;
import dev.wits.workspace.form.ProjectOutline;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which names a declaration may have, whatever refers to it. Each rule returns its objection. */
public final class NameRules {

    /** The entities that a test finds by name. */
    static final List<String> OF_TESTS = List.of("self", "camera");

    private NameRules() {}

    public static Optional<String> spelling(Symbol symbol, String name) {
        if (name.isBlank()) {
            return Optional.of("It needs a name.");
        }
        if (!name.equals(name.strip()) || name.chars().anyMatch(Character::isISOControl)) {
            return Optional.of("A name is one line, with no space at either end.");
        }
        if (symbol.isEvent()) {
            return when(
                    !name.matches("[^\\s,{}*]*[^\\s,{}*.]") || name.startsWith("done.state."),
                    "An event's name has no spaces, commas, braces or *, does not end in a dot, and does not start with done.state.");
        }
        if (symbol.isPlaced() || symbol.declarations().isEmpty() || symbol.isA(SymbolKind.ARCHETYPE)) {
            return when(Expressions.isBraced(name), "A name that starts with a brace would be read as an expression.")
                    .or(() -> when(
                            symbol.isA(SymbolKind.ENTITY) && OF_TESTS.contains(name),
                            "A test keeps " + Spelling.quote(name) + " for itself."));
        }
        Element declaration = symbol.declarations().get(0);
        boolean inExpressions = declaration.has(Trait.VARIABLE)
                || declaration.is(
                        Definitions.ENUM,
                        Definitions.OBJECT_TYPE,
                        Definitions.PROPERTY_TYPE,
                        Definitions.FUNCTION_TYPE);
        if (inExpressions && !Lexer.isName(name)) {
            return Optional.of("An expression could not refer to " + Spelling.quote(name)
                    + "; use letters, digits and _, starting with a letter.");
        }
        if (symbol.kind() == SymbolKind.ENUM_VALUE) {
            return References.valuesWrittenIn(declaration)
                    .filter(other -> other.spells(name) && !other.name().equals(symbol.name()))
                    .findFirst()
                    .map(other ->
                            Spelling.quote(other.name()) + " is already a value of " + declaration.value("Name") + ".");
        }
        if (declaration.is(Definitions.ENUM, Definitions.OBJECT_TYPE)) {
            return when(
                    ValueType.named(name).isPresent() || NameType.in(name).isPresent(),
                    "A built-in type has this name.");
        }
        if (ElementQueries.isState(declaration)) {
            return when(name.contains(","), "Commas separate the names of states; leave this one out.");
        }
        return when(
                ProjectOutline.isBehavior(declaration) && (Expressions.isBraced(name) || name.equalsIgnoreCase("null")),
                "A Run would not read " + Spelling.quote(name) + " as a name.");
    }

    /** Finds a declaration that already has the name, among those that must differ from this one. */
    public static Optional<String> clash(Element declaration, String name, List<Element> definitions) {
        return rivals(declaration, ElementQueries.parentOf(declaration), definitions)
                .filter(rival -> !rival.equals(declaration) && clashes(declaration, rival, name))
                .findFirst()
                .map(rival -> taken(rival.value("Name"), rival));
    }

    /** Returns the declarations whose names must differ from that of an element which stands in a parent. */
    public static Stream<Element> rivals(Element declaration, Element parent, List<Element> definitions) {
        if (parent.parent().isEmpty()) {
            return definitions.stream()
                    .filter(other -> other.is(declaration.tag()) || (sharesNames(declaration) && sharesNames(other)));
        }
        if (ElementQueries.isState(declaration)) {
            return ElementQueries.within(NodeIds.definitionOf(parent)).filter(ElementQueries::isState);
        }
        return parent.children().stream()
                .filter(other -> ElementQueries.isVariable(declaration)
                        ? ElementQueries.isVariable(other)
                        : other.is(declaration.tag()));
    }

    /** Numbers a name until it is free: Walk2, or Far post 2. */
    public static String unused(String name, Predicate<String> isFree) {
        String stem = name.replaceAll(" ?\\d+$", "") + (name.contains(" ") ? " " : "");
        return FreshNames.numbered(stem, 2, isFree);
    }

    private static boolean sharesNames(Element definition) {
        return definition.has(Trait.DRAWN)
                || definition.is(
                        Definitions.BLACKBOARD, Definitions.ARCHETYPE, Definitions.ENUM, Definitions.OBJECT_TYPE);
    }

    private static boolean clashes(Element declaration, Element rival, String name) {
        boolean anyCase = rival.is(declaration.tag())
                && (rival.is(Parts.PARAMETER)
                        || Stream.of(SymbolKind.values())
                                .filter(kind -> kind.ignoresCase() && kind != SymbolKind.MOCKED)
                                .flatMap(kind -> kind.definitions().stream())
                                .anyMatch(type -> rival.is(type.name())));
        return anyCase
                ? rival.value("Name").equalsIgnoreCase(name)
                : rival.value("Name").equals(name);
    }

    /** Returns "a variable of Soldier", or "a tree in guard.wits.xml". */
    public static String describe(Element declaration) {
        String noun = ElementQueries.nounOf(declaration);
        String where = ElementQueries.isDefinition(declaration)
                ? " in " + declaration.source().name()
                : " of " + NodeIds.definitionOf(declaration).value("Name");
        return withArticle(noun) + where;
    }

    public static String withArticle(String noun) {
        return (noun.matches("[aeio].*") ? "an " : "a ") + noun;
    }

    public static Optional<String> when(boolean broken, String objection) {
        return broken ? Optional.of(objection) : Optional.empty();
    }

    public static String taken(String name, Element owner) {
        return Spelling.quote(name) + " is already " + describe(owner) + ".";
    }
}
