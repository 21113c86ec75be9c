package dev.wits.sandbox.palette;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.world.body.Spot;
import org.jspecify.annotations.Nullable;

/** Declares and reads the parameters that the actions have in common. */
final class ActionParameters {
    private ActionParameters() {}

    /** Asks for a number that means nothing below zero. A length or a speed is read in metres. */
    static FloatValue amount(Setup node, String name, double byDefault, String unit, String help) {
        FloatValue amount = node.number(name, byDefault);
        node.describe(name).unit(unit).help(help).range(0, Double.POSITIVE_INFINITY);
        // The range limits only literals, and an expression can give anything.
        boolean isMetric = unit.equals("m") || unit.equals("m/s");
        return agent ->
                Math.max(0, amount.get(agent) / (isMetric ? agent.simulation().unitsPerMetre() : 1));
    }

    static TargetValue target(Setup node, String name, String help) {
        TargetValue target = node.target(name);
        node.describe(name).help(help).required();
        return target;
    }

    /** Returns where a target is now in the arena's frame, or null if there is none. */
    static @Nullable Spot spotOf(TargetValue value, Agent agent) {
        Target target = value.get(agent);
        return target == null ? null : Arena.of(agent).axes().toArena(new Spot(target.x(), target.y(), target.z()));
    }

    /** Returns who a target is, or null if it is a place or there is none. */
    static @Nullable Actor actorOf(TargetValue value, Agent agent) {
        Target target = value.get(agent);
        Entity entity = target == null ? null : target.entity();
        return entity != null && entity.body() instanceof Actor actor ? actor : null;
    }
}
