package dev.wits.sandbox;

import dev.wits.runtime.LoadException;
import dev.wits.runtime.Scenario;
import dev.wits.sandbox.game.ActorStat;
import dev.wits.sandbox.game.ActorTemplate;
import dev.wits.schema.Problem;
import dev.wits.world.Kit;
import dev.wits.world.Level;
import dev.wits.world.body.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Reads a scenario's level, and checks that everything in the scenario can stand where it is put. */
final class ScenarioSetup {

    private ScenarioSetup() {}

    /**
     * Returns a kit on the scenario's level, which is open if it names none.
     *
     * @throws LoadException with the level's first problem, or else with those of every placement
     */
    static Kit kitOf(Scenario scenario) {
        Level level = Level.of(scenario);
        Kit kit = new Kit(level);
        List<Problem> problems = new ArrayList<>();
        for (Scenario.Placement entity : scenario.entities()) {
            checkPlace(entity, level, kit, problems);
            checkTraits(entity, problems);
        }
        scenario.markers().forEach(marker -> checkPlace(marker, level, kit, problems));
        if (!problems.isEmpty()) {
            problems.sort(Comparator.comparingInt(Problem::line));
            throw new LoadException(problems);
        }
        return kit;
    }

    private static void checkPlace(Scenario.Placement placement, Level level, Kit kit, List<Problem> problems) {
        Spot spot = ActorTemplate.spotOf(placement);
        if (!kit.isWall(spot)) {
            return;
        }
        String name = "\"" + placement.name() + "\"";
        long column = Math.round(spot.x());
        long row = Math.round(spot.y());
        if (column < 0 || row < 0 || column >= level.width() || row >= level.height()) {
            problems.add(placement.error(name + " is off the map; keep X from 0 to " + (level.width() - 1)
                    + " and Y from 0 to " + (level.height() - 1)));
            return;
        }
        Spot open = kit.nearestOpen(spot);
        String remedy = kit.isWall(open)
                ? "the level has no open ground, so give it some"
                : "move it to open ground, such as X=\"" + (int) open.x() + "\" Y=\"" + (int) open.y() + "\"";
        problems.add(placement.error(name + " is in a wall; " + remedy));
    }

    private static void checkTraits(Scenario.Placement entity, List<Problem> problems) {
        ActorTemplate role = ActorTemplate.of(entity);
        for (ActorStat stat : ActorStat.values()) {
            if (stat == ActorStat.HEALTH && role.get(stat) <= 0) {
                problems.add(entity.error("\"" + role.name() + "\" starts with no health; give it more than 0"));
            } else if (role.get(stat) < 0) {
                problems.add(entity.error(stat.property() + " is negative; give 0 or more"));
            }
        }
    }
}
