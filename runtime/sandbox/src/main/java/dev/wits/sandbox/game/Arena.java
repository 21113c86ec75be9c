package dev.wits.sandbox.game;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Saveable;
import dev.wits.runtime.Shapes;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.Kit;
import dev.wits.world.KitWorld;
import dev.wits.world.body.Spot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The world of one game: a kit on a level, and the actors in the order that the scenario lists them. Its spots are z up and in metres. */
public final class Arena implements KitWorld, Saveable {
    /** The most actors that can be spawned into one. */
    public static final int MOST_ACTORS = 10_000;

    /** The event that someone who is hurt gets. */
    public static final String HIT = "hit";

    /** The event that someone who is aimed at gets, when a shot that takes time is fired. */
    public static final String INCOMING = "incoming";

    /** The event that someone gets whose shot or blast has brought another down. */
    public static final String FELLED = "felled";

    private final Kit kit;
    private final Axes axes;
    private final List<ActorTemplate> cast;
    private final BiConsumer<Arena, Shapes> painter;
    private final List<Actor> actors = new ArrayList<>();

    /** Those in flight, by their numbers. */
    private final Map<Integer, Projectile> missiles = new LinkedHashMap<>();

    private final List<VisualEffect> effects = new ArrayList<>();
    private final SideColors sideColors = new SideColors();
    private int castSoFar;
    private int launched;
    private double widest;
    private double time;

    public Arena(Kit kit, Axes axes, List<ActorTemplate> cast, BiConsumer<Arena, Shapes> painter) {
        this.axes = axes;
        this.cast = cast;
        this.kit = kit;
        this.painter = painter;
    }

    public static Arena of(Agent agent) {
        return agent.world(Arena.class);
    }

    /** Brings in the cast. */
    public void populate(Simulation simulation) {
        add(simulation, cast, false);
    }

    /** Brings in those of a save, in place of {@link #populate}, and returns what did not carry over. */
    public List<String> populate(Simulation simulation, byte[] save) {
        return simulation.restore(save, (id, name) -> Actor.named(name, axes));
    }

    @Override
    public void save(StateWriter out) {
        out.put("castSoFar", castSoFar)
                .put("launched", launched)
                .put("widest", widest)
                .put("time", time);
        sideColors.save(out);
        new ArenaSave(actors, missiles, effects, axes).save(out);
    }

    @Override
    public void restore(StateReader in) {
        castSoFar = in.integer("castSoFar");
        launched = in.integer("launched");
        widest = in.number("widest");
        time = in.number("time");
        sideColors.restore(in);
        new ArenaSave(actors, missiles, effects, axes).restore(cast, in);
    }

    private Actor cast(ActorTemplate role, boolean extra) {
        widest = Math.max(widest, axes.metres(role.get(ActorStat.SIZE, axes)));
        return new Actor(role, castSoFar++, sideColors.colorOf(role.side()), extra, axes);
    }

    /** Brings in someone who is not in the scenario, and is named after its behaviour or archetype. */
    public void spawn(Simulation simulation, String behavior, String side, Spot spot, double health) {
        String name = behavior + "-" + castSoFar;
        add(
                simulation,
                List.of(ActorTemplate.extra(name, behavior, side, axes.toGame(spot), Map.of(ActorStat.HEALTH, health))),
                true);
    }

    /**
     * Brings in some more, or none if one cannot be given its behaviour. All stand there before any is given that, since
     * its arguments may name the others.
     *
     * @param extra whether they are not of the scenario
     */
    public List<Actor> add(Simulation simulation, List<ActorTemplate> roles, boolean extra) {
        List<Actor> added = roles.stream().map(role -> cast(role, extra)).toList();
        added.forEach(actor -> actor.enter(simulation, kit));
        try {
            added.forEach(actor -> actor.startThinking(simulation));
        } catch (IllegalArgumentException unknown) {
            added.forEach(actor -> simulation.remove(actor.entity()));
            throw unknown;
        }
        actors.addAll(added);
        return added;
    }

    /** Takes someone out of the game for good. */
    public void remove(Actor actor, Simulation simulation) {
        actor.leave(simulation, kit);
        actors.remove(actor);
    }

    /** Changes a trait of someone who stands. With no health left, it falls. */
    public void set(Actor actor, ActorStat stat, double value, Simulation simulation) {
        if (stat == ActorStat.HEALTH && value <= 0) {
            actor.hurt(actor.get(stat), simulation, kit);
        } else {
            actor.set(stat, value);
            widest = Math.max(widest, axes.metres(actor.radius()));
        }
    }

    /** Returns the largest radius that anyone has had. */
    double widest() {
        return widest;
    }

    public void tick(Simulation simulation, double seconds) {
        for (Actor actor : actors) {
            if (actor.isDueBack(simulation.time())) {
                actor.enter(simulation, kit);
                actor.startThinking(simulation);
            }
        }
        actors.removeIf(actor -> actor.isDueAway(simulation.time()));
        time = simulation.time() + seconds;
        effects.removeIf(effect -> time - effect.time() > VisualEffect.LIFE);
        kit.tick(simulation, seconds);
        missiles.values().forEach(projectile -> projectile.fly(seconds, this, simulation));
        missiles.values().removeIf(Projectile::isSpent);
    }

    @Override
    public Kit kit() {
        return kit;
    }

    public Axes axes() {
        return axes;
    }

    public LineOfFire lineOfFire() {
        return new LineOfFire(kit, axes);
    }

    @Override
    public void draw(Shapes shapes) {
        painter.accept(this, shapes);
    }

    @Override
    public boolean near(double x, double y, double radius, Consumer<Entity> found) {
        over(x, y, radius).forEach(actor -> found.accept(actor.entity()));
        return true;
    }

    /** Returns those who stand within a radius along the ground, at any height. */
    List<Actor> around(Spot centre, double radius) {
        return over(axes.units(centre.x()), axes.units(centre.y()), axes.units(radius));
    }

    /** They are in the scenario's order, however often they have fallen and come back. */
    private List<Actor> over(double x, double y, double radius) {
        List<Actor> found = new ArrayList<>();
        kit.near(x, y, radius, entity -> found.add((Actor) entity.body()));
        found.sort(Comparator.comparingInt(Actor::order));
        return found;
    }

    /** Returns those that it started with. */
    public List<ActorTemplate> startingCast() {
        return cast;
    }

    public List<Actor> actors() {
        return actors;
    }

    public Collection<Projectile> missiles() {
        return missiles.values();
    }

    /** Tells whether the projectile that {@link #launch} gave a number is still on its way. */
    public boolean isInFlight(int number) {
        return missiles.containsKey(number);
    }

    public List<VisualEffect> effects() {
        return effects;
    }

    /** Returns the game time of the tick that is under way, or of the latest one, in seconds. */
    public double time() {
        return time;
    }

    /** Records an instant shot that hurts nobody and ends at a place. */
    public void miss(Actor shooter, Spot end) {
        shooter.tally().shots++;
        effects.add(new VisualEffect.Shot(time, shooter, shooter.spot(), end));
    }

    /** Records an instant shot that hits a standing victim, and hurts it. */
    public void hit(Actor shooter, Actor victim, double damage, Simulation simulation) {
        shooter.tally().shots++;
        shooter.tally().hits++;
        effects.add(new VisualEffect.Shot(time, shooter, shooter.spot(), victim.spot()));
        wound(shooter, shooter.spot(), victim, damage, simulation);
    }

    /** Sends a projectile on its way, warns whoever it is meant for, and returns its number, from 1. */
    public int launch(Projectile projectile, @Nullable Actor meantFor) {
        projectile.owner.tally().shots++;
        missiles.put(++launched, projectile);
        Agent agent = meantFor == null ? null : meantFor.entity().agent();
        if (agent != null) {
            Spot muzzle = axes.toGame(projectile.from);
            agent.send(INCOMING).from(projectile.owner.entity()).with("position", muzzle.x(), muzzle.y(), muzzle.z());
        }
        return launched;
    }

    /** Hurts someone who stands, and tells it where that came from. */
    public void wound(@Nullable Actor attacker, Spot from, Actor victim, double damage, Simulation simulation) {
        effects.add(new VisualEffect.Wound(time, victim.spot()));
        Agent agent = victim.entity().agent();
        if (agent != null) {
            Spot source = axes.toGame(from);
            agent.send(HIT)
                    .from(attacker == null ? null : attacker.entity())
                    .with("damage", damage)
                    .with("position", source.x(), source.y(), source.z());
        }
        victim.hurt(damage, simulation, kit);
        Agent victor = attacker == null ? null : attacker.entity().agent();
        if (victor != null && !victim.isStanding()) {
            victor.send(FELLED).with("victim", victim.name());
        }
    }
}
