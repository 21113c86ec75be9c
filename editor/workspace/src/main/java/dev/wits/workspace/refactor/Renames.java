package dev.wits.workspace.refactor;

import com.google.common.base.Suppliers;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.NameType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.names.ElementQueries;
import dev.wits.workspace.names.NameMention;
import dev.wits.workspace.names.NameRules;
import dev.wits.workspace.names.NameSet;
import dev.wits.workspace.names.Patch;
import dev.wits.workspace.names.References;
import dev.wits.workspace.names.ScriptLocals;
import dev.wits.workspace.names.Symbol;
import dev.wits.workspace.names.SymbolKind;
import dev.wits.workspace.scenario.LevelNames;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Renames something together with all that refers to it. Only the name's own characters change in the files. Keep one
 * for as long as its project is the latest, since it reads the project once, when it is first needed.
 */
public final class Renames {
    private final List<Document> files;

    private final Supplier<References> references;
    private @Nullable LevelNames levels;

    public Renames(Project project) {
        this(project.files(), project.declarations());
    }

    public Renames(List<Document> files, Declarations declarations) {
        this.files = files;
        this.references = Suppliers.memoize(() -> References.of(files, declarations));
    }

    /**
     * Returns whether an element's {@code Name} is one that others refer to, and so must be changed through here. One of a
     * route's markers can leave it, since the name stays with the rest.
     */
    public static boolean isReferredTo(Element element) {
        return References.isDeclaration(element)
                && !(element.has(Trait.PLACED)
                        && ElementQueries.namesakesIn(ElementQueries.parentOf(element), element)
                                        .size()
                                > 1);
    }

    /** Returns whether there is an entity or a marker at an address that nothing uses, which may thus take any name. */
    public boolean isUnusedPlacement(Address address) {
        return references()
                .declaredAt(address)
                .filter(symbol ->
                        symbol.isPlaced() && references().mentionsOf(symbol).isEmpty())
                .filter(symbol -> obstacle(symbol).isEmpty())
                .isPresent();
    }

    public References references() {
        return references.get();
    }

    public String objection(Symbol symbol, String name) {
        return name.equals(symbol.name()) && !name.isEmpty()
                ? ""
                : obstacle(symbol).or(() -> objectionToName(symbol, name)).orElse("");
    }

    /** Returns why something cannot be renamed at all until the files are mended. */
    public Optional<String> obstacle(Symbol symbol) {
        String lower = symbol.name().toLowerCase(Locale.ROOT);
        return references().unreadFiles().stream()
                .filter(file -> file.text().isEmpty()
                        || file.text().toLowerCase(Locale.ROOT).contains(lower))
                .findFirst()
                .map(file -> file.name() + " cannot be read, and may use " + Spelling.quote(symbol.name())
                        + "; mend that file first.")
                .or(() -> references().mentionsOf(symbol).stream()
                        .flatMap(use -> unsafe(symbol, use).stream())
                        .findFirst())
                .or(() -> new TextRenameRules(references(), symbol).obstacle())
                .or(() -> ResumeNameCheck.obstacle(references(), symbol));
    }

    private Optional<String> unsafe(Symbol symbol, NameMention use) {
        String subject = Spelling.quote(use.name()) + " at " + use.location();
        if (use.doubtful()) {
            return Optional.of(subject + " may or may not mean this " + symbol.noun() + "; " + remedyForDoubt(symbol));
        }
        if (!use.passage().isUnbroken(use.from(), use.to())) {
            return Optional.of(subject + " has XML in the middle of it; change that as text first.");
        }
        return references().resolver().of(use).stream()
                .filter(other -> !symbol.declarations().contains(other))
                .findFirst()
                .map(other -> subject + " also means " + NameRules.describe(other) + "; change that use first.");
    }

    private static String remedyForDoubt(Symbol symbol) {
        return Stream.of(NameType.values())
                        .filter(type -> symbol.topics().contains(NameSet.of(type)))
                        .findFirst()
                        .map(type -> "if a parameter takes it for a name, give that a type such as " + type.spelling()
                                + ", or else ")
                        .orElse("")
                + "change or mend that first.";
    }

    private Optional<String> objectionToName(Symbol symbol, String name) {
        List<NameMention> uses = references().mentionsOf(symbol);
        return NameRules.spelling(symbol, name)
                .or(() -> symbol.declarations().stream()
                        .filter(declaration -> symbol.kind() == SymbolKind.ELEMENT)
                        .flatMap(declaration ->
                                NameRules.clash(declaration, name, references().definitions()).stream())
                        .findFirst())
                .or(() -> new NameCollisions(references(), symbol, uses, name).objection())
                .or(() -> new TextRenameRules(references(), symbol).objectionTo(name))
                .or(() -> uses.stream()
                        .flatMap(use -> misfit(use, name).stream()
                                .map(why -> "It is used at " + use.location() + ", where " + why + "."))
                        .findFirst());
    }

    /** Returns why a name could not be written in the place of a use. */
    private Optional<String> misfit(NameMention use, String name) {
        if (use.passage().isVerbatim(use.from()) && !use.isOmitted()) {
            Document file = references().document(use.element().source().name()).orElseThrow();
            if (name.contains("]]>")
                    || !file.replace(0, file.text().length(), name).text().equals(name)) {
                return Optional.of("the file cannot spell that name");
            }
        }
        return switch (use.syntax()) {
            case WHOLE, QUOTED, EXPRESSION, OMITTED_ATTRIBUTE, OMITTED_ARGUMENT -> Optional.empty();
            case ANSWER -> NameRules.when(name.matches(".*[|;,].*|null"), "an answer would not be read as that name");
            case ITEM ->
                NameRules.when(
                        name.contains(",")
                                || (use.kind() != SymbolKind.STATE
                                        && use.kind() != SymbolKind.OPTION
                                        && name.matches(".*['\"\\[\\]].*")),
                        "a list would not keep that name whole");
            case WORD -> NameRules.when(name.matches(".*[\\s,].*"), "a name cannot have spaces or commas");
            case SCRIPT ->
                NameRules.when(
                        use.kind() == SymbolKind.VARIABLE && ScriptLocals.isReserved(name),
                        "Groovy keeps " + Spelling.quote(name) + " for itself");
            case ATTRIBUTE_NAME ->
                NameRules.when(
                        ValueEdits.needsArgument(use.element(), name)
                                || name.equals("xmlns")
                                || (use.element().hasAttribute(name) && !use.spells(name)),
                        Spelling.quote(name) + " cannot be the name of another setting");
        };
    }

    /**
     * Renames the element at an address and its every use, as one step to undo, and returns that address.
     *
     * @throws EditRefused with the objection, or if the workspace has changed since the project was checked
     */
    public Address rename(Workspace workspace, Address declaration, String name) {
        Symbol symbol = references()
                .declaredAt(declaration)
                .orElseThrow(() -> new EditRefused("That is no longer in the file."));
        return rename(workspace, symbol, declaration, name);
    }

    /** Does the same for something that was looked up by name. */
    public Address rename(Workspace workspace, Symbol symbol, String name) {
        Element first = symbol.declarations().isEmpty()
                ? references().mentionsOf(symbol).get(0).element()
                : symbol.declarations().get(0);
        return rename(workspace, symbol, Address.of(first), name);
    }

    private Address rename(Workspace workspace, Symbol symbol, Address subject, String name) {
        requireCurrent(workspace);
        String objection = new TextRenameRules(references(), symbol)
                .objectionOf(levelsOf(workspace), name)
                .filter(unused -> !name.equals(symbol.name()))
                .orElseGet(() -> objection(symbol, name));
        if (!objection.isEmpty()) {
            throw new EditRefused(objection);
        }
        Map<String, List<Patch>> patches = Stream.concat(references().mentionsOf(symbol).stream(), listings(symbol))
                .filter(use -> !name.equals(symbol.name()))
                .collect(Collectors.groupingBy(
                        use -> use.element().source().name(),
                        Collectors.mapping(use -> use.rewrite(name), Collectors.toList())));
        return workspace.together("Rename " + symbol.name(), subject, () -> {
            patches.forEach((file, inFile) -> workspace.apply(Edit.of(
                    "",
                    Address.ofFile(file),
                    (document, root) -> new Edit.Result(Patch.apply(document, inFile), root.start()))));
            symbol.declarations().stream()
                    .filter(declaration -> symbol.kind() == SymbolKind.ELEMENT)
                    .forEach(declaration -> workspace.apply(ValueEdits.set(Address.of(declaration), "Name", name)));
            return subject;
        });
    }

    /** Returns where its enum lists a value. */
    private static Stream<NameMention> listings(Symbol symbol) {
        return symbol.declarations().stream()
                .filter(unused -> symbol.kind() == SymbolKind.ENUM_VALUE)
                .flatMap(References::valuesWrittenIn)
                .filter(value -> value.name().equals(symbol.name()));
    }

    private LevelNames levelsOf(Workspace workspace) {
        if (levels == null) {
            levels = LevelNames.of(workspace);
        }
        return levels;
    }

    /** What was worked out from one version of the files must not be done to another. */
    private void requireCurrent(Workspace workspace) {
        if (!texts(files).equals(texts(workspace.documents()))) {
            throw new EditRefused("The project is still being checked; try again in a moment.");
        }
    }

    /** A file that is only planned holds nothing, and so makes no difference. */
    private static Map<String, String> texts(List<Document> files) {
        return files.stream()
                .filter(file ->
                        file.root().filter(root -> root.children().isEmpty()).isEmpty())
                .collect(Collectors.toMap(Document::name, Document::text));
    }
}
