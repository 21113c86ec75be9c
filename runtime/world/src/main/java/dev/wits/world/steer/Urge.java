package dev.wits.world.steer;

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
        owner.add(this);
    }

    public final void drop() {
        if (helm != null) {
            helm.remove(this);
            helm = null;
        }
    }

    /** Forgets whatever it has kept from the last time that it was joined. */
    void reset() {}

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
