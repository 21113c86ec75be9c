package dev.wits.workspace.names;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.names.TextUses.Use;
import dev.wits.workspace.names.TextValue.Role;
import dev.wits.workspace.scenario.LevelNames;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Warns of text that is looked up as a name, and names nothing. Where a game can add names of its own while it runs, it warns
 * only of what looks like a slip for a known name.
 */
public final class NameCheck {
    private record Place(SymbolKind kind, Optional<String> scenario) {
        boolean takesIn(String other) {
            return scenario.map(other::equals).orElse(true);
        }
    }

    private final Project project;
    private final LevelNames levels;
    private final ProjectOutline outline;
    private final List<Use> uses;
    private final List<ComputedText> computations;
    private final Map<Place, Set<String>> known = new HashMap<>();

    private NameCheck(Project project, LevelNames levels) {
        this.project = project;
        this.levels = levels;
        this.outline = new ProjectOutline(project.files());
        TextUses texts = new TextUses(outline.definitions(), project.declarations());
        this.computations = texts.computations();
        this.uses = texts.uses().stream()
                .filter(use -> use.topic().kind() != SymbolKind.ENUM_VALUE)
                .toList();
    }

    /** Returns the warnings, in reading order. Most could follow from errors, so a project that has any gets only those of markers. */
    public static List<Finding> findings(Project project, LevelNames levels) {
        if (!project.hasErrors()) {
            return new NameCheck(project, levels).findings(kind -> true);
        }
        boolean allRead = project.files().stream().allMatch(file -> file.root().isPresent());
        return allRead ? new NameCheck(project, levels).findings(kind -> kind == SymbolKind.MARKER) : List.of();
    }

    private List<Finding> findings(Predicate<SymbolKind> wanted) {
        // Text that a behaviour looks out for, as in Route != 'none', is meant to name nothing.
        Set<List<Object>> sentinels = uses.stream()
                .filter(use -> !use.value().is(use.topic(), Role.USED) && runs(use.mention()))
                .filter(use -> use.value().is(use.topic(), Role.COMPARED)
                        && use.topic().kind() != SymbolKind.ENTITY)
                .map(NameCheck::keyOf)
                .collect(Collectors.toSet());
        return uses.stream()
                .filter(use -> use.value().is(use.topic(), Role.USED) && runs(use.mention()))
                .filter(use -> !use.mention().isOmitted() && !sentinels.contains(keyOf(use)))
                .filter(use -> wanted.test(use.mention().kind()))
                .flatMap(use -> check(use.mention()).stream())
                .sorted(Finding.READING_ORDER)
                .toList();
    }

    private static List<Object> keyOf(Use use) {
        return List.of(use.topic(), use.mention().name());
    }

    /** A test stands in for the world, so its names need not be in any. */
    private static boolean runs(NameMention mention) {
        return mention.element().outwards().noneMatch(at -> at.is(Definitions.TEST, Parts.DRAFT) || at.isDisabled());
    }

    private Optional<Finding> check(NameMention use) {
        Optional<String> scenario = Optional.of(NodeIds.definitionOf(use.element()))
                .filter(definition -> definition.is(Definitions.SCENARIO))
                .map(ElementQueries::nameOf);
        Set<String> names = known.computeIfAbsent(new Place(use.kind(), scenario), this::namesAt);
        if (names.contains(use.name()) || isComputed(use)) {
            return Optional.empty();
        }
        boolean sure = knowsAll(use);
        Optional<String> close = Spelling.closest(use.name(), names)
                .filter(other -> sure || !withoutDigits(other).equals(withoutDigits(use.name())));
        if (!sure && (close.isEmpty() || isOnlyInTests(use))) {
            return Optional.empty();
        }
        String remedy = close.map(Spelling::question).orElse(Spelling.oneOf(names, "check its name"));
        return Optional.of(use.location()
                .warning("there is no " + nounOf(use.kind()) + " " + Spelling.quote(use.name())
                        + scenario.map(name -> " in " + name).orElse("") + "; " + remedy)
                .because(new FindingCause.UnknownName(use.name(), close.orElse(""), false)));
    }

    private boolean isComputed(NameMention use) {
        NameSet topic = NameSet.of(use.kind());
        return computations.stream()
                .anyMatch(each -> each.result().is(topic, Role.CREATED) && each.canGive(topic, use.name()));
    }

    /** Names such as post1 and post2 are a series, which a game may well go on with. */
    private static String withoutDigits(String name) {
        return name.replaceAll("[-_ ]?\\d+", "");
    }

    private boolean isOnlyInTests(NameMention use) {

        SymbolKind kind =
                use.kind() == SymbolKind.ENTITY || use.kind() == SymbolKind.REGION ? use.kind() : SymbolKind.MARKER;
        return placed(outline.definitions(Definitions.TEST), kind).anyMatch(use.name()::equals);
    }

    private boolean knowsAll(NameMention use) {
        if (use.kind() == SymbolKind.BEHAVIOR || use.kind() == SymbolKind.SPAWNED) {
            return true;
        }
        // Every user may give another value in place of a default.
        if (ElementQueries.isVariable(use.element()) || use.kind() == SymbolKind.EVENT) {
            return false;
        }
        boolean inSandbox = project.usesSandbox()
                && project.scenario().isPresent()
                && outline.definitions().stream().noneMatch(definition -> definition.has(Trait.GAME_CODE));
        if (use.kind() == SymbolKind.ENTITY) {
            return inSandbox && !mayBeSpawned(use.name()) && !isOnlyInTests(use);
        }
        return inSandbox && levels.unread().isEmpty();
    }

    /** The sandbox names those whom it spawns after their kind: Zombie-12. */
    private boolean mayBeSpawned(String entity) {
        String kind = entity.replaceFirst("-\\d+$", "");
        return !kind.equals(entity)
                && known.computeIfAbsent(new Place(SymbolKind.SPAWNED, Optional.empty()), this::namesAt)
                        .contains(kind);
    }

    private Set<String> namesAt(Place place) {
        Stream<Element> scenarios =
                outline.definitions(Definitions.SCENARIO).filter(each -> place.takesIn(each.value("Name")));
        Stream<String> behaviors = project.declarations().behaviors().stream().map(BehaviorDeclaration::name);
        Stream<String> declared = switch (place.kind()) {
            case BEHAVIOR -> behaviors;
            case SPAWNED -> Stream.concat(project.declarations().archetypes().names().stream(), behaviors);
            case ENTITY -> placed(scenarios, SymbolKind.ENTITY);
            case MARKER, REGION -> Stream.concat(placed(scenarios, place.kind()), inLevels(place));
            case LINK -> inLevels(place);
            case EVENT -> Stream.concat(project.declarations().names(Namespace.EVENT).stream(), eventsInUse());
            default -> Stream.empty();
        };
        Stream<String> created = uses.stream()
                .filter(use -> use.topic().kind() == place.kind() && use.value().is(use.topic(), Role.CREATED))
                .map(use -> use.mention().name());
        return Stream.concat(declared, created).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static Stream<String> placed(Stream<Element> owners, SymbolKind kind) {
        return owners.flatMap(kind::placedIn).map(ElementQueries::nameOf);
    }

    private Stream<String> inLevels(Place place) {
        return levels.all().stream()
                .filter(name -> NameSet.of(name.type()).kind() == place.kind())
                .filter(name -> place.takesIn(name.scenario()))
                .map(LevelNames.Name::name);
    }

    private Stream<String> eventsInUse() {
        return outline.definitions().stream()
                .flatMap(ElementQueries::within)
                .filter(element -> element.has(Trait.SENDS) || element.has(Trait.LISTENS))
                .flatMap(element -> NameLists.words(element.value("Event")).stream());
    }

    private static String nounOf(SymbolKind kind) {
        return switch (kind) {
            case BEHAVIOR -> "behaviour";
            case SPAWNED -> "archetype or behaviour";
            case MARKER -> "marker, route or door";
            default -> kind.noun();
        };
    }
}
