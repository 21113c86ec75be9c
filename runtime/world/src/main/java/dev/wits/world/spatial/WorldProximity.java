package dev.wits.world.spatial;

import dev.wits.runtime.Entity;
import dev.wits.runtime.World;
import dev.wits.world.body.Spot;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Who the game's world says is near a place. Senses pass over whoever its own {@link World#near} leaves out. */
public final class WorldProximity implements Consumer<Entity> {
    private final Supplier<World> world;
    private final BodyIndex bodies;
    private long question;
    private boolean all;

    public WorldProximity(Supplier<World> world, BodyIndex bodies) {
        this.world = world;
        this.bodies = bodies;
    }

    /** Asks the world about a circle, for {@link #includes} to answer from. */
    public void ask(double x, double y, double radius) {
        question++;
        all = false;
        Frame frame = bodies.frame();
        if (!Double.isFinite(radius) || !world.get().near(frame.units(x), frame.units(y), frame.units(radius), this)) {
            all = true;
        }
    }

    /** Tells whether the world gave a tracked body that is inside the latest circle. */
    public boolean includes(TrackedBody tracked) {
        return all || tracked.givenFor == question;
    }

    /** Returns those that the world gives whose feet are within a radius, in the order that they were added. */
    public List<TrackedBody> inOrderAround(Spot centre, double radius) {
        ask(centre.x(), centre.y(), radius);
        List<TrackedBody> found = bodies.inOrderAround(centre, radius);
        if (!all) {
            found.removeIf(tracked -> !includes(tracked));
        }
        return found;
    }

    /** Takes the kit's own answer, which is everyone in the circle, and so need not be listed. */
    public void includeAll() {
        all = true;
    }

    @Override
    public void accept(Entity entity) {
        TrackedBody tracked = bodies.find(entity);
        if (tracked != null) {
            tracked.givenFor = question;
        }
    }
}
