package dev.wits.world.steer;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.crowd.Crowd;
import dev.wits.world.geometry.Arrow;
import dev.wits.world.save.Ranks;
import dev.wits.world.save.SavedFields;
import org.jspecify.annotations.Nullable;

/** One wish of a body that steers. The action that holds it keeps its settings up to date. */
public abstract class Urge {
    private @Nullable Helm helm;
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

    /** Makes it one of a helm's, until {@link #drop}. */
    public final void join(Helm owner) {
        helm = owner;
        ask(Arrow.NONE);
        reset();
        owner.urges.add(this);
    }

    public final void drop() {
        if (helm != null) {
            helm.urges.remove(this);
            helm = null;
        }
    }

    /** Forgets whatever it has kept from the last time that it was joined. */
    void reset() {}

    /** Saves one that has joined a helm. */
    public final void save(StateWriter out, Ranks ranks) {
        Helm owner = requireNonNull(helm);
        fields(SavedFields.to(out));
        ownFields(SavedFields.to(out.put("rank", ranks.of(owner.urges, this))), owner.steering.crowd);
    }

    /** Joins a helm as it was saved. */
    public final void restore(StateReader in, Helm owner, Ranks ranks) {
        fields(SavedFields.from(in));
        ownFields(SavedFields.from(in), owner.steering.crowd);
        ranks.restore(owner.urges, this, in.integer("rank"));
        helm = owner;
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
    abstract void ownFields(SavedFields saved, Crowd crowd);

    /** Returns what it asked for last, with its weight, in metres a second squared. */
    public final Arrow force() {
        return new Arrow(forceX, forceY);
    }

    /** Tells whether it is there to keep out of something, and not to get anywhere. */
    public boolean avoids() {
        return false;
    }

    /** Says what it would like, if anything, through {@link #ask}. An arrow that it returned would be allocated. */
    abstract void steer(Helm helm);

    /** Lets it cut a step short, once the helm's velocity has been worked out. */
    void limitStep(Helm helm) {}

    /** Asks for an acceleration. */
    final void ask(Arrow acceleration) {
        forceX = acceleration.x();
        forceY = acceleration.y();
    }

    final int priority() {
        return priority;
    }

    final double speed() {
        return weight > 0 ? speed : 0;
    }

    final void consult(Helm helm) {
        ask(Arrow.NONE);
        if (weight > 0) {
            steer(helm);
            ask(force().limited(helm.acceleration()).times(weight));
        }
    }
}
