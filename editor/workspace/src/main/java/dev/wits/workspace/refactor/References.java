package dev.wits.workspace.refactor;

import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.catalogue.Definitions;
import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.catalogue.Parts;
import dev.wits.schema.catalogue.PlanNodes;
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
        meanings = new Meanings(definitions, mentions, declarations);
    }

    static boolean isReadable(Element root) {
        return root.is(Definitions.WITS.name()) && root.value("Version").matches("|" + Definitions.VERSION + "(\\.0)?");
    }

    private void read(Element root) {
        for (Element definition : root.children()) {
            definitions.add(definition);
            mentions.addAll(Mentions.within(definition, declarations));
        }
    }

    /** Returns whether others can refer to an element by its name, rather than that being only a label. */
    public static boolean isDeclaration(Element element) {
        ElementType type = Catalogue.typeOf(element).orElse(null);
        if (type == null || Catalogue.isTreeNode(type)) {
            return PlanNodes.METHOD.equals(type);
        }
        if (Elements.isDefinition(element)) {
            return !List.of(Definitions.PROJECT, Parts.COMMENT, Parts.LAYOUT).contains(type);
        }
        return Elements.isVariable(element)
                || Elements.isState(element)
                || element.is("Option")
                || element.is("Variant");
    }

    /** Returns the files that could not be read, so that whatever they refer to is not known. */
    public List<Document> unreadFiles() {
        return Collections.unmodifiableList(unread);
    }

    /** Returns what the element at an address declares. */
    public Optional<Symbol> declaredAt(Address address) {
        return find(address).filter(References::isDeclaration).map(this::symbolOf);
    }

    /** Returns all that a name, or {@code Owner.name}, can mean. */
    public List<Symbol> named(String name) {
        List<Symbol> found = definitions.stream()
                .flatMap(Elements::within)
                .filter(element -> Elements.nameOf(element).equals(name)
                        || Symbol.fullNameOf(element).equals(name))
                .filter(References::isDeclaration)
                .map(this::symbolOf)
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
        Symbol event = new Symbol(name, List.of());
        if (found.stream().noneMatch(Symbol::isEvent) && !mentionsOf(event).isEmpty()) {
            found.add(event);
        }
        return found;
    }

    /** Returns the names of all that is declared. */
    public List<String> names() {
        return definitions.stream()
                .flatMap(Elements::within)
                .filter(References::isDeclaration)
                .flatMap(element -> Stream.of(Elements.nameOf(element), Symbol.fullNameOf(element)))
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

    List<Mention> mentionsOf(Symbol symbol) {
        return mentions.stream()
                .filter(mention -> mention.spells(symbol.name()))
                .filter(mention -> symbol.declarations().isEmpty()
                        ? mention.kind() == Kind.EVENT && meanings.of(mention).isEmpty()
                        : !Collections.disjoint(meanings.of(mention), symbol.declarations()))
                .toList();
    }

    Symbol symbolOf(Element declaration) {
        String name = Elements.nameOf(declaration);
        List<Element> same = List.of(declaration);
        if (!name.isEmpty() && declaration.is("Variant")) {
            same = meanings.all(Definitions.ARCHETYPE).stream()
                    .flatMap(archetype -> archetype.children("Variant").stream())
                    .filter(variant -> Elements.nameOf(variant).equals(name))
                    .toList();
        } else if (!name.isEmpty() && Elements.parentOf(declaration).is("Blackboard")) {
            same = new SharedVariables(this).joinedWith(declaration, name);
        }
        return new Symbol(name, same);
    }
}
