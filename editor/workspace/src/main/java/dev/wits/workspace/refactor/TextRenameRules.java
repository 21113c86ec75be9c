package dev.wits.workspace.refactor;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.names.NameMention;
import dev.wits.workspace.names.NameRules;
import dev.wits.workspace.names.NameSet;
import dev.wits.workspace.names.References;
import dev.wits.workspace.names.Symbol;
import dev.wits.workspace.names.SymbolKind;
import dev.wits.workspace.names.SymbolResolver;
import dev.wits.workspace.names.TextUses;
import dev.wits.workspace.names.TextValue.Role;
import dev.wits.workspace.scenario.LevelNames;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what keeps a rename from following a name that is written as plain text. Each rule returns its objection. */
record TextRenameRules(References references, Symbol symbol, List<NameMention> uses) {
    TextRenameRules(References references, Symbol symbol) {
        this(references, symbol, references.mentionsOf(symbol));
    }

    /** Returns why it cannot have any other name. */
    Optional<String> obstacle() {
        return computed(symbol.name())
                .or(this::partOfAName)
                .or(this::twoMeanings)
                .or(this::spawnedEntities)
                .or(this::givenByTheGame);
    }

    /** Returns why it cannot have this one. */
    Optional<String> objectionTo(String name) {
        boolean inTheWorld = Stream.of(
                        SymbolKind.ENTITY, SymbolKind.MARKER, SymbolKind.REGION, SymbolKind.LINK, SymbolKind.OBSTACLE)
                .anyMatch(symbol::isA);
        return computed(name).or(() -> inTheWorld ? inUse(name) : Optional.empty());
    }

    /** Wits does not write Tiled's files, so neither name may be in one. */
    Optional<String> objectionOf(LevelNames levels, String name) {
        boolean onlyInTests = Stream.concat(
                        symbol.declarations().stream(), uses.stream().map(NameMention::element))
                .allMatch(element -> NodeIds.definitionOf(element).is(Definitions.TEST));
        if (onlyInTests
                || Stream.of(SymbolKind.MARKER, SymbolKind.REGION, SymbolKind.LINK)
                        .noneMatch(symbol::isA)) {
            return Optional.empty();
        }
        return levels.all().stream()
                .filter(other -> symbol.isA(NameSet.of(other.type()).kind()))
                .filter(other ->
                        other.name().equals(symbol.name()) || other.name().equals(name))
                .findFirst()
                .map(other -> Spelling.quote(other.name()) + " is a name in the level at " + other.location()
                        + (other.name().equals(name)
                                ? ", and the two would become one."
                                : ", which only Tiled changes; rename it there, and 'wits check' lists the uses."))
                .or(() -> levels.unread().stream()
                        .findFirst()
                        .map(file -> file + " cannot be read, and may have the name; mend that level first."));
    }

    private Optional<String> computed(String name) {
        return references.texts().computations().stream()
                .filter(text -> symbol.topics().stream().anyMatch(topic -> text.canGive(topic, name)))
                .findFirst()
                .map(text -> "The text at " + text.location() + " is put together while the game runs, and may come to "
                        + Spelling.quote(name) + "; give whole names there first.");
    }

    private Optional<String> partOfAName() {
        return references.texts().computations().stream()
                .filter(text -> symbol.topics().stream().anyMatch(topic -> text.dependsOn(topic, symbol.name())))
                .findFirst()
                .map(text -> "The text at " + text.location() + " may be made from " + Spelling.quote(symbol.name())
                        + ", and would change with it; give whole names there first.");
    }

    private Optional<String> twoMeanings() {
        List<NameSet> own = symbol.topics();
        Set<NameMention> all = Set.copyOf(uses);
        for (TextUses.Use use : references.texts().uses()) {
            if (own.contains(use.topic()) && all.contains(use.mention())) {
                Optional<NameSet> other = use.value().topics().keySet().stream()
                        .filter(topic ->
                                !own.contains(topic) && use.value().topics().getOrDefault(topic, false))
                        .findFirst();
                if (other.isPresent()) {
                    return Optional.of(Spelling.quote(symbol.name()) + " at "
                            + use.mention().location()
                            + " is also taken for the name of "
                            + NameRules.withArticle(other.get().kind().noun())
                            + "; change that use first.");
                }
            }
        }
        return Optional.empty();
    }

    /** The sandbox names those whom it spawns after their kind: Zombie-12. */
    private Optional<String> spawnedEntities() {
        Pattern numbered = Pattern.compile(Pattern.quote(symbol.name()) + "-\\d+");
        return references.mentions().stream()
                .filter(mention ->
                        symbol.isA(SymbolKind.SPAWNED) && mention.kind() == SymbolKind.ENTITY && !mention.doubtful())
                .filter(mention -> numbered.matcher(mention.name()).matches()
                        && references.resolver().of(mention).isEmpty())
                .findFirst()
                .map(mention -> Spelling.quote(mention.name()) + " at " + mention.location()
                        + " may be someone who is spawned and named after it; change that use first.");
    }

    private Optional<String> givenByTheGame() {
        boolean created = references.texts().uses().stream()
                .anyMatch(use -> use.topic().kind() == symbol.kind()
                        && use.mention().spells(symbol.name())
                        && use.value().is(use.topic(), Role.CREATED));
        return uses.stream()
                .filter(use -> symbol.declarations().isEmpty() && !symbol.isEvent() && !created)
                .findFirst()
                .map(use -> Spelling.quote(symbol.name()) + " is used at " + use.location()
                        + ", but no file makes that " + symbol.noun() + ", so the name is the game's.");
    }

    /** A name that means nothing yet may come to mean something unused, which is how a designer mends it. */
    private Optional<String> inUse(String name) {
        Set<Element> owners =
                symbol.declarations().stream().map(NodeIds::definitionOf).collect(Collectors.toSet());
        SymbolResolver resolver = references.resolver();
        Optional<String> taken = uses.stream()
                .filter(use -> !SymbolResolver.isPlacedBeside(use))
                .flatMap(use -> resolver.of(use.named(name)).stream())
                .findFirst()
                .map(other -> NameRules.taken(name, other));
        return taken.or(() -> references.mentions().stream()
                .filter(other -> symbol.isA(other.kind()) && other.spells(name) && !other.doubtful())
                .filter(other ->
                        owners.contains(NodeIds.definitionOf(other.element())) || !SymbolResolver.isPlacedBeside(other))
                .filter(other -> !uses.isEmpty() || !resolver.of(other).isEmpty())
                .findFirst()
                .map(other -> Spelling.quote(name) + " already means something else at " + other.location() + "."));
    }
}
