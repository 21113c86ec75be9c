package dev.wits.sandbox.game;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Up;
import dev.wits.world.Kit;
import dev.wits.world.body.Spot;
import dev.wits.world.body.Walker;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Someone or something that stands in the arena. It outlives its entities: it gets a new one each time it comes back. */
public final class Actor implements Walker {
    /** The usual one, in metres. */
    public static final double RADIUS = 0.4;

    private static final double USUAL_FULL_HEALTH = 100;

    /** In seconds. */
    private static final double LYING_TIME = 3;

    private final Axes axes;
    private boolean extra;
    private ActorTemplate role;
    private int order;
    private int color;
    private final Tally tally = new Tally();
    private @Nullable Entity entity;

    /** Along the project's axes and in its unit, as are its traits. */
    private Spot position;

    private double facing;
    private double health;
    private double fellAt;

    /** What it has done over all its lives. */
    public static final class Tally {
        public int shots;
        public int hits;
        public int falls;
    }

    Actor(ActorTemplate role, int order, int color, boolean extra, Axes axes) {
        this.axes = axes;
        this.extra = extra;
        this.role = role;
        this.order = order;
        this.color = color;
        this.position = role.spot();
    }

    /** Makes one that has only a name, until {@link #restore} fills it in. */
    static Actor named(String name, Axes axes) {
        return new Actor(ActorTemplate.extra(name, "", "", new Spot(0, 0), Map.of()), 0, 0, true, axes);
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
        return position.x();
    }

    @Override
    public double y() {
        return position.y();
    }

    @Override
    public double z() {
        return position.z();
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

    /** Returns where its feet are, in the arena's frame. */
    public Spot spot() {
        return axes.toArena(position);
    }

    /** Returns its latest entity, which no longer exists if it has fallen. */
    public Entity entity() {
        return Objects.requireNonNull(entity);
    }

    /** Tells whether it was spawned in play. */
    public boolean isExtra() {
        return extra;
    }

    /** Returns how it starts each of its lives. */
    public ActorTemplate template() {
        return role;
    }

    public Tally tally() {
        return tally;
    }

    public double get(ActorStat stat) {
        return stat == ActorStat.HEALTH ? health : role.get(stat, axes);
    }

    /** Changes its health until it falls, or another trait for all its lives. */
    void set(ActorStat stat, double value) {
        if (stat == ActorStat.HEALTH) {
            health = value;
        } else {
            role = role.with(stat, value);
        }
    }

    /** Takes it out of the game without a fall. */
    void leave(Simulation simulation, Kit kit) {
        if (isStanding()) {
            health = 0;
            kit.remove(entity());
            simulation.remove(entity());
        }
    }

    public double fullHealth() {
        return Math.max(extra ? 0 : USUAL_FULL_HEALTH, role.get(ActorStat.HEALTH, axes));
    }

    public boolean isStanding() {
        return health > 0;
    }

    /** Tells whether the two are one, or are on one side. */
    boolean isWith(Actor other) {
        return equals(other) || (!side().isEmpty() && side().equals(other.side()));
    }

    @Override
    public void moveTo(double x, double y) {
        position = axes.up() == Up.Y ? new Spot(x, position.y(), y) : new Spot(x, y, position.z());
    }

    @Override
    public void moveTo(double x, double y, double z) {
        position = new Spot(x, y, z);
    }

    @Override
    public void turnTo(double heading) {
        facing = heading;
    }

    @Override
    public double unitsPerMetre() {
        return axes.unitsPerMetre();
    }

    @Override
    public double radius() {
        return get(ActorStat.SIZE);
    }

    @Override
    public double height() {
        return get(ActorStat.BODY_HEIGHT);
    }

    @Override
    public double sightRange() {
        return get(ActorStat.SIGHT_RANGE);
    }

    @Override
    public double sightAngle() {
        return get(ActorStat.SIGHT_ANGLE);
    }

    @Override
    public double healthShare() {
        return Math.min(1, health / fullHealth());
    }

    @Override
    public int color() {
        return color;
    }

    public void heal(double points) {
        if (isStanding()) {
            health = Math.min(fullHealth(), health + Math.max(0, points));
        }
    }

    void hurt(double points, Simulation simulation, Kit kit) {
        health = Math.max(0, health - points);
        if (!isStanding()) {
            tally.falls++;
            fellAt = simulation.time();
            kit.fell(entity());
            simulation.remove(entity());
        }
    }

    /** Tells whether it was spawned in play, and has lain long enough to be cleared away. */
    boolean isDueAway(double now) {
        return extra && !isStanding() && now >= fellAt + LYING_TIME;
    }

    boolean isDueBack(double now) {
        return !isStanding() && get(ActorStat.RESPAWN_TIME) > 0 && now >= fellAt + get(ActorStat.RESPAWN_TIME);
    }

    /** Puts it where the scenario does, or beside that if a door has shut there, with no mind yet. */
    void enter(Simulation simulation, Kit kit) {
        position = kit.nearestOpen(role.spot());
        facing = role.facing();
        health = role.get(ActorStat.HEALTH, axes);
        entity = simulation.add(this);
        kit.add(entity);
    }

    void startThinking(Simulation simulation) {
        role.mind().accept(simulation, entity());
    }

    void save(StateWriter out) {
        out.put("name", name()).put("side", side()).put("startHealth", role.get(ActorStat.HEALTH, axes));
        out.put("extra", extra).put("order", order).put("color", color).put("entity", entity());
        ArenaSave.put(out, "start", role.spot());
        ArenaSave.put(out, "spot", position);
        out.put("facing", facing).put("health", health).put("fellAt", fellAt);
        out.put("shots", tally.shots).put("hits", tally.hits).put("falls", tally.falls);
    }

    /** Takes the scenario's roles by name. */
    void restore(StateReader in, Map<String, ActorTemplate> cast) {
        extra = in.bool("extra");
        ActorTemplate given = extra ? null : cast.get(name());
        if (given == null && !extra) {
            in.reportLoss(name() + " is no longer in the scenario, so it has the usual traits and does not come back");
        }
        Map<ActorStat, Double> traits = Map.of(ActorStat.HEALTH, in.number("startHealth"));
        role = given != null
                ? given
                : ActorTemplate.extra(name(), "", in.text("side"), ArenaSave.spot(in, "start"), traits);
        order = in.integer("order");
        color = in.integer("color");
        entity = in.entity("entity");
        position = ArenaSave.spot(in, "spot");
        facing = in.number("facing");
        health = in.number("health");
        fellAt = in.number("fellAt");
        tally.shots = in.integer("shots");
        tally.hits = in.integer("hits");
        tally.falls = in.integer("falls");
    }
}
