package dev.wits.debug.session;

import dev.wits.program.Program;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.NavmeshParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.source.SourceProgram;
import dev.wits.schema.compiler.Compilation;
import dev.wits.schema.xml.Element;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;

/** Compares the scenario in the files with what the running world has, and has the game follow it as far as it can. */
final class ScenarioEdits {
    private static final List<String> READ_AT_START = List.of("Level", "TickTime", "Seed", "Variant");
    private static final int NAMES_LISTED = 4;

    private final LiveSimulation simulation;
    private final GameHooks hooks;
    private final @Nullable Element atStart;

    /** Where the game found it. Files that a debugger sends are named from their project's folder, and so cannot tell. */
    private final Optional<Path> level;

    private @Nullable Element followed;
    private long followedLevel;
    private List<String> needsRestart = List.of();

    ScenarioEdits(LiveSimulation simulation, GameHooks hooks, Compilation sources) {
        this.simulation = simulation;
        this.hooks = hooks;
        atStart = scenarioOf(sources);
        followed = atStart;
        level = levelOf(simulation.programs().loaded().program());
        followedLevel = level.map(ScenarioEdits::checksum).orElse(0L);
    }

    private static @Nullable Element scenarioOf(Compilation sources) {
        return sources.program().scenarios().stream()
                .findFirst()
                .map(sources::elementOf)
                .orElse(null);
    }

    private static Optional<Path> levelOf(Program program) {
        try {
            return program.scenarios().stream()
                    .findFirst()
                    .map(scenario -> scenario.text("Level"))
                    .filter(name -> !name.isEmpty())
                    .map(program.levels()::pathOf);
        } catch (InvalidPathException noFileHere) {
            return Optional.empty();
        }
    }

    /** Returns a sentence for each change that the running world lacked after the latest reload. */
    List<String> needsRestart() {
        return needsRestart;
    }

    /** Call it after a reload. The listener hears a sentence for each change that the game has taken on. */
    void follow(Consumer<String> applied) {
        Element now = scenarioOf(SourceProgram.sourcesOf(simulation.programs()));
        List<String> lacking = new ArrayList<>();
        if (atStart == null
                || followed == null
                || now == null
                || !now.value("Name").equals(atStart.value("Name"))) {
            if (atStart != null || now != null) {
                lacking.add("The project now starts with "
                        + (now == null ? "no scenario." : "the scenario " + now.value("Name") + "."));
            }
        } else {
            READ_AT_START.stream()
                    .filter(setting -> !now.value(setting).equals(atStart.value(setting)))
                    .forEach(setting -> lacking.add("The scenario's " + setting + " has changed."));
            if (differ(atStart, now, NavmeshParts.NAVMESH)) {
                lacking.add("The settings of the navmesh have changed.");
            }
            level.flatMap(file -> followLevel(file, applied)).ifPresent(lacking::add);
            followParts(followed, now, applied).ifPresent(lacking::add);
        }
        needsRestart = List.copyOf(lacking);
    }

    /** Returns why the game has not followed, if it has not. */
    private Optional<String> followLevel(Path file, Consumer<String> applied) {
        long latest = checksum(file);
        if (latest == followedLevel) {
            return Optional.empty();
        }
        Optional<String> refusal = offer(hooks.level, file, "The level has changed.");
        if (refusal.isEmpty()) {
            followedLevel = latest;
            applied.accept("Changed the level.");
        }
        return refusal;
    }

    private Optional<String> followParts(Element before, Element now, Consumer<String> applied) {
        Map<String, List<Object>> were = entitiesOf(before);
        Map<String, List<Object>> are = entitiesOf(now);
        Set<String> edited = Stream.concat(were.keySet().stream(), are.keySet().stream())
                .filter(name -> !Objects.equals(were.get(name), are.get(name)))
                .collect(Collectors.toCollection(TreeSet::new));
        List<String> changes = new ArrayList<>();
        list("Added ", edited.stream().filter(name -> !were.containsKey(name)), ".", changes);
        list("Removed ", edited.stream().filter(name -> !are.containsKey(name)), ".", changes);
        list("Started ", edited.stream().filter(were::containsKey).filter(are::containsKey), " afresh.", changes);
        if (differ(before, now, TestSteps.MARKER)) {
            changes.add("Changed the markers.");
        }
        // Any game can follow regions, through World.reloaded.
        if (hooks.scenario != null && differ(before, now, TestSteps.REGION)) {
            changes.add("Changed the regions.");
        }
        if (changes.isEmpty()) {
            return Optional.empty();
        }
        Optional<String> refusal = offer(hooks.scenario, edited, "The scenario's entities or markers have changed.");
        if (refusal.isEmpty()) {
            followed = now;
            applied.accept(String.join(" ", changes));
        }
        return refusal;
    }

    private static <T> Optional<String> offer(@Nullable Consumer<T> hook, T change, String unoffered) {
        if (hook == null) {
            return Optional.of(unoffered);
        }
        try {
            hook.accept(change);
            return Optional.empty();
        } catch (RuntimeException thrown) {
            return Optional.of(GameHooks.refusal(thrown));
        }
    }

    private static void list(String before, Stream<String> names, String after, List<String> sentences) {
        List<String> all = names.toList();
        if (!all.isEmpty()) {
            sentences.add(
                    before + (all.size() > NAMES_LISTED ? all.size() + " entities" : String.join(", ", all)) + after);
        }
    }

    private static Map<String, List<Object>> entitiesOf(Element scenario) {
        return scenario.children(TestSteps.SCENARIO_ENTITY).stream()
                .collect(Collectors.groupingBy(
                        entity -> entity.value("Name"),
                        Collectors.mapping(ScenarioEdits::meaningOf, Collectors.toList())));
    }

    private static boolean differ(Element before, Element now, ElementType part) {
        return !meaningOf(before.children(part)).equals(meaningOf(now.children(part)));
    }

    /** Returns something that is equal for elements which differ only in spacing, comments and the order of attributes. */
    private static Object meaningOf(Element element) {
        Map<String, String> attributes = new TreeMap<>();
        element.attributes().forEach(attribute -> attributes.put(attribute.name(), attribute.value()));
        attributes.remove("Id");
        return List.of(element.tag(), attributes, element.text().strip(), meaningOf(element.children()));
    }

    private static List<Object> meaningOf(List<Element> elements) {
        return elements.stream()
                .filter(element -> !element.isForeign() && !element.is(Parts.COMMENT))
                .map(ScenarioEdits::meaningOf)
                .toList();
    }

    /** Returns -1 for what cannot be read, such as a level that came inside a bundle. */
    private static long checksum(Path file) {
        if (!Files.isRegularFile(file)) {
            return -1;
        }
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
            in.transferTo(OutputStream.nullOutputStream());
            return in.getChecksum().getValue();
        } catch (IOException unreadable) {
            return -1;
        }
    }
}
