package dev.wits.workspace.scenario;

import static java.util.Objects.requireNonNull;

import dev.wits.level.model.LevelData;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.form.ProjectOutline;
import java.util.List;
import java.util.Optional;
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
            return staged.level().read().stream()
                    .flatMap(level -> Stream.concat(warnings(staged, level), misplaced(staged, level)));
        } catch (UnusableLevel bad) {
            return Stream.of(staged.finding(staged.scenario().locationOf("Level"), requireNonNull(bad.getMessage())));
        }
    }

    /** Words a problem in a level's file for showing somewhere else. */
    public static String sentenceOf(Finding inLevel) {
        return inLevel.file() + ", line " + inLevel.line() + ", column " + inLevel.column() + ": " + inLevel.message()
                + ".";
    }

    private static Stream<Finding> warnings(Staged staged, LevelData level) {
        return level.warnings().stream()
                .map(warning -> staged.scenario().locationOf("Level").warning("In " + sentenceOf(warning)));
    }

    private static Stream<Finding> misplaced(Staged staged, LevelData level) {
        return staged.scenario().children().stream()
                .filter(child -> child.has(Trait.PLACED))
                .flatMap(placed -> objection(placed, level).stream()
                        .map(why -> staged.finding(placed.location(), "\"" + placed.value("Name") + "\" is " + why)));
    }

    private static Optional<String> objection(Element placed, LevelData level) {
        LevelCell cell;
        try {
            cell = LevelCell.at(metres(placed, "X"), metres(placed, "Y"));
        } catch (NumberFormatException reportedWithTheField) {
            return Optional.empty();
        }
        if (CellRange.of(cell).on(level).isEmpty()) {
            return Optional.of("off the level; move it on, or make the level larger");
        }
        return level.isWall(cell.x(), cell.y())
                ? Optional.of("in a wall; move it to open ground, or erase the wall")
                : Optional.empty();
    }

    private static double metres(Element placed, String axis) {
        return placed.value(axis).isEmpty() ? 0 : Double.parseDouble(placed.value(axis));
    }
}
