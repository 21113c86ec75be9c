package dev.wits.sandbox;

import dev.wits.runtime.LoadException;
import dev.wits.runtime.Scenario;
import dev.wits.runtime.Up;
import dev.wits.sandbox.game.ActorStat;
import dev.wits.sandbox.game.ActorTemplate;
import dev.wits.sandbox.game.Axes;
import dev.wits.schema.Problem;
import dev.wits.schema.check.MeshAdvice;
import dev.wits.world.Kit;
import dev.wits.world.Level;
import dev.wits.world.body.Spot;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Reads a scenario's level, and checks that everything in the scenario can stand where it is put. */
final class ScenarioSetup {

    private ScenarioSetup() {}

    /**
     * Returns the scenario's level, which is open if it names none.
     *
     * @throws LoadException with the level's first problem, or else with those of every placement
     */
    static Level levelOf(Scenario scenario) {
        Level level = Level.of(scenario);
        Kit kit = new Kit(level);
        Axes axes = new Axes(scenario.up(), scenario.unitsPerMetre());
        List<Problem> problems = new ArrayList<>();
        List<Scenario.Placement> all = new ArrayList<>(scenario.entities());
        all.addAll(scenario.markers());
        long off = all.stream().map(ActorTemplate::spotOf).filter(kit::isWall).count();
        if (level.isMesh() && MeshAdvice.isMost(off, all.size())) {
            problems.add(scenario.error(MeshAdvice.mostAreOff(off, all.size(), axes.up() == Up.Y)));
        } else {
            all.forEach(placement -> checkPlace(placement, level, kit, axes, problems));
        }
        for (Scenario.Placement entity : scenario.entities()) {
            objectionsTo(ActorTemplate.of(entity), sizesOn(level, scenario), axes)
                    .forEach(objection -> problems.add(entity.error(objection)));
        }
        if (!problems.isEmpty()) {
            problems.sort(Comparator.comparingInt(Problem::line));
            throw new LoadException(problems);
        }
        return level;
    }

    private static boolean fitsAny(ActorTemplate actor, List<Scenario.BodySize> sizes, Axes axes) {
        double radius = actor.get(ActorStat.SIZE, axes);
        double height = actor.get(ActorStat.BODY_HEIGHT, axes);
        return sizes.stream().anyMatch(size -> MeshAdvice.fits(radius, height, size.radius(), size.height()));
    }

    private static void checkPlace(
            Scenario.Placement placement, Level level, Kit kit, Axes axes, List<Problem> problems) {
        Spot spot = ActorTemplate.spotOf(placement);
        if (kit.isWall(spot)) {
            String objection = level.isMesh() ? offNavmesh(spot, kit, axes) : offGrid(spot, level, kit, axes);
            problems.add(placement.error("\"" + placement.name() + "\" is " + objection));
        }
    }

    private static String offNavmesh(Spot spot, Kit kit, Axes axes) {
        Spot open = kit.nearestOpen(spot);
        String such = kit.isWall(open)
                ? ""
                : ", such as " + written("X", open.x()) + " " + written("Y", open.y()) + " " + written("Z", open.z());
        return "off the navmesh, where " + axes.up() + " is up; put its feet on a floor" + such;
    }

    private static String offGrid(Spot spot, Level level, Kit kit, Axes axes) {
        String down = axes.up() == Up.Y ? "Z" : "Y";
        long column = Math.round(axes.toArena(spot).x());
        long row = Math.round(axes.toArena(spot).y());
        if (column < 0 || row < 0 || column >= level.width() || row >= level.height()) {
            return "off the map; keep X from 0 to " + text(axes.units(level.width() - 1)) + " and " + down
                    + " from 0 to " + text(axes.units(level.height() - 1));
        }
        Spot open = kit.nearestOpen(spot);
        return kit.isWall(open)
                ? "in a wall; the level has no open ground, so give it some"
                : "in a wall; move it to open ground, such as " + written("X", open.x()) + " "
                        + written(down, axes.up().ground(open.y(), open.z()));
    }

    private static String written(String axis, double coordinate) {
        return axis + "=\"" + text(coordinate) + "\"";
    }

    private static String text(double length) {
        return BigDecimal.valueOf(length)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Returns the sizes of body that a level is baked for, of which a grid has none. */
    static List<Scenario.BodySize> sizesOn(Level level, Scenario scenario) {
        return level.isMesh() ? scenario.navmesh().sizes() : List.of();
    }

    /** Returns what is wrong with a role's traits. */
    static List<String> objectionsTo(ActorTemplate role, List<Scenario.BodySize> sizes, Axes axes) {
        List<String> objections = new ArrayList<>();
        for (ActorStat stat : ActorStat.values()) {
            if (stat == ActorStat.HEALTH && role.get(stat, axes) <= 0) {
                objections.add("\"" + role.name() + "\" starts with no health; give it more than 0");
            } else if (role.get(stat, axes) < 0) {
                objections.add(stat.property() + " is negative; give 0 or more");
            }
        }
        if (!sizes.isEmpty() && !fitsAny(role, sizes, axes)) {
            objections.add("\"" + role.name() + "\" is " + MeshAdvice.TOO_LARGE);
        }
        return objections;
    }
}
