package dev.wits.workspace.refactor;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.project.Declarations;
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

/** Which names in a project stand for what. It reads the whole project when it is made, and is for one thread. */
public final class References {
    static final Comparator<Element> READING_ORDER =
            Comparator.comparing((Element element) -> element.source().name()).thenComparingInt(Element::start);

    private final List<Document> files;
    private final Declarations declarations;
    private final List<Document> unread = new ArrayList<>();
    private final List<Element> definitions = new ArrayList<>();
    private final List<Mention> mentions = new ArrayList<>();
    private final TextUses texts;
    private final Meanings meanings;

    public References(Project project) {
        this(project.files(), project.declarations());
    }

    References(List<Document> files, Declarations declarations) {
        this.files = files;
        this.declarations = declarations;
        for (Document file : files) {
            file.root().filter(References::isReadable).ifPresentOrElse(this::read, () -> unread.add(file));
        }
        texts = new TextUses(definitions, declarations);
        texts.uses().forEach(use -> mentions.add(use.mention()));
        mentions.sort(Comparator.comparing(
                        (Mention mention) -> mention.element().source().name())
                .thenComparingInt(mention -> mention.passage().offsetOf(mention.from())));
        meanings = new Meanings(definitions, mentions, declarations);
    }

    static boolean isReadable(Element root) {
        return root.is(Definitions.WITS) && root.value("Version").matches("|" + Definitions.VERSION + "(\\.0)?");
    }

    private void read(Element root) {
        for (Element definition : root.children()) {
            definitions.add(definition);
            mentions.addAll(Mentions.within(definition, declarations));
        }
    }

    /** Returns whether others can refer to an element by its name, rather than that being only a label. */
    public static boolean isDeclaration(Element element) {
        ElementType type = element.type().orElse(null);
        if (type == null || type.isTreeNode()) {
            return PlanNodes.METHOD.equals(type);
        }
        if (Elements.isDefinition(element)) {
            return !List.of(Definitions.PROJECT, Parts.COMMENT, Parts.LAYOUT).contains(type);
        }
        return Elements.isVariable(element)
                || Elements.isState(element)
                || element.is(ScoringParts.OPTION, Definitions.VARIANT)
                || (Elements.isPlaced(element) && !isNamedByTheTest(element));
    }

    /** A test finds its agent and its camera by these names. */
    private static boolean isNamedByTheTest(Element placed) {
        return placed.has(Trait.ENTITY)
                && Elements.parentOf(placed).is(Definitions.TEST)
                && NameRules.OF_TESTS.contains(Elements.nameOf(placed));
    }

    /** Returns the files that could not be read, so that whatever they refer to is not known. */
    public List<Document> unreadFiles() {
        return Collections.unmodifiableList(unread);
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
        return valuesWrittenIn(definition).map(value -> new Symbol(value.name(), List.of(definition), Kind.ENUM_VALUE));
    }

    /** Returns where an enum lists its values. Any other definition has none. */
    static Stream<Mention> valuesWrittenIn(Element definition) {
        return definition.attribute("Values").stream()
                .filter(unused -> definition.is(Definitions.ENUM))
                .map(attribute -> Passage.valueOf(definition, attribute))
                .flatMap(values -> Mentions.ITEMS
                        .matcher(values.text())
                        .results()
                        .flatMap(item ->
                                Mention.of(Kind.ENUM_VALUE, values, item.start(), item.end(), Mention.Syntax.ITEM)
                                        .stream()));
    }

    /** Returns all that a name, or {@code Owner.name}, can mean. Without an owner, an entity or a marker is all of its name. */
    public List<Symbol> named(String name) {
        List<Symbol> found = definitions.stream()
                .flatMap(Elements::within)
                .filter(element -> Elements.nameOf(element).equals(name)
                        || Symbol.fullNameOf(element).equals(name))
                .filter(References::isDeclaration)
                .map(element ->
                        Elements.isPlaced(element) && Elements.nameOf(element).equals(name)
                                ? new Symbol(name, allPlacedLike(element))
                                : symbolOf(element))
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
        definitions.stream()
                .flatMap(References::valuesOf)
                .filter(value -> value.name().equals(name) || value.fullName().equals(name))
                .distinct()
                .forEach(found::add);
        for (Kind kind : List.of(Kind.EVENT, Kind.ENTITY, Kind.MARKER, Kind.LINK, Kind.OBSTACLE)) {
            Symbol undeclared = new Symbol(name, List.of(), kind);
            if (found.stream().noneMatch(symbol -> symbol.isA(kind))
                    && mentionsOf(undeclared).stream().anyMatch(use -> kind == Kind.EVENT || !use.doubtful())) {
                found.add(undeclared);
            }
        }
        return found;
    }

    /** Returns the names of all that is declared. */
    public List<String> names() {
        Stream<Symbol> elements = definitions.stream()
                .flatMap(Elements::within)
                .filter(References::isDeclaration)
                .map(element -> new Symbol(Elements.nameOf(element), List.of(element)));
        return Stream.concat(elements, definitions.stream().flatMap(References::valuesOf))
                .flatMap(symbol -> Stream.of(symbol.name(), symbol.fullName()))
                .distinct()
                .toList();
    }

    /** Returns where something is used, in reading order. Its declarations and the layout are no uses. */
    public List<Usage> usagesOf(Symbol symbol) {
        return mentionsOf(symbol).stream()
                .filter(mention -> mention.kind() != Kind.GRAPH && mention.kind() != Kind.BOX)
                .map(mention -> Usage.of(mention.passage(), mention.from(), mention.to()))
                .toList();
    }

    Optional<Element> find(Address address) {
        return document(address.file()).flatMap(address::find);
    }

    Optional<Document> document(String name) {
        return files.stream().filter(file -> file.name().equals(name)).findFirst();
    }

    List<Document> files() {
        return files;
    }

    Declarations declarations() {
        return declarations;
    }

    List<Element> definitions() {
        return definitions;
    }

    List<Mention> mentions() {
        return mentions;
    }

    Meanings meanings() {
        return meanings;
    }

    TextUses texts() {
        return texts;
    }

    List<Mention> mentionsOf(Symbol symbol) {
        if (symbol.kind() == Kind.ENUM_VALUE) {
            List<Topic> topics = symbol.topics();
            return texts.uses().stream()
                    .filter(use -> topics.contains(use.topic()) && use.mention().spells(symbol.name()))
                    .map(TextUses.Use::mention)
                    .toList();
        }
        return mentions.stream()
                .filter(mention -> mention.spells(symbol.name()))
                .filter(mention -> symbol.declarations().isEmpty()
                        ? mention.kind() == symbol.kind()
                                && meanings.of(mention).isEmpty()
                        : !Collections.disjoint(meanings.of(mention), symbol.declarations()))
                .toList();
    }

    SharedVariables sharedVariables() {
        return new SharedVariables(declarations, meanings.reach());
    }

    Symbol symbolOf(Element declaration) {
        String name = Elements.nameOf(declaration);
        List<Element> same = List.of(declaration);
        if (!name.isEmpty() && declaration.is(Definitions.VARIANT)) {
            same = meanings.all(Definitions.ARCHETYPE).stream()
                    .flatMap(archetype -> archetype.children(Definitions.VARIANT).stream())
                    .filter(variant -> Elements.nameOf(variant).equals(name))
                    .toList();
        } else if (!name.isEmpty() && Elements.parentOf(declaration).is(Definitions.BLACKBOARD)) {
            same = sharedVariables().joinedWith(declaration, name);
        } else if (!name.isEmpty() && Elements.isPlaced(declaration)) {
            same = placedWith(declaration);
        }
        return new Symbol(name, same);
    }

    /** A name that a behaviour uses finds an entity or a marker in any scenario or test. Any other is its owner's alone. */
    private List<Element> placedWith(Element placed) {
        boolean shared = mentions.stream()
                .anyMatch(mention -> mention.kind() == Kind.ofPlaced(placed)
                        && mention.spells(Elements.nameOf(placed))
                        && !Meanings.isPlacedBeside(mention));
        return shared ? allPlacedLike(placed) : Elements.namesakesIn(Elements.parentOf(placed), placed);
    }

    private List<Element> allPlacedLike(Element placed) {
        return meanings.placing()
                .flatMap(owner -> Elements.namesakesIn(owner, placed).stream())
                .toList();
    }
}
