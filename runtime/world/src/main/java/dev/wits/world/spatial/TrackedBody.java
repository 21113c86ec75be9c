package dev.wits.world.spatial;

import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.save.SavedFields;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One entity, as the kit knows it: in metres, with z up. */
public final class TrackedBody extends BodyAdapter {
    ;

    private final BodyIndex bodies;
    private final int serial;
    private final boolean marker;
    /** Copies of the body's own, which save each neighbour a trip to memory. */
    private String side = "";

    private double radius;
    private double x;
    private double y;
    private double z;
    private double lastX;
    private double lastY;
    private double lastZ;
    private double lastFacing;
    private double velocityX;
    private double velocityY;
    private double velocityZ;

    /**
     * Its entity once it has gone. Until then the crowd holds that, or a garbage collector would go from each agent's
     * memories to its neighbours, and lay the agents out in that order rather than in the one that they tick in.
     */
    private @Nullable Entity departed;

    /** Its place in the crowd's list. */
    int slot;

    /** The latest of the {@link WorldProximity}'s questions that the world gave it for. */
    long givenFor;

    TrackedBody(Body body, BodyIndex bodies, int serial) {
        super(body, bodies.frame());
        this.bodies = bodies;
        this.serial = serial;
        this.marker = bodyRadius() == 0;
        this.side = side();
        this.radius = bodyRadius();
        this.x = bodyX();
        this.y = bodyY();
        this.z = bodyZ();
        this.lastX = x;
        this.lastY = y;
        this.lastZ = z;
        this.lastFacing = body().facing();
    }

    /** Restores one. */
    TrackedBody(Body body, BodyIndex bodies, StateReader in) {
        super(body, bodies.frame());
        this.bodies = bodies;
        serial = in.integer("serial");
        marker = in.bool("marker");
        fields(SavedFields.from(in));
        // A save that was made before the kit knew of heights has none.
        z = in.has("z") ? in.number("z") : bodyZ();
        lastZ = in.has("z") ? in.number("lastZ") : z;
        velocityZ = in.has("z") ? in.number("velocityZ") : 0;
    }

    void save(StateWriter out) {
        fields(SavedFields.to(out.put("serial", serial).put("marker", marker)));
        out.put("z", z).put("lastZ", lastZ).put("velocityZ", velocityZ);
    }

    private void fields(SavedFields saved) {
        side = saved.text("side", side);
        radius = saved.number("radius", radius);
        x = saved.number("x", x);
        y = saved.number("y", y);
        lastX = saved.number("lastX", lastX);
        lastY = saved.number("lastY", lastY);
        lastFacing = saved.number("lastFacing", lastFacing);
        velocityX = saved.number("velocityX", velocityX);
        velocityY = saved.number("velocityY", velocityY);
    }

    /** Saves how it is moving, apart from where it is. */
    public void saveMotion(StateWriter out) {
        out.put("movedX", bodyX() - lastX).put("movedY", bodyY() - lastY).put("movedZ", bodyZ() - lastZ);
        out.put("velocityX", velocityX).put("velocityY", velocityY).put("velocityZ", velocityZ);
    }

    public void restoreMotion(StateReader in) {
        lastX = bodyX() - in.number("movedX");
        lastY = bodyY() - in.number("movedY");
        lastZ = bodyZ() - (in.has("movedZ") ? in.number("movedZ") : 0);
        velocityX = in.number("velocityX");
        velocityY = in.number("velocityY");
        velocityZ = in.has("velocityZ") ? in.number("velocityZ") : 0;
    }

    /** Tells whether it will still be here in the next tick. A save leaves out any other. */
    public boolean stays() {
        return !isGone() && entity().exists();
    }

    /** Saves a reference to it, for {@link BodyIndex#restored} to read. */
    public void saveAs(String name, StateWriter out) {
        if (stays()) {
            out.put(name, entity());
        }
    }

    public Entity entity() {
        return departed != null ? departed : bodies.entityIn(slot);
    }

    /** Returns its body's side, or "" where the game gives null for none. */
    public String side() {
        return Objects.requireNonNullElse(body().side(), "");
    }

    /** Returns its place in the order that tracked bodies were added in. */
    public int serial() {
        return serial;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** Returns how high its feet are. */
    public double z() {
        return z;
    }

    public double radius() {
        return radius;
    }

    public Spot spot() {
        return new Spot(x, y, z);
    }

    /** Returns how fast it went along x in the last whole tick, in metres a second. */
    public double velocityX() {
        return velocityX;
    }

    public double velocityY() {
        return velocityY;
    }

    public double velocityZ() {
        return velocityZ;
    }

    /** Returns all three, as the place that it would reach from the origin in a second. */
    public Spot velocity() {
        return new Spot(velocityX, velocityY, velocityZ);
    }

    /** Tells whether it only marks a place, so that nobody finds it near them. */
    public boolean isMarker() {
        return marker;
    }

    /** Returns itself, and is a fault unless the kit can move it. */
    public TrackedBody requireWalker() {
        if (!isWalker()) {
            throw cannotMove();
        }
        return this;
    }

    /** Tells whether it is a thing, such as a crate or a door, which neither walks nor has a side. */
    public boolean isProp() {
        return side.isEmpty() && !isWalker();
    }

    public boolean isGone() {
        return departed != null;
    }

    /** Tells whether both have a side, and not the same one. */
    public boolean isEnemyOf(TrackedBody other) {
        return !side.isEmpty() && !other.side.isEmpty() && !side.equals(other.side);
    }

    /** Those who have no side are each other's allies. */
    public boolean isAllyOf(TrackedBody other) {
        return side.equals(other.side);
    }

    /** Moves it along the ground, at the height that it has. */
    public void moveTo(Spot spot) {
        moveBody(spot.x(), spot.y());
        follow();
    }

    /** Moves it to a place's height, too. */
    public void placeAt(Spot spot) {
        placeBody(spot);
        follow();
    }

    /** Takes it to be at a place that the game has yet to move its body to, until it next follows its body. */
    public void assumeAt(Spot spot) {
        x = spot.x();
        y = spot.y();
        bodies.refile(this);
    }

    /** Does as {@link #assumeAt}, with the place's height too. */
    public void assumeInSpace(Spot spot) {
        z = spot.z();
        assumeAt(spot);
    }

    /** Moves it along the ground without that counting as speed. */
    public void jumpTo(Spot spot) {
        lastX += spot.x() - x;
        lastY += spot.y() - y;
        moveTo(spot);
    }

    /** Does as {@link #jumpTo}, with the place's height too. */
    public void teleportTo(Spot spot) {
        lastX += spot.x() - x;
        lastY += spot.y() - y;
        lastZ += spot.z() - z;
        placeAt(spot);
    }

    /** Turns towards a heading for so many seconds, and returns whether it now faces that way. */
    public boolean turnTo(double heading, double seconds) {
        double turn = StrictMath.IEEEremainder(heading - body().facing(), 360);
        double most = walker().turnRate() * seconds;
        walker().turnTo(StrictMath.IEEEremainder(body().facing() + Math.max(-most, Math.min(most, turn)), 360));
        return Math.abs(turn) <= most;
    }

    /** Turns towards a place, as {@link #turnTo} does. It already faces any place straight above or below it. */
    public boolean face(Spot place, double seconds) {
        return (place.x() == x && place.y() == y) || turnTo(spot().headingTo(place), seconds);
    }

    /** Tells whether anything has turned it since this tick began. */
    public boolean hasTurned() {
        return body().facing() != lastFacing;
    }

    /** Catches up with where its body is. */
    public void follow() {
        double gameY = body().y();
        double gameZ = body().z();
        double newX = bodyX();
        double newY = frame.kitY(gameY, gameZ);
        double newZ = frame.kitZ(gameY, gameZ);
        if (x != newX || y != newY || z != newZ) {
            x = newX;
            y = newY;
            z = newZ;
            bodies.refile(this);
        }
    }

    /** Catches up with its body's side and size, too. */
    void refresh() {
        if (!side.equals(side())) {
            side = side();
        }
        if (radius != bodyRadius()) {
            radius = bodyRadius();
            bodies.widenTo(radius);
        }
        follow();
    }

    void beginTick(double secondsOfTheLast) {
        refresh();
        if (secondsOfTheLast > 0) {
            velocityX = (x - lastX) / secondsOfTheLast;
            velocityY = (y - lastY) / secondsOfTheLast;
            velocityZ = (z - lastZ) / secondsOfTheLast;
        }
        lastX = x;
        lastY = y;
        lastZ = z;
        lastFacing = body().facing();
    }

    void leave() {
        departed = entity();
    }

    /** Hash tables then hold tracked bodies in order, and so a garbage collector leaves what they lead to in order too. */
    @Override
    public int hashCode() {
        return serial;
    }
}
