package dev.wits.sandbox.game;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Scenario;
import dev.wits.runtime.Shapes;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Target;
import dev.wits.runtime.World;
import dev.wits.world.level.Level;
import dev.wits.world.level.Paths;
import dev.wits.world.level.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The world of one game: a level, its markers, and the actors in the order that the scenario lists them. */
public final class Arena implements World {
    /** The event that {@link #makeNoise} sends. */
    public static final String NOISE = "noise";

    /** The event that {@link #hit} sends. */
    public static final String HIT = "hit";

    private final Level level;
    private final Paths paths;
    private final BiConsumer<Arena, Shapes> painter;
    private final Map<String, List<Spot>> markers = new LinkedHashMap<>();
    private final List<Actor> actors = new ArrayList<>();
    private final List<Effect> effects = new ArrayList<>();
    private final Crowd crowd = new Crowd();
    private double time;

    public Arena(Level level, List<Scenario.Placement> markers, BiConsumer<Arena, Shapes> painter) {
        this.level = level;
        this.paths = new Paths(level);
        this.painter = painter;
        for (Scenario.Placement marker : markers) {
            this.markers
                    .computeIfAbsent(marker.name(), name -> new ArrayList<>())
                    .add(Role.spotOf(marker));
        }
    }

    public static Arena of(Agent agent) {
        return agent.world(Arena.class);
    }

    /** Brings in the cast. All stand there before any is given its behaviour, whose arguments may name the others. */
    public void populate(Simulation simulation, List<Role> cast) {
        cast.forEach(role -> actors.add(new Actor(role, actors.size(), crowd)));
        actors.forEach(actor -> actor.enter(simulation));
        actors.forEach(actor -> actor.startThinking(simulation));
    }

    public void tick(Simulation simulation, double seconds) {
        for (Actor actor : actors) {
            if (actor.isDueBack(simulation.time())) {
                actor.enter(simulation);
                actor.startThinking(simulation);
            }
        }
        time = simulation.time() + seconds;
        effects.removeIf(effect -> time - effect.time() > Effect.LIFE);
        simulation.tick(seconds);
    }

    @Override
    public void draw(Shapes shapes) {
        painter.accept(this, shapes);
    }

    @Override
    public boolean near(double x, double y, double radius, Consumer<Entity> found) {
        crowd.around(x, y, radius).forEach(actor -> found.accept(actor.entity()));
        return true;
    }

    @Override
    public boolean lineOfSight(Target from, Target to) {
        return level.hasLineOfSight(new Spot(from.x(), from.y()), new Spot(to.x(), to.y()));
    }

    public Level level() {
        return level;
    }

    public Paths paths() {
        return paths;
    }

    /** Returns the places of each marker name, all in written order. */
    public Map<String, List<Spot>> markers() {
        return markers;
    }

    @Override
    public void markers(String name, Places found) {
        markers.forEach((each, spots) -> {
            if (name.isEmpty() || name.equals(each)) {
                spots.forEach(spot -> found.add(spot.x(), spot.y(), 0));
            }
        });
    }

    public List<Actor> actors() {
        return actors;
    }

    public List<Effect> effects() {
        return effects;
    }

    /** Returns the game time of the tick that is under way, or of the latest one, in seconds. */
    public double time() {
        return time;
    }

    /** Tells whether a place is in an actor's sight cone, or within touch, with no wall between. */
    public boolean sees(Actor viewer, Spot place) {
        double distance = viewer.spot().distanceTo(place);
        if (distance > viewer.get(Trait.SIGHT_RANGE)) {
            return false;
        }
        boolean inCone = Math.abs(viewer.angleTo(viewer.spot().headingTo(place))) <= viewer.get(Trait.SIGHT_ANGLE) / 2;
        return (inCone || distance <= 2 * Actor.RADIUS) && level.hasLineOfSight(viewer.spot(), place);
    }

    /** Returns the nearest enemy that an actor sees; of two as near, the first in the scenario. */
    public Optional<Actor> nearestEnemySeenBy(Actor viewer) {
        return crowd.around(viewer.x(), viewer.y(), viewer.get(Trait.SIGHT_RANGE)).stream()
                .filter(other -> viewer.isEnemyOf(other) && sees(viewer, other.spot()))
                .min(Comparator.comparingDouble(other -> viewer.spot().distanceTo(other.spot())));
    }

    /** Tells everyone else within a radius, through walls too. */
    public void makeNoise(Actor maker, double radius) {
        if (radius <= 0) {
            return;
        }
        effects.add(new Effect.Noise(time, maker.spot(), radius));
        for (Actor hearer : actors) {
            Agent agent = hearer.entity().agent();
            if (agent != null && !hearer.equals(maker) && hearer.spot().distanceTo(maker.spot()) <= radius) {
                agent.send(NOISE).from(maker.entity()).with("position", maker.x(), maker.y(), 0);
            }
        }
    }

    /** Records a shot that hurts nobody and ends at a place. */
    public void miss(Actor shooter, Spot end) {
        shooter.tally().shots++;
        effects.add(new Effect.Shot(time, shooter, shooter.spot(), end, false));
    }

    /** Records a shot that hits a standing victim, and hurts it. */
    public void hit(Actor shooter, Actor victim, double damage, Simulation simulation) {
        shooter.tally().shots++;
        shooter.tally().hits++;
        effects.add(new Effect.Shot(time, shooter, shooter.spot(), victim.spot(), true));
        Agent agent = victim.entity().agent();
        if (agent != null) {
            agent.send(HIT).from(shooter.entity()).with("damage", damage).with("position", shooter.x(), shooter.y(), 0);
        }
        victim.hurt(damage, simulation);
    }
}
