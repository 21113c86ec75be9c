package dev.wits.workspace.names;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which names in a project stand for what. It reads the whole project when it is made, and is for one thread.
 *
 * @param unreadFiles those that could not be read, so that whatever they refer to is not known
 */
public record References(
        List<Document> files,
        Declarations declarations,
        List<Document> unreadFiles,
        List<Element> definitions,
        List<NameMention> mentions,
        TextUses texts,
        SymbolResolver resolver) {
    static final Comparator<Element> READING_ORDER =
            Comparator.comparing((Element element) -> element.source().name()).thenComparingInt(Element::start);

    public static References of(Project project) {
        return of(project.files(), project.declarations());
    }

    public static References of(List<Document> files, Declarations declarations) {
        List<Document> unread = new ArrayList<>();
        List<Element> definitions = new ArrayList<>();
        for (Document file : files) {
            file.root()
                    .filter(References::isReadable)
                    .ifPresentOrElse(root -> definitions.addAll(root.children()), () -> unread.add(file));
        }
        List<NameMention> mentions = new ArrayList<>();
        definitions.forEach(definition -> mentions.addAll(MentionFinder.within(definition, declarations)));
        TextUses texts = new TextUses(definitions, declarations);
        texts.uses().forEach(use -> mentions.add(use.mention()));
        mentions.sort(Comparator.comparing(
                        (NameMention mention) -> mention.element().source().name())
                .thenComparingInt(mention -> mention.passage().offsetOf(mention.from())));
        SymbolResolver resolver = new SymbolResolver(definitions, mentions, declarations);
        return new References(files, declarations, List.copyOf(unread), definitions, mentions, texts, resolver);
    }

    public static boolean isReadable(Element root) {
        return root.is(Definitions.WITS) && root.value("Version").matches("|" + Definitions.VERSION + "(\\.0)?");
    }

    /** Returns whether others can refer to an element by its name, rather than that being only a label. */
    public static boolean isDeclaration(Element element) {
        ElementType type = element.type().orElse(null);
        if (type == null || type.isTreeNode()) {
            return PlanNodes.METHOD.equals(type);
        }
        if (ElementQueries.isDefinition(element)) {
            return !List.of(Definitions.PROJECT, Parts.COMMENT, Parts.LAYOUT).contains(type);
        }
        return ElementQueries.isVariable(element)
                || ElementQueries.isState(element)
                || element.is(ScoringParts.OPTION, Definitions.VARIANT)
                || (element.has(Trait.PLACED) && !isNamedByTheTest(element));
    }

    /** A test finds its agent and its camera by these names. */
    private static boolean isNamedByTheTest(Element placed) {
        return placed.has(Trait.ENTITY)
                && ElementQueries.parentOf(placed).is(Definitions.TEST)
                && NameRules.OF_TESTS.contains(placed.value("Name"));
    }

    /** Returns what the element at an address declares. */
    public Optional<Symbol> declaredAt(Address address) {
        return find(address).filter(References::isDeclaration).map(this::symbolOf);
    }

    /** Returns one of the values of the enum at an address. */
    public Optional<Symbol> valueAt(Address enumeration, String value) {
        return find(enumeration).stream()
                .flatMap(References::valuesOf)
                .filter(symbol -> symbol.name().equals(value))
                .findFirst();
    }

    private static Stream<Symbol> valuesOf(Element definition) {
        return valuesWrittenIn(definition)
                .map(value -> new Symbol(value.name(), List.of(definition), SymbolKind.ENUM_VALUE));
    }

    /** Returns where an enum lists its values. Any other definition has none. */
    public static Stream<NameMention> valuesWrittenIn(Element definition) {
        return definition.attribute("Values").stream()
                .filter(unused -> definition.is(Definitions.ENUM))
                .map(attribute -> SourceText.valueOf(definition, attribute))
                .flatMap(values ->
                        NameMention.each(SymbolKind.ENUM_VALUE, values, MentionFinder.ITEMS, NameMention.Syntax.ITEM));
    }

    /** Returns all that a name, or {@code Owner.name}, can mean. Without an owner, an entity or a marker is all of its name. */
    public List<Symbol> named(String name) {
        List<Symbol> found = definitions.stream()
                .flatMap(ElementQueries::within)
                .filter(element -> element.value("Name").equals(name)
                        || Symbol.fullNameOf(element).equals(name))
                .filter(References::isDeclaration)
                .map(element ->
                        element.has(Trait.PLACED) && element.value("Name").equals(name)
                                ? new Symbol(name, allPlacedLike(element))
                                : symbolOf(element))
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
        definitions.stream()
                .flatMap(References::valuesOf)
                .filter(value -> value.name().equals(name) || value.fullName().equals(name))
                .distinct()
                .forEach(found::add);
        for (SymbolKind kind : List.of(
                SymbolKind.EVENT,
                SymbolKind.ENTITY,
                SymbolKind.MARKER,
                SymbolKind.REGION,
                SymbolKind.LINK,
                SymbolKind.OBSTACLE)) {
            Symbol undeclared = new Symbol(name, List.of(), kind);
            if (found.stream().noneMatch(symbol -> symbol.isA(kind))
                    && mentionsOf(undeclared).stream().anyMatch(use -> kind == SymbolKind.EVENT || !use.doubtful())) {
                found.add(undeclared);
            }
        }
        return found;
    }

    /** Returns the names of all that is declared. */
    public List<String> names() {
        Stream<Symbol> elements = definitions.stream()
                .flatMap(ElementQueries::within)
                .filter(References::isDeclaration)
                .map(element -> new Symbol(element.value("Name"), List.of(element)));
        return Stream.concat(elements, definitions.stream().flatMap(References::valuesOf))
                .flatMap(symbol -> Stream.of(symbol.name(), symbol.fullName()))
                .distinct()
                .toList();
    }

    /** Returns where something is used, in reading order. Its declarations and the layout are no uses. */
    public List<Usage> usagesOf(Symbol symbol) {
        return mentionsOf(symbol).stream()
                .filter(mention -> mention.kind() != SymbolKind.GRAPH && mention.kind() != SymbolKind.BOX)
                .map(mention -> Usage.of(mention.passage(), mention.from(), mention.to()))
                .toList();
    }

    Optional<Element> find(Address address) {
        return document(address.file()).flatMap(address::find);
    }

    public Optional<Document> document(String name) {
        return files.stream().filter(file -> file.name().equals(name)).findFirst();
    }

    public List<NameMention> mentionsOf(Symbol symbol) {
        if (symbol.kind() == SymbolKind.ENUM_VALUE) {
            List<NameSet> topics = symbol.topics();
            return texts.uses().stream()
                    .filter(use -> topics.contains(use.topic()) && use.mention().spells(symbol.name()))
                    .map(TextUses.Use::mention)
                    .toList();
        }
        return mentions.stream()
                .filter(mention -> mention.spells(symbol.name()))
                .filter(mention -> symbol.declarations().isEmpty()
                        ? mention.kind() == symbol.kind()
                                && resolver.of(mention).isEmpty()
                        : !Collections.disjoint(resolver.of(mention), symbol.declarations()))
                .toList();
    }

    public SharedDeclarations sharedDeclarations() {
        return new SharedDeclarations(declarations, resolver.reach);
    }

    Symbol symbolOf(Element declaration) {
        String name = declaration.value("Name");
        List<Element> same = List.of(declaration);
        if (!name.isEmpty() && declaration.is(Definitions.VARIANT)) {
            same = resolver.all(Definitions.ARCHETYPE).stream()
                    .flatMap(archetype -> archetype.children(Definitions.VARIANT).stream())
                    .filter(variant -> variant.value("Name").equals(name))
                    .toList();
        } else if (!name.isEmpty() && ElementQueries.parentOf(declaration).is(Definitions.BLACKBOARD)) {
            same = sharedDeclarations().joinedWith(declaration, name);
        } else if (!name.isEmpty() && declaration.has(Trait.PLACED)) {
            same = placedWith(declaration);
        } else if (declaration.is(Parts.PARAMETER) && !declarations.jobs().all().isEmpty()) {
            same = givenWith(declaration);
        }
        return new Symbol(name, same);
    }

    /** The parameters of several jobs are one thing if one argument of a {@code Run} gives them all. */
    private List<Element> givenWith(Element parameter) {
        String name = parameter.value("Name");
        List<List<Element>> givenTogether = mentions.stream()
                .filter(mention -> mention.kind() == SymbolKind.ARGUMENT && mention.spells(name))
                .map(resolver::of)
                .toList();
        return Reachability.closure(
                        parameter,
                        one -> givenTogether.stream()
                                .filter(all -> all.contains(one))
                                .flatMap(List::stream)
                                .filter(other -> other.is(Parts.PARAMETER)
                                        && other.value("Name").equals(name))
                                .toList())
                .stream()
                .sorted(READING_ORDER)
                .toList();
    }

    /** A name that a behaviour uses finds an entity or a marker in any scenario or test. Any other is its owner's alone. */
    private List<Element> placedWith(Element placed) {
        boolean shared = mentions.stream()
                .anyMatch(mention -> mention.kind() == SymbolKind.ofPlaced(placed)
                        && mention.spells(placed.value("Name"))
                        && !SymbolResolver.isPlacedBeside(mention));
        return shared ? allPlacedLike(placed) : ElementQueries.namesakesIn(ElementQueries.parentOf(placed), placed);
    }

    private List<Element> allPlacedLike(Element placed) {
        return resolver.placing()
                .flatMap(owner -> ElementQueries.namesakesIn(owner, placed).stream())
                .toList();
    }
}
