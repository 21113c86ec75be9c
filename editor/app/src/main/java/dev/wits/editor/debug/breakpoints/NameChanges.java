package dev.wits.editor.debug.breakpoints;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.names.LenientTokens;
import dev.wits.workspace.names.References;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Tells what the names of one version of a project are in another. It compares the two, so it does not matter whether a
 * rename, an undo or another program made the change.
 */
record NameChanges(List<Document> from, List<Document> to) {
    /** Returns a breakpoint's place as the other version spells it. Only a variable has a name to change. */
    BreakpointTarget of(BreakpointTarget spot) {
        if (!(spot instanceof BreakpointTarget.OnVariable watched)) {
            return spot;
        }
        int dot = watched.name().lastIndexOf('.');
        String variable = watched.name().substring(dot + 1);
        List<Element> homes = homesOf(spot);
        String owner = dot < 0
                ? ""
                : renamed(watched.name().substring(0, dot), homes.stream())
                                .orElse(watched.name().substring(0, dot)) + ".";
        return new BreakpointTarget.OnVariable(
                owner + renamed(variable, variablesOf(homes)).orElse(variable));
    }

    /** Returns the options of a breakpoint, whose element is still that of the first version, in the other's names. */
    BreakpointOptions of(BreakpointOptions options, BreakpointTarget spot) {
        BreakpointOptions withAgent = options.withAgent(ofAgent(options.agent()));
        if (options.condition().isEmpty() && options.log().isEmpty()) {
            return withAgent;
        }
        List<Element> homes = homesOf(spot);
        return withAgent
                .withCondition(inCode(options.condition(), LenientTokens.ofCode(options.condition(), false), homes))
                .withLog(inCode(options.log(), LenientTokens.ofMessage(options.log()), homes));
    }

    String ofAgent(String name) {
        Stream<Element> entities = outline()
                .definitions(Definitions.SCENARIO)
                .flatMap(scenario -> scenario.children().stream())
                .filter(child -> child.has(Trait.ENTITY));
        return name.isEmpty() ? name : renamed(name, entities).orElse(name);
    }

    /** Returns the definitions in which a breakpoint's expressions are read. */
    private List<Element> homesOf(BreakpointTarget spot) {
        if (spot instanceof BreakpointTarget.OnElement on) {
            return on.anchor().element().map(NodeIds::definitionOf).stream().toList();
        }
        return outline().definitions().stream()
                .filter(ProjectOutline::isBehavior)
                .filter(behavior -> outline().variablesOf(behavior).stream()
                        .map(variable -> variable.value("Name"))
                        .anyMatch(name ->
                                spot.place().equals(name) || spot.place().equals(behavior.value("Name") + "." + name)))
                .toList();
    }

    private String inCode(String code, LenientTokens tokens, List<Element> homes) {
        StringBuilder changed = new StringBuilder(code);
        // From the end, so that the places of the earlier tokens hold.
        for (int i = tokens.size() - 1; i >= 0; i--) {
            LenientTokens.Token token = tokens.get(i);
            renamed(tokens, i, homes)
                    .map(name -> token.isString() ? name.replaceAll("[\\\\'\"]", "\\\\$0") : name)
                    .ifPresent(name -> changed.replace(token.from(), token.to(), name));
        }
        return changed.toString();
    }

    private Optional<String> renamed(LenientTokens tokens, int index, List<Element> homes) {
        LenientTokens.Token token = tokens.get(index);
        String name = token.text();
        if (token.isString()) {
            return tokens.get(index - 2).isName("inState") ? renamedState(name, homes) : renamedText(name);
        }
        if (!token.isName()) {
            return Optional.empty();
        }
        if (!tokens.get(index - 1).isDot()) {
            return variablesOf(homes)
                            .anyMatch(variable -> variable.value("Name").equals(name))
                    ? renamed(name, variablesOf(homes))
                    : renamed(name, definitions(Definitions.FUNCTION_TYPE, Definitions.ENUM, Definitions.OBJECT_TYPE));
        }
        if (tokens.get(index - 2).isName("event")) {
            return renamed(
                    name,
                    definitions(Definitions.EVENT_TYPE).flatMap(event -> event.children(Parts.PARAMETER).stream()));
        }
        return renamed(name, definitions(Definitions.PROPERTY_TYPE)).or(() -> renamedValue(name));
    }

    /** A breakpoint's own machine comes before the others. */
    private Optional<String> renamedState(String name, List<Element> homes) {
        List<Element> own = statesNamed(name, homes.stream());
        return renamed(name, (own.isEmpty() ? statesNamed(name, definitions(Definitions.MACHINE)) : own).stream());
    }

    private static List<Element> statesNamed(String name, Stream<Element> machines) {
        return machines.flatMap(Element::descendants)
                .filter(part -> part.has(Trait.STATE) && part.value("Name").equals(name))
                .toList();
    }

    /** Quoted text may name a definition, such as a behaviour, or something in a level, or an enum's value. */
    private Optional<String> renamedText(String name) {
        Stream<Element> placed = definitions(Definitions.SCENARIO).flatMap(scenario -> scenario.children().stream());
        return renamed(
                        name,
                        Stream.concat(outline().definitions().stream(), placed).filter(References::isDeclaration))
                .or(() -> renamedValue(name));
    }

    private Optional<String> renamedValue(String name) {
        return definitions(Definitions.ENUM)
                .filter(old -> valuesOf(old).contains(name))
                .findFirst()
                .flatMap(old -> mapping()
                        .of(old)
                        .map(NameChanges::valuesOf)
                        .filter(now -> now.size() == valuesOf(old).size() && !now.contains(name))
                        .map(now -> now.get(valuesOf(old).indexOf(name))));
    }

    private static List<String> valuesOf(Element enumeration) {
        return NameLists.names(enumeration.value("Values"));
    }

    /** Returns the new name of those of some declarations that had a name, if they all have the same one now. */
    private Optional<String> renamed(String name, Stream<Element> declarations) {
        List<String> names = declarations
                .filter(declaration -> declaration.value("Name").equals(name))
                .distinct()
                .flatMap(declaration -> mapping().of(declaration).stream())
                .map(now -> now.value("Name"))
                .distinct()
                .toList();
        return names.size() == 1 && !names.contains(name) && !names.contains("")
                ? Optional.of(names.get(0))
                : Optional.empty();
    }

    private Stream<Element> variablesOf(List<Element> homes) {
        return homes.stream().flatMap(home -> outline().variablesOf(home).stream());
    }

    private Stream<Element> definitions(ElementType... types) {
        return outline().definitions().stream().filter(definition -> definition.is(types));
    }

    private ProjectOutline outline() {
        return new ProjectOutline(from);
    }

    private ElementMapping mapping() {
        return new ElementMapping(from, to, true);
    }
}
