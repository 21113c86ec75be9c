package dev.wits.world.steer;

import dev.wits.runtime.FaultException;
import dev.wits.world.body.Spot;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.ground.Arrival;
import dev.wits.world.ground.Floor;
import dev.wits.world.mesh.Footing;
import dev.wits.world.save.SavedFields;
import dev.wits.world.spatial.TrackedBody;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steering behaviours of one tracked body, and the velocity that they have given it. */
public final class SteeringAgent {
    /** The seconds in which a steering behaviour would like to have its way. */
    private static final double RESPONSE = 0.25;

    /** In metres a second: how fast it steps aside when it is going nowhere. */
    private static final double SHUFFLE = 1.5;

    /** It plans to brake with this share of its acceleration, which leaves some for steering. */
    private static final double BRAKING = 0.3;

    /** In seconds: over the last stretch, its speed is what would cover the rest in this time. */
    private static final double GLIDE = 0.5;

    private static final double STILL = 0.05;
    private static final Comparator<SteeringBehavior> HIGHEST_FIRST =
            Comparator.comparingInt(SteeringBehavior::priority).reversed();

    final Steering steering;
    private final TrackedBody tracked;
    final List<SteeringBehavior> urges = new ArrayList<>();
    private double acceleration = 10;
    private double velocityX;
    private double velocityY;
    private double seconds;

    /** Whether an action has turned it in this tick. */
    private boolean turned;

    /** Whether its body stayed where it was when it was last told to move. */
    private boolean stayed;

    /** Whether it stayed in the last tick and has moved since, as in a game that moves its bodies after the tick. */
    private boolean movesLate;

    /** Whether a steering behaviour has it stand still for this step. */
    private boolean halted;

    /** The share of this step that it takes, which is less than 1 if the whole would carry it past a goal. */
    private double share;

    /** What went wrong when it was last moved, until one of its actions reports that. */
    private @Nullable FaultException fault;

    SteeringAgent(Steering steering, TrackedBody tracked) {
        this.steering = steering;
        this.tracked = tracked;
    }

    /** Each of its steering behaviours is saved by its action. */
    void fields(SavedFields saved) {
        acceleration = saved.number("acceleration", acceleration);
        velocityX = saved.number("velocityX", velocityX);
        velocityY = saved.number("velocityY", velocityY);
        stayed = saved.bool("stayed", stayed);
    }

    public List<SteeringBehavior> urges() {
        return Collections.unmodifiableList(urges);
    }

    public TrackedBody tracked() {
        return tracked;
    }

    /** Returns the most that all steering behaviours together get, in metres a second squared. */
    public double acceleration() {
        return acceleration;
    }

    public void setAcceleration(double most) {
        acceleration = most;
    }

    Floor floor() {
        return steering.ground.floorFor(tracked);
    }

    /** Returns how far it is from a place of a route. */
    double gapTo(Spot place) {
        return Arrival.gap(tracked, Arrival.goalAt(steering.ground, tracked, place));
    }

    /** Tells whether it is near enough to a goal. On a level with storeys, no floor may be between. */
    public boolean isWithin(Spot goal, double metres) {
        return Arrival.gap(tracked, goal) <= metres
                && (!steering.ground.hasHeights() || steering.ground.isOpenBetween(tracked.spot(), goal));
    }

    /** Tells whether someone is on its storey. */
    boolean isLevelWith(TrackedBody other) {
        return Arrival.isLevelWith(tracked, other.z());
    }

    void stop() {
        velocityX = 0;
        velocityY = 0;
    }

    /** Bodies move after the tick, where a fault would be no node's. */
    void noteFault(FaultException thrown) {
        fault = thrown;
        stop();
    }

    /** Throws what went wrong when it was last moved, if anything did. */
    public void reportFault() {
        FaultException thrown = fault;
        if (thrown != null) {
            fault = null;
            throw thrown;
        }
    }

    /** Returns the tracked bodies within a radius, its own among them, in a list that holds until the next call. */
    List<TrackedBody> neighbours(double radius) {
        return steering.bodies.around(tracked.x(), tracked.y(), tracked.z(), radius, steering.scratch);
    }

    Vector2 velocity() {
        return new Vector2(velocityX, velocityY);
    }

    /** Returns the way that it is going or, at rest, facing, one metre long. */
    Vector2 course() {
        double speed = velocity().length();
        double facing = Math.toRadians(speed > STILL ? 0 : tracked.body().facing());
        return new Vector2(
                speed > STILL ? velocityX / speed : StrictMath.cos(facing),
                speed > STILL ? velocityY / speed : StrictMath.sin(facing));
    }

    /** Returns the acceleration that would soon give it a velocity. */
    Vector2 reach(Vector2 wanted) {
        return wanted.minus(velocity()).times(1 / RESPONSE);
    }

    /** Returns the acceleration that would take it to a place at up to a speed, and perhaps bring it to rest there. */
    Vector2 reach(Spot place, double fastest, boolean stops) {
        Vector2 way = Vector2.between(tracked.spot(), place);
        double speed = fastest;
        if (stops) {
            double braked = Math.sqrt(2 * BRAKING * acceleration * way.length());
            speed = Math.min(speed, Math.min(braked, way.length() / GLIDE));
        }
        return reach(way.sized(speed));
    }

    /** Brings what it steers with into the processor's cache. The result means nothing. */
    double fetch() {
        double sum = tracked.x() + tracked.velocityY() + tracked.body().facing();
        for (int i = 0; i < urges.size(); i++) {
            sum += urges.get(i).priority() + urges.get(i).force().y();
        }
        return sum;
    }

    boolean isIdle() {
        return urges.isEmpty() && velocityX == 0 && velocityY == 0;
    }

    /** Stands still for this step, whatever the other steering behaviours ask. */
    void halt() {
        halted = true;
    }

    /** Ends this step where it comes nearest to a goal, if it would else pass through the circle round that. */
    void stopWithin(double x, double y, double radius) {
        Vector2 way = new Vector2(x - tracked.x(), y - tracked.y());
        Vector2 stride = velocity().times(seconds);
        if (way.dot(way) > 2 * (stride.dot(stride) + radius * radius)) {
            // It is too far off to get there in this step, which most are.
            return;
        }
        double nearest = way.dot(stride) / stride.dot(stride);
        if (nearest > 0
                && nearest < share
                && way.minus(stride).length() > radius
                && way.minus(stride.times(nearest)).length() <= radius) {
            share = nearest;
        }
    }

    /** Steers and moves for one of a tick's steps, which is longer than 0 seconds. */
    void step(double stepSeconds, boolean first) {
        seconds = stepSeconds;
        halted = false;
        share = 1;
        if (first) {
            tracked.follow();
            turned = tracked.hasTurned();
            movesLate = stayed && (tracked.velocityX() != 0 || tracked.velocityY() != 0);
        }
        decide();
        if (halted) {
            stop();
        }
        for (int i = 0; i < urges.size(); i++) {
            urges.get(i).limitStep(this);
        }
        move();
    }

    /** Works out its velocity for a step. Each priority takes what it wants of the acceleration that is left. */
    private void decide() {

        urges.sort(HIGHEST_FIRST);
        // Vectors that are carried round a loop would be allocated, which in a crowd empties the processor's cache.
        double totalX = 0;
        double totalY = 0;
        double blendX = 0;
        double blendY = 0;
        double left = acceleration;
        double topSpeed = 0;
        for (int i = 0; i < urges.size(); i++) {
            SteeringBehavior behavior = urges.get(i);
            behavior.consult(this);
            blendX += behavior.force().x();
            blendY += behavior.force().y();
            topSpeed = Math.max(topSpeed, behavior.speed());
            if (i + 1 == urges.size() || urges.get(i + 1).priority() != behavior.priority()) {
                Vector2 granted = new Vector2(blendX, blendY).limited(left);
                left = Math.max(0, left - granted.length());
                totalX += granted.x();
                totalY += granted.y();
                blendX = 0;
                blendY = 0;
            }
        }
        // One that is over its speed slows down, and does not stop dead.
        double most = Math.max(topSpeed == 0 ? SHUFFLE : topSpeed, velocity().length() - acceleration * seconds);
        Vector2 next = new Vector2(velocityX + totalX * seconds, velocityY + totalY * seconds);
        double braked = topSpeed == 0 ? Math.max(0, next.length() - left * seconds) : most;
        next = next.limited(Math.min(most, braked));
        velocityX = next.x();
        velocityY = next.y();
    }

    /** Moves by its velocity, which loses whatever a wall takes. It faces its way, unless an action has turned it. */
    private void move() {
        if (velocityX == 0 && velocityY == 0) {
            return;
        }
        double toX = tracked.x() + velocityX * seconds * share;
        double toY = tracked.y() + velocityY * seconds * share;
        Footing end = steering.footing;
        boolean isFree = floor().slide(tracked.x(), tracked.y(), tracked.z(), toX, toY, tracked.radius(), end);
        if (!isFree) {
            Vector2 kept = new Vector2(end.x - tracked.x(), end.y - tracked.y())
                    .times(1 / seconds)
                    .limited(velocity().length());
            velocityX = kept.x();
            velocityY = kept.y();
        }
        moveTo(new Spot(end.x, end.y, end.z));
        if (velocity().length() > SHUFFLE / 2 && !turned) {
            tracked.turnTo(velocity().heading(), seconds);
        }
    }

    /** A body that moves late, or that the game drives, is not there yet, but the next step of this tick must start from there. */
    private void moveTo(Spot place) {
        if (steering.locomotion.isDriven(tracked)) {
            steering.locomotion.wish(tracked, place.x() - tracked.x(), place.y() - tracked.y());
            movesLate = true;
            tracked.assumeInSpace(place);
            return;
        }
        double bodyX = tracked.bodyX();
        double bodyY = tracked.bodyY();
        if (steering.ground.hasHeights()) {
            tracked.placeAt(place);
        } else {
            tracked.moveTo(place);
        }
        stayed = tracked.x() == bodyX && tracked.y() == bodyY;
        if (stayed && movesLate) {
            tracked.assumeInSpace(place);
        }
    }

    /** Goes back to believing its body, once the steps of a tick are done. */
    void endTick() {
        if (movesLate) {
            movesLate = false;
            tracked.follow();
        }
    }
}
