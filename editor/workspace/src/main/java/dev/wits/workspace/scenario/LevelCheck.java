package dev.wits.workspace.scenario;

import static java.util.Objects.requireNonNull;

import dev.wits.level.model.LevelData;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.schema.Problem;
import dev.wits.schema.check.MeshAdvice;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.form.ProjectOutline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds what the sandbox would refuse: a level that cannot be read, and whatever stands in a wall or off it. Those are
 * errors in the scenario that Play starts, and warnings in the others, which do not stop the game. It also
 * passes on a level's own warnings.
 */
public final class LevelCheck {
    private final List<Staged> scenarios;

    private record Staged(Element scenario, LevelSource level, boolean played) {
        Finding finding(Location at, String message) {
            return played ? at.error(message) : at.warning(message);
        }
    }

    private LevelCheck(List<Staged> scenarios) {
        this.scenarios = scenarios;
    }

    /** Takes the scenarios and their levels as they now are. A game without the sandbox has levels of its own kind. */
    public static LevelCheck of(Workspace workspace) {
        ProjectOutline outline = new ProjectOutline(workspace.documents());
        boolean ownGame = outline.definitions(Definitions.PROJECT)
                .anyMatch(settings -> settings.value("Palettes").equalsIgnoreCase("None"));
        return new LevelCheck(outline.definitions(Definitions.SCENARIO)
                .filter(scenario -> !ownGame)
                .map(scenario -> new Staged(
                        scenario,
                        new LevelFiles(workspace).of(scenario),
                        new ScenarioEdits(workspace).isPlayed(scenario)))
                .toList());
    }

    /** Reads the levels, on any thread. Every finding lies in a scenario's file. */
    public List<Finding> findings() {
        return scenarios.stream().flatMap(LevelCheck::findings).toList();
    }

    private static Stream<Finding> findings(Staged staged) {
        try {
            Optional<MeshLevel> mesh = staged.level().readMesh();
            if (mesh.isPresent()) {
                return findings(staged, mesh.get());
            }
            return staged.level().read().stream()
                    .flatMap(level -> Stream.concat(
                            warnings(staged, level), misplaced(staged, place -> objection(place, level))));
        } catch (UnusableLevel bad) {
            return Stream.of(staged.finding(staged.scenario().locationOf("Level"), requireNonNull(bad.getMessage())));
        }
    }

    private static Stream<Finding> findings(Staged staged, MeshLevel level) {
        Location file = staged.scenario().locationOf("Level");
        List<Finding> off = misplaced(staged, place -> objection(place, level)).toList();
        long all = standing(staged).count();
        List<Finding> found = new ArrayList<>(
                MeshAdvice.isMost(off.size(), all)
                        ? List.of(staged.finding(
                                file,
                                MeshAdvice.mostAreOff(
                                        off.size(), all, staged.level().space().yIsUp())))
                        : off);
        for (Element entity : staged.scenario().children(TestSteps.SCENARIO_ENTITY)) {
            if (!level.hasRoomFor(entity)) {
                found.add(staged.finding(
                        entity.location(), "\"" + entity.value("Name") + "\" is " + MeshAdvice.TOO_LARGE));
            }
        }
        level.warnings().forEach(warning -> found.add(file.warning(warning.message())));
        return found.stream();
    }

    /** Words a problem in a level's file for showing somewhere else. */
    public static String sentenceOf(Problem inLevel) {
        return inLevel.file() + ", line " + inLevel.line() + ", column " + inLevel.column() + ": " + inLevel.message()
                + ".";
    }

    private static Stream<Finding> warnings(Staged staged, LevelData level) {
        return level.warnings().stream()
                .map(warning -> staged.scenario().locationOf("Level").warning("In " + sentenceOf(warning)));
    }

    /** Returns what must be on open ground. A region may cover walls, and reach off the level. */
    private static Stream<Element> standing(Staged staged) {
        return staged.scenario().children().stream()
                .filter(child -> child.has(Trait.PLACED) && !child.is(TestSteps.REGION));
    }

    private static Stream<Finding> misplaced(Staged staged, Function<Point, Optional<String>> objection) {
        return standing(staged)
                .flatMap(placed -> placeOf(placed, staged.level().space()).flatMap(objection).stream()
                        .map(why -> staged.finding(placed.location(), "\"" + placed.value("Name") + "\" is " + why)));
    }

    private static Optional<String> objection(Point place, MeshLevel level) {
        return level.isOnNavmesh(place.x(), place.y(), place.z())
                ? Optional.empty()
                : Optional.of("off the navmesh; put its feet on a floor");
    }

    private static Optional<String> objection(Point place, LevelData level) {
        LevelCell cell = LevelCell.at(place.x(), place.y());
        if (CellRange.of(cell).on(level).isEmpty()) {
            return Optional.of("off the level; move it on, or make the level larger");
        }
        return level.isWall(cell.x(), cell.y())
                ? Optional.of("in a wall; move it to open ground, or erase the wall")
                : Optional.empty();
    }

    /** Returns where something stands, in metres and with z up. What is no number is reported with its field. */
    static Optional<Point> placeOf(Element placed, Space space) {
        double[] metres = Stream.of("X", "Y", "Z")
                .mapToDouble(axis -> placed.value(axis).isEmpty() ? 0 : placed.number(axis, Double.NaN))
                .map(length -> length / space.unitsPerMetre())
                .filter(Double::isFinite)
                .toArray();
        return metres.length < 3
                ? Optional.empty()
                : Optional.of(
                        new Point(metres[0], space.ground(metres[1], metres[2]), space.height(metres[1], metres[2])));
    }
}
