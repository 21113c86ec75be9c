package dev.wits.world.sense;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Target;
import dev.wits.world.body.Spot;
import dev.wits.world.spatial.Frame;
import org.jspecify.annotations.Nullable;

/** A target as it was at one time, in the game's frame. Unlike other targets, it may be kept. */
public record TargetSnapshot(
        double x,
        double y,
        double z,
        double facing,
        @Nullable Entity entity) implements Target {
    public static TargetSnapshot of(Target target) {
        return new TargetSnapshot(target.x(), target.y(), target.z(), target.facing(), target.entity());
    }

    /** Returns one of the kit's spots as a target or a function gives it to an agent. */
    public static @Nullable TargetSnapshot at(Agent agent, @Nullable Spot spot) {
        if (spot == null) {
            return null;
        }
        Spot place = Frame.of(agent.simulation()).toGame(spot);
        return new TargetSnapshot(place.x(), place.y(), place.z(), 0, null);
    }

    public void save(StateWriter out) {
        out.put("x", x).put("y", y).put("z", z).put("facing", facing);
        if (entity != null) {
            out.put("entity", entity);
        }
    }

    public static TargetSnapshot restore(StateReader in) {
        Entity entity = in.has("entity") && in.entity("entity").exists() ? in.entity("entity") : null;
        return new TargetSnapshot(in.number("x"), in.number("y"), in.number("z"), in.number("facing"), entity);
    }
}
