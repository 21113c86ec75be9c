package dev.wits.sandbox.game;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Simulation;
import dev.wits.world.level.Spot;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Someone or something that stands in the arena. It outlives its entities: it gets a new one each time it comes back. */
public final class Actor implements Body {
    /** In metres. */
    public static final double RADIUS = 0.4;

    /** In degrees a second. */
    private static final double TURN_RATE = 360;

    private static final double USUAL_FULL_HEALTH = 100;

    private final Role role;
    private final int order;
    private final Crowd crowd;
    private final Tally tally = new Tally();
    private @Nullable Entity entity;
    private Spot spot;
    private double facing;
    private double health;
    private double fellAt;
    private List<Spot> route = List.of();

    /** What it has done over all its lives. */
    public static final class Tally {
        public int shots;
        public int hits;
        public int falls;
    }

    Actor(Role role, int order, Crowd crowd) {
        this.role = role;
        this.order = order;
        this.crowd = crowd;
        this.spot = role.spot();
    }

    public static Actor of(Agent agent) {
        return agent.body(Actor.class);
    }

    @Override
    public String name() {
        return role.name();
    }

    @Override
    public String side() {
        return role.side();
    }

    @Override
    public double x() {
        return spot.x();
    }

    @Override
    public double y() {
        return spot.y();
    }

    @Override
    public double facing() {
        return facing;
    }

    @Override
    public boolean hasTag(String tag) {
        return role.billing().hasTag(tag);
    }

    @Override
    public String role() {
        return role.billing().role();
    }

    @Override
    public double rank() {
        return role.billing().rank();
    }

    /** Returns its place in the scenario's list. */
    int order() {
        return order;
    }

    public Spot spot() {
        return spot;
    }

    /** Returns its latest entity, which no longer exists if it has fallen. */
    public Entity entity() {
        return Objects.requireNonNull(entity);
    }

    public Tally tally() {
        return tally;
    }

    public double get(Trait trait) {
        return trait == Trait.HEALTH ? health : role.get(trait);
    }

    public double fullHealth() {
        return Math.max(USUAL_FULL_HEALTH, role.get(Trait.HEALTH));
    }

    public boolean isStanding() {
        return health > 0;
    }

    /** Tells whether both have a side, and not the same one. */
    public boolean isEnemyOf(Actor other) {
        return !side().isEmpty() && !other.side().isEmpty() && !side().equals(other.side());
    }

    /** Returns the corners that it has yet to walk to. */
    public List<Spot> route() {
        return route;
    }

    public void setRoute(List<Spot> corners) {
        route = corners;
    }

    public void moveTo(Spot next) {
        Spot from = spot;
        spot = next;
        crowd.moved(this, from);
    }

    /** Turns towards a heading for so many seconds, and returns whether it now faces that way. */
    public boolean turnTo(double heading, double seconds) {
        double turn = angleTo(heading);
        double most = TURN_RATE * seconds;
        facing = StrictMath.IEEEremainder(facing + Math.max(-most, Math.min(most, turn)), 360);
        return Math.abs(turn) <= most;
    }

    /** Turns towards a place, as {@link #turnTo} does. It faces the place where it stands already. */
    public boolean face(Spot place, double seconds) {
        return place.equals(spot) || turnTo(spot.headingTo(place), seconds);
    }

    /** Returns the shorter turn to a heading, from -180 to 180 degrees. */
    double angleTo(double heading) {
        return StrictMath.IEEEremainder(heading - facing, 360);
    }

    public void heal(double points) {
        if (isStanding()) {
            health = Math.min(fullHealth(), health + Math.max(0, points));
        }
    }

    void hurt(double points, Simulation simulation) {
        health = Math.max(0, health - points);
        if (!isStanding()) {
            tally.falls++;
            fellAt = simulation.time();
            crowd.remove(this);
            simulation.remove(entity());
        }
    }

    boolean isDueBack(double now) {
        return !isStanding() && get(Trait.RESPAWN_TIME) > 0 && now >= fellAt + get(Trait.RESPAWN_TIME);
    }

    /** Puts it where the scenario does, with no mind yet. */
    void enter(Simulation simulation) {
        spot = role.spot();
        facing = role.facing();
        health = role.get(Trait.HEALTH);
        entity = simulation.add(this);
        crowd.add(this);
    }

    void startThinking(Simulation simulation) {
        role.mind().accept(simulation, entity());
    }
}
