package dev.wits.sandbox;

import dev.wits.runtime.LoadException;
import dev.wits.runtime.Scenario;
import dev.wits.sandbox.game.Role;
import dev.wits.sandbox.game.Trait;
import dev.wits.schema.Problem;
import dev.wits.world.level.BadLevel;
import dev.wits.world.level.Level;
import dev.wits.world.level.LevelReader;
import dev.wits.world.level.Spot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads a scenario's level, and checks that everything in the scenario can stand where it is put. */
final class Stage {
    private static final int MAX_MEGABYTES = 64;

    private Stage() {}

    /**
     * Returns the scenario's level, which is open if it names none.
     *
     * @throws LoadException with the level's first problem, or else with those of every placement
     */
    static Level levelOf(Scenario scenario) {
        Level level = scenario.level().map(file -> read(file, scenario)).orElse(Level.OPEN);
        List<Problem> problems = new ArrayList<>();
        for (Scenario.Placement entity : scenario.entities()) {
            checkPlace(entity, level, problems);
            checkTraits(entity, problems);
        }
        scenario.markers().forEach(marker -> checkPlace(marker, level, problems));
        if (!problems.isEmpty()) {
            problems.sort(Comparator.comparingInt(Problem::line));
            throw new LoadException(problems);
        }
        return level;
    }

    private static Level read(Path file, Scenario scenario) {
        String trouble;
        try {
            Optional<byte[]> bundled = scenario.bundledLevel();
            if (bundled.isPresent()) {
                return LevelReader.read(bundled.get());
            } else if (!Files.isRegularFile(file)) {
                trouble = "there is no level file " + file + "; give its path from this file's folder";
            } else if (Files.size(file) > MAX_MEGABYTES << 20) {
                trouble = "the level " + file + " is over the limit of " + MAX_MEGABYTES + " MB; use a smaller one";
            } else {
                return LevelReader.read(Files.readAllBytes(file));
            }
        } catch (IOException unreadable) {
            trouble = "the level " + file + " cannot be read; check its permissions";
        } catch (BadLevel bad) {
            throw new LoadException(List.of(
                    new FileError(file.toString(), bad.line(), bad.column(), String.valueOf(bad.getMessage()))));
        }
        throw new LoadException(List.of(scenario.error(trouble)));
    }

    private static void checkPlace(Scenario.Placement placement, Level level, List<Problem> problems) {
        Spot spot = Role.spotOf(placement);
        String name = "\"" + placement.name() + "\"";
        if (!level.contains(spot)) {
            problems.add(placement.error(name + " is off the map; keep X from 0 to " + (level.width() - 1)
                    + " and Y from 0 to " + (level.height() - 1)));
        } else if (level.isWall(spot)) {
            problems.add(placement.error(name + " is in a wall; " + nearestOpening(level, spot)));
        }
    }

    private static String nearestOpening(Level level, Spot spot) {
        int width = level.width();
        return IntStream.range(0, width * level.height())
                .mapToObj(cell -> new Spot(cell % width, Math.floorDiv(cell, width)))
                .filter(cell -> !level.isWall(cell))
                .min(Comparator.comparingDouble(spot::distanceTo))
                .map(open ->
                        "move it to open ground, such as X=\"" + (int) open.x() + "\" Y=\"" + (int) open.y() + "\"")
                .orElse("the level has no open ground, so give it some");
    }

    private static void checkTraits(Scenario.Placement entity, List<Problem> problems) {
        Role role = Role.of(entity);
        for (Trait trait : Trait.values()) {
            if (trait == Trait.HEALTH && role.get(trait) <= 0) {
                problems.add(entity.error("\"" + role.name() + "\" starts with no health; give it more than 0"));
            } else if (role.get(trait) < 0) {
                problems.add(entity.error(trait.property() + " is negative; give 0 or more"));
            }
        }
    }
}
