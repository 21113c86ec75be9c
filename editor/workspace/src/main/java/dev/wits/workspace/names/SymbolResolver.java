package dev.wits.workspace.names;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.DeclaredVariable;
import dev.wits.schema.declaration.Jobs;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.declaration.SharedSets;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks up the declarations that a name stands for where it is written. More than one means that it is ambiguous. */
public final class SymbolResolver {
    private final Declarations declarations;
    private final Map<ElementType, List<Element>> definitions;
    final Reachability reach;

    SymbolResolver(List<Element> allDefinitions, List<NameMention> mentions, Declarations declarations) {
        this.declarations = declarations;
        // A built-in palette's types cannot be renamed, but their names must not be taken for others.
        Stream<Element> types = Stream.of(SymbolKind.values())
                .flatMap(kind -> kind.definitions().stream())
                .flatMap(type -> declarations.elements(type).stream());
        definitions = Stream.concat(allDefinitions.stream(), types)
                .distinct()
                .filter(definition -> definition.type().isPresent())
                .collect(Collectors.groupingBy(definition -> definition.type().orElseThrow()));
        this.reach = new Reachability(mentions, this::definitionsNamed);
    }

    public List<Element> all(ElementType type) {
        return definitions.getOrDefault(type, List.of());
    }

    /** The checker takes any machine's state and any event's field, so those count when nothing nearer does. */
    public List<Element> of(NameMention mention) {
        List<Element> near = near(mention);
        if (!near.isEmpty()) {
            return near;
        }
        if (mention.kind() == SymbolKind.STATE && mention.syntax() == NameMention.Syntax.QUOTED) {
            return partsNamed(mention, all(Definitions.MACHINE).stream(), ElementQueries::isState);
        }
        return mention.kind() == SymbolKind.EVENT_FIELD ? fields(mention, all(Definitions.EVENT_TYPE)) : near;
    }

    /** Returns what a name stands for among the things that can really be there when it is read. */
    public List<Element> near(NameMention mention) {
        Element element = mention.element();
        Element definition = NodeIds.definitionOf(element);
        return switch (mention.kind()) {
            case VARIABLE ->
                Stream.ofNullable(declarations.scopeAt(element).variables().get(mention.name()))
                        .map(DeclaredVariable::elementOf)
                        .toList();
            case ARGUMENT -> parameters(mention);
            case EVENT_FIELD -> fields(mention, eventsAt(element));
            case FACT_VALUE ->
                fields(
                        mention,
                        declarations.type(Namespace.FACT, mention.parameter()).map(TypeDeclaration::element).stream()
                                .toList());
            case STATE -> partsNamed(mention, machinesAround(definition), ElementQueries::isState);
            case OPTION -> options(mention, reach.from(definition));
            case METHOD -> partsNamed(mention, Stream.of(definition), part -> part.is(PlanNodes.METHOD));
            case VARIANT ->
                all(Definitions.ARCHETYPE).stream()
                        .flatMap(archetype -> named(mention, archetype.children(Definitions.VARIANT).stream()))
                        .toList();
            case ENTITY, MARKER, REGION ->
                isPlacedBeside(mention)
                        ? placed(mention, definition).toList()
                        : placing().flatMap(owner -> placed(mention, owner)).toList();
            case GRAPH -> drawn(element).stream().toList();
            case BOX ->
                partsNamed(mention, drawn(ElementQueries.parentOf(element)).stream(), SymbolResolver::isPlacedByName);
            default -> definitionsNamed(mention);
        };
    }

    /**
     * Where a set puts an option beside its namesake, which is an error, the nearest that every agent has counts. Otherwise
     * neither could be renamed to mend that.
     */
    private List<Element> options(NameMention mention, Set<Element> reached) {
        List<Element> found =
                new ArrayList<>(partsNamed(mention, reached.stream(), part -> part.is(ScoringParts.OPTION)));
        SharedSets sets = declarations.sets();
        for (Element owner : reached) {
            if (found.size() > 1 && owner.is(Definitions.UTILITY, Definitions.OPTION_SET)) {
                List<Element> common = sets.membersIn(owner);
                List<Element> possible = sets.possibleMembersIn(owner);
                found.stream()
                        .filter(common::contains)
                        .findFirst()
                        .ifPresent(first -> found.removeIf(other -> !other.equals(first) && possible.contains(other)));
            }
        }
        return found;
    }

    private static boolean isPlacedByName(Element part) {
        return part.value("Id").isEmpty() && (part.has(Trait.STATE) || part.is(ScoringParts.OPTION));
    }

    /** Returns the scenarios and the tests. */
    Stream<Element> placing() {
        return Stream.concat(all(Definitions.SCENARIO).stream(), all(Definitions.TEST).stream());
    }

    /** Returns whether a name is written in a scenario or a test that has an entity or a marker of its own for it. */
    public static boolean isPlacedBeside(NameMention mention) {
        Element owner = NodeIds.definitionOf(mention.element());
        return placed(mention, owner).findAny().isPresent();
    }

    private static Stream<Element> placed(NameMention mention, Element owner) {
        return named(mention, mention.kind().placedIn(owner));
    }

    /** Of two definitions with one name, the first counts, as it does for the checker. */
    private List<Element> definitionsNamed(NameMention mention) {
        List<Element> found = mention.kind().definitions().stream()
                .flatMap(type -> named(mention, all(type).stream())
                        .sorted(Comparator.comparing(each -> !each.value("Name").equals(mention.name())))
                        .limit(1))
                .toList();
        return mention.kind() == SymbolKind.MOCKED
                ? found
                : found.stream().min(References.READING_ORDER).stream().toList();
    }

    private List<Element> parameters(NameMention mention) {
        Element element = mention.element();
        boolean speaksForParent = element.is(Parts.ARGUMENT)
                || (element.has(Trait.TARGET) && mention.syntax() != NameMention.Syntax.ATTRIBUTE_NAME);
        Element giver = speaksForParent ? ElementQueries.parentOf(element) : element;
        ElementType type = ElementQueries.likelyTypeOf(giver).orElse(Parts.COMMENT);
        if (!type.has(ElementType.Trait.ARGUMENTS)) {
            // A palette type's summary names its own parameters.
            return mention.syntax() == NameMention.Syntax.WHOLE
                    ? named(mention, giver.children(Parts.PARAMETER).stream())
                            .limit(1)
                            .toList()
                    : List.of();
        }
        if (Jobs.areRunBy(giver)) {
            return declarations.jobs().of(giver).stream()
                    .flatMap(job -> named(mention, job.behavior().element().children(Parts.PARAMETER).stream())
                            .limit(1))
                    .toList();
        }
        Stream<Element> parameters = declarations
                .typeNamedBy(giver, type)
                .map(TypeDeclaration::element)
                .or(() -> declarations
                        .behavior(declarations.archetypes().behaviorOf(giver))
                        .map(BehaviorDeclaration::element))
                .stream()
                .flatMap(owner -> owner.children(Parts.PARAMETER).stream());
        Stream<Element> properties = giver.has(Trait.ENTITY) ? all(Definitions.PROPERTY_TYPE).stream() : Stream.empty();
        // An entity's attribute gives both the property and the parameter, if they have one name.
        return Stream.concat(
                        named(mention, properties).limit(1),
                        named(mention, parameters).limit(1))
                .toList();
    }

    private Stream<Element> machinesAround(Element definition) {
        if (definition.is(Definitions.MACHINE)) {
            return Stream.of(definition);
        }
        return all(Definitions.MACHINE).stream()
                .filter(machine -> definition.is(Definitions.TEST)
                        ? reach.from(definition).contains(machine)
                        : reach.from(machine).contains(definition));
    }

    /** Returns the event types that {@code event} can be at an element. */
    private List<Element> eventsAt(Element element) {
        Element listening = element.outwards()
                .filter(at ->
                        at.is(MachineParts.TRANSITION) && !at.value("Event").isEmpty())
                .findFirst()
                .or(() -> waitBefore(element))
                .orElseGet(() -> NodeIds.definitionOf(element));
        List<String> heard = ElementQueries.within(listening)
                .filter(at -> at.has(Trait.LISTENS))
                .flatMap(at -> NameLists.words(at.value("Event")).stream())
                .toList();
        return all(Definitions.EVENT_TYPE).stream()
                .filter(event -> heard.isEmpty() || heard.stream().anyMatch(word -> hears(word, event.value("Name"))))
                .toList();
    }

    /** Returns the wait that a node directly follows in a sequence. */
    private static Optional<Element> waitBefore(Element element) {
        return element.outwards()
                .filter(at -> at.isIn(TreeNodes.SEQUENCE))
                .flatMap(at -> ElementQueries.parentOf(at).children().stream()
                        .filter(earlier -> earlier.end() <= at.start())
                        .filter(earlier ->
                                ElementQueries.within(earlier).anyMatch(inner -> inner.is(TreeNodes.WAIT_FOR)))
                        .reduce((first, last) -> last)
                        .stream())
                .findFirst();
    }

    /** Returns whether a word of a transition's {@code Event} stands for an event. */
    public static boolean hears(String word, String event) {
        String prefix = word.replaceAll("\\.\\*?$", "");
        return prefix.equals("*") || event.equals(prefix) || event.startsWith(prefix + ".");
    }

    private static List<Element> fields(NameMention mention, List<Element> events) {
        return partsNamed(mention, events.stream(), part -> part.is(Parts.PARAMETER));
    }

    /** Returns the definition that a part of the layout is about. */
    static Optional<Element> drawn(Element graph) {
        return ElementQueries.parentOf(NodeIds.definitionOf(graph)).children().stream()
                .filter(definition -> definition.value("Name").equals(graph.value("Of")))
                .filter(SymbolResolver::canBeDrawn)
                .findFirst();
    }

    /** A test, or one of the game's types, may share its name with a definition that has a graph. */
    public static boolean canBeDrawn(Element definition) {
        return definition.has(Trait.DRAWN);
    }

    /** Finds one part in each owner. Of two with one name, the first that is not disabled counts. */
    private static List<Element> partsNamed(NameMention mention, Stream<Element> owners, Predicate<Element> wanted) {
        return owners.flatMap(owner -> named(
                                mention, ElementQueries.within(owner).filter(wanted))
                        .sorted(Comparator.comparing(part -> part.outwards().anyMatch(Element::isDisabled)))
                        .limit(1))
                .toList();
    }

    private static Stream<Element> named(NameMention mention, Stream<Element> candidates) {
        return candidates.filter(candidate -> mention.spells(candidate.value("Name")));
    }
}
