package dev.wits.workspace.scenario;

import dev.wits.program.value.Space;
import dev.wits.protocol.message.WorldBounds.Storey;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Scenario;
import dev.wits.schema.Problem;
import dev.wits.schema.check.MeshAdvice;
import dev.wits.schema.xml.Element;
import dev.wits.world.Kit;
import dev.wits.world.Level;
import dev.wits.world.body.Spot;
import java.util.List;
import java.util.OptionalDouble;

/** A scenario's mesh once it is baked: where one can stand, and how it looks. Places are in metres, and any thread may ask. */
public final class MeshLevel {
    /** A storey is searched for a floor at so many heights. */
    private static final int PROBES = 40;

    /** How far from the triangles a place on the navmesh can be. */
    private static final double SLACK = 0.8;

    /** The sandbox's size and bodyHeight for an entity that gives none, in metres. */
    private static final double USUAL_RADIUS = 0.4;

    private static final double USUAL_HEIGHT = 1.8;

    private final Level level;
    private final List<Scenario.BodySize> sizes;
    private final Kit kit;
    private final Space space;

    MeshLevel(MeshScenario scenario) throws UnusableLevel {
        try {
            level = scenario.bake();
        } catch (LoadException bad) {
            throw new UnusableLevel(LevelCheck.sentenceOf(bad.problems().get(0)));
        }
        kit = new Kit(level);
        sizes = scenario.navmesh().sizes();
        space = scenario.space();
    }

    List<Problem> warnings() {
        return level.warnings();
    }

    /** Tells whether a size of body was baked that a scenario's entity fits. */
    boolean hasRoomFor(Element entity) {
        double radius = entity.number("size", space.units(USUAL_RADIUS));
        double height = entity.number("bodyHeight", space.units(USUAL_HEIGHT));
        return sizes.stream().anyMatch(size -> MeshAdvice.fits(radius, height, size.radius(), size.height()));
    }

    /** Draws it, with so many of the picture's units to a metre. */
    public synchronized MeshPlan plan(double scale) {
        MeshPlan plan = new MeshPlan(space.unitsPerMetre(), scale);
        kit.draw(plan);
        return plan;
    }

    public synchronized boolean isOnNavmesh(double x, double y, double height) {
        return !kit.isWall(spotAt(x, y, height));
    }

    /** Returns the height of a storey's highest floor at a place, if one can stand there. */
    public synchronized OptionalDouble floorAt(double x, double y, List<Storey> storeys, int index) {
        Storey storey = storeys.get(index);
        double bottom = index > 0 ? storeys.get(index - 1).top() : 2 * storey.floor() - storey.top();
        for (int probe = 0; probe <= PROBES; probe++) {
            Spot spot = spotAt(x, y, storey.top() - (storey.top() - bottom) * probe / PROBES);
            if (!kit.isWall(spot)) {
                Spot feet = kit.nearestOpen(spot);
                double height = solidUnder(x, y, space.height(feet.y(), feet.z()) / space.unitsPerMetre());
                if (Storey.indexAt(height, storeys) == index) {
                    return OptionalDouble.of(height);
                }
            }
        }
        return OptionalDouble.empty();
    }

    /** A navmesh floats a little, and the number that a designer expects is that of the triangles. */
    private double solidUnder(double x, double y, double roughly) {
        double clear = roughly + SLACK;
        Spot above = spotAt(x, y, clear);
        if (kit.lineOfSight(above, spotAt(x, y, roughly - SLACK))) {
            return roughly;
        }
        for (double step = SLACK; step > 0.001; step /= 2) {
            clear -= kit.lineOfSight(above, spotAt(x, y, clear - step)) ? step : 0;
        }
        return clear;
    }

    private Spot spotAt(double x, double y, double height) {
        return new Spot(space.units(x), space.units(space.y(y, height)), space.units(space.z(y, height)));
    }
}
