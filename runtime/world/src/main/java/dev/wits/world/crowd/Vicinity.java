package dev.wits.world.crowd;

import dev.wits.runtime.Entity;
import dev.wits.runtime.World;
import dev.wits.world.body.Spot;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Who the game's world says is near a place. Senses pass over whoever its own {@link World#near} leaves out. */
public final class Vicinity implements Consumer<Entity> {
    private final Supplier<World> world;
    private final Crowd crowd;
    private long question;
    private boolean all;

    public Vicinity(Supplier<World> world, Crowd crowd) {
        this.world = world;
        this.crowd = crowd;
    }

    /** Asks the world about a circle, for {@link #includes} to answer from. */
    public void ask(double x, double y, double radius) {
        question++;
        all = false;
        if (!Double.isFinite(radius) || !world.get().near(x, y, radius, this)) {
            all = true;
        }
    }

    /** Tells whether the world gave a pawn that is inside the latest circle. */
    public boolean includes(Pawn pawn) {
        return all || pawn.givenFor == question;
    }

    /** Returns those that the world gives whose centres are within a radius, in the order that they were added. */
    public List<Pawn> inOrderAround(Spot centre, double radius) {
        ask(centre.x(), centre.y(), radius);
        List<Pawn> found = crowd.inOrderAround(centre, radius);
        if (!all) {
            found.removeIf(pawn -> !includes(pawn));
        }
        return found;
    }

    /** Takes the kit's own answer, which is everyone in the circle, and so need not be listed. */
    public void includeAll() {
        all = true;
    }

    @Override
    public void accept(Entity entity) {
        Pawn pawn = crowd.find(entity);
        if (pawn != null) {
            pawn.givenFor = question;
        }
    }
}
