package dev.wits.world.steer;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.save.SavedFields;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.spatial.BodyIndex;
import org.jspecify.annotations.Nullable;

/** One wish of a body that steers. The action that holds it keeps its settings up to date. */
public abstract class SteeringBehavior {
    private @Nullable SteeringAgent steered;
    private double weight = 1;
    private int priority;
    private double speed;
    private double forceX;
    private double forceY;

    /** Gives it a share among those of its priority, and a speed in metres a second. */
    public final void tune(double newWeight, int newPriority, double newSpeed) {
        weight = newWeight;
        priority = newPriority;
        speed = newSpeed;
    }

    /** Makes it one of a steering agent's, until {@link #drop}. */
    public final void join(SteeringAgent owner) {
        steered = owner;
        ask(Vector2.NONE);
        reset();
        owner.urges.add(this);
    }

    /** Returns the steering agent that it has joined. */
    public final SteeringAgent owner() {
        return requireNonNull(steered);
    }

    public final void drop() {
        if (steered != null) {
            steered.urges.remove(this);
            steered = null;
        }
    }

    /** Forgets whatever it has kept from the last time that it was joined. */
    void reset() {}

    /** Saves one that has joined a steering agent. */
    public final void save(StateWriter out, SavedOrder ranks) {
        SteeringAgent owner = requireNonNull(steered);
        fields(SavedFields.to(out));
        ownFields(SavedFields.to(out.put("rank", ranks.of(owner.urges, this))), owner.steering.bodies);
    }

    /** Joins a steering agent as it was saved. */
    public final void restore(StateReader in, SteeringAgent owner, SavedOrder ranks) {
        fields(SavedFields.from(in));
        ownFields(SavedFields.from(in), owner.steering.bodies);
        ranks.restore(owner.urges, this, in.integer("rank"));
        steered = owner;
        owner.urges.add(this);
    }

    private void fields(SavedFields saved) {
        weight = saved.number("weight", weight);
        priority = saved.integer("priority", priority);
        speed = saved.number("speed", speed);
        forceX = saved.number("forceX", forceX);
        forceY = saved.number("forceY", forceY);
    }

    /** Lists the saved fields of its own kind. They count even if its action sets them, since that may not tick every time. */
    abstract void ownFields(SavedFields saved, BodyIndex bodies);

    /** Returns what it asked for last, with its weight, in metres a second squared. */
    public final Vector2 force() {
        return new Vector2(forceX, forceY);
    }

    /** Tells whether it is there to keep out of something, and not to get anywhere. */
    public boolean avoids() {
        return false;
    }

    /** Says what it would like, if anything, through {@link #ask}. A vector that it returned would be allocated. */
    abstract void steer(SteeringAgent steered);

    /** Lets it cut a step short, once the steering agent's velocity has been worked out. */
    void limitStep(SteeringAgent steered) {}

    /** Asks for an acceleration. */
    final void ask(Vector2 acceleration) {
        forceX = acceleration.x();
        forceY = acceleration.y();
    }

    final int priority() {
        return priority;
    }

    final double speed() {
        return weight > 0 ? speed : 0;
    }

    final void consult(SteeringAgent steered) {
        ask(Vector2.NONE);
        if (weight > 0) {
            steer(steered);
            ask(force().limited(steered.acceleration()).times(weight));
        }
    }
}
