package dev.wits.sandbox.game;

import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Scenario;
import dev.wits.runtime.Simulation;
import dev.wits.world.body.Spot;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * How an actor starts each of its lives.
 *
 * @param spot along the project's axes and in its unit
 * @param billing gives its tags, role and rank
 * @param traits those that differ from the default
 * @param mind gives its entity a behaviour, if it has one
 */
public record ActorTemplate(
        String name,
        String side,
        Spot spot,
        double facing,
        Body billing,
        Map<ActorStat, Double> traits,
        BiConsumer<Simulation, Entity> mind) {
    /** How far apart extras stand, in metres. */
    private static final int SPACING = 2;

    private static final Body UNBILLED = new Body() {};

    public static ActorTemplate of(Scenario.Placement placement) {
        Map<ActorStat, Double> traits = new EnumMap<>(ActorStat.class);
        for (ActorStat stat : ActorStat.values()) {
            if (placement.properties().get(stat.property()) instanceof Number given) {
                traits.put(stat, given.doubleValue());
            }
        }
        return new ActorTemplate(
                placement.name(),
                placement.side(),
                spotOf(placement),
                placement.facing(),
                placement,
                traits,
                placement::spawn);
    }

    /** Returns roles for so many agents of one behaviour and no side, in a square that starts at the origin. */
    public static List<ActorTemplate> extras(String behavior, int count, Axes axes) {
        int columns = (int) Math.ceil(StrictMath.sqrt(count));
        List<ActorTemplate> roles = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int row = i / columns;
            Spot spot = axes.toGame(new Spot(i % columns * SPACING, row * SPACING));
            roles.add(extra("agent-" + (i + 1), behavior, "", spot, Map.of()));
        }
        return roles;
    }

    static ActorTemplate extra(String name, String behavior, String side, Spot spot, Map<ActorStat, Double> traits) {
        return new ActorTemplate(
                name, side, spot, 0, UNBILLED, traits, (simulation, entity) -> simulation.spawn(behavior, entity));
    }

    /** Returns a role for a body with no behaviour. */
    public static ActorTemplate prop(String name, String side, Spot spot) {
        return new ActorTemplate(name, side, spot, 0, UNBILLED, Map.of(), (simulation, entity) -> {});
    }

    /** Returns a role for the marker that a noise comes from, which is everyone's enemy. */
    public static ActorTemplate noise(Spot spot) {
        Body tagged = new Body() {
            @Override
            public boolean hasTag(String tag) {
                return tag.equals("noise");
            }
        };
        return new ActorTemplate(
                "noise", "Noise", spot, 0, tagged, Map.of(ActorStat.SIZE, 0.0), (simulation, entity) -> {});
    }

    /** Returns a role for another like this, which does not come back when it falls. */
    public ActorTemplate copy(String newName, Spot at) {
        return new ActorTemplate(newName, side, at, facing, billing, traits, mind).with(ActorStat.RESPAWN_TIME, 0);
    }

    public ActorTemplate with(ActorStat stat, double value) {
        Map<ActorStat, Double> changed = new EnumMap<>(ActorStat.class);
        changed.putAll(traits);
        changed.put(stat, value);
        return new ActorTemplate(name, side, spot, facing, billing, changed, mind);
    }

    public static Spot spotOf(Body body) {
        return new Spot(body.x(), body.y(), body.z());
    }

    public double get(ActorStat stat, Axes axes) {
        Double given = traits.get(stat);
        return given != null ? given : stat.isLength() ? axes.units(stat.byDefault()) : stat.byDefault();
    }
}
