package dev.wits.sandbox;

import dev.wits.runtime.Entity;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Scenario;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Vector;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.ActorStat;
import dev.wits.sandbox.game.ActorTemplate;
import dev.wits.sandbox.game.Arena;
import dev.wits.sandbox.game.Axes;
import dev.wits.world.Kit;
import dev.wits.world.Level;
import dev.wits.world.body.Spot;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a debugger can do to a sandbox. Each method refuses with an {@link IllegalArgumentException} whose message is for
 * the designer. It serves the {@code wits} command, and may change.
 */
public final class SandboxControls {
    /** In metres a second. */
    private static final double WALKING_SPEED = 4;

    /** For how many seconds those who heard a noise can remember what made it. */
    private static final double NOISE_LIFE = 10;

    /** How many metres above a given height to look for a floor, in turn. Stairs are between two storeys' heights. */
    private static final double[] RISES = {0, 0.5, -0.5, 1, -1, 1.5, -1.5, 2, 2.5};

    private final Arena arena;
    private final Kit kit;
    private final Simulation simulation;
    private final List<Scenario.BodySize> sizes;
    private final Map<Entity, Vector> velocities = new LinkedHashMap<>();

    /** The markers that stand for noises, and when each goes. */
    private final Map<Actor, Double> noises = new LinkedHashMap<>();

    /** The names of those that were spawned. None is given again, since a name stands for a character in a history. */
    private final Set<String> spawned = new HashSet<>();

    private final @Nullable Scenario scenario;
    private @Nullable SpawnKinds kinds;

    SandboxControls(Arena arena, Simulation simulation, @Nullable Scenario scenario, List<Scenario.BodySize> sizes) {
        this.arena = arena;
        this.kit = arena.kit();
        this.simulation = simulation;
        this.scenario = scenario;
        this.sizes = sizes;
    }

    void beforeTick(double seconds) {
        velocities.keySet().removeIf(entity -> !entity.exists());
        velocities.forEach((entity, velocity) -> kit.walk(entity, velocity, seconds));
        noises.forEach((noise, end) -> {
            if (end <= simulation.time()) {
                arena.remove(noise, simulation);
            }
        });
        noises.values().removeIf(end -> end <= simulation.time());
    }

    /** Puts a body on the floor near a place. */
    public void move(Entity entity, Vector place) {
        if (!kit.teleport(standing(entity).entity(), floorNear(place))) {
            throw new IllegalArgumentException(entity.name() + " does not fit there.");
        }
    }

    /** Returns what can be spawned. */
    public List<String> kinds() {
        return spawnKinds().labels();
    }

    /** Brings in a body of one of the {@link #kinds}, on the floor near a place. */
    public Entity spawn(String kind, Vector place) {
        if (arena.actors().size() >= Arena.MOST_ACTORS) {
            throw new IllegalArgumentException("The sandbox is full.");
        }
        Set<String> taken = new HashSet<>(spawned);
        Stream.concat(arena.startingCast().stream(), arena.actors().stream().map(Actor::template))
                .forEach(role -> taken.add(role.name()));
        Spot floor = floorNear(place);
        Actor actor = addExtra(spawnKinds().make(kind, floor, taken));
        if (!kit.teleport(actor.entity(), floor)) {
            arena.remove(actor, simulation);
            throw new IllegalArgumentException("There is no room for a " + kind + " there.");
        }
        spawned.add(actor.name());
        return actor.entity();
    }

    /** Takes a body out of the game. It does not come back. */
    public void remove(Entity entity) {
        arena.remove(standing(entity), simulation);
    }

    /** Hurts a body, which gets a {@code hit} from nobody. */
    public void hurt(Entity entity, double points) {
        Actor actor = standing(entity);
        if (actor.radius() == 0) {
            throw new IllegalArgumentException(actor.name() + " is a marker, which cannot be hurt.");
        }
        arena.wound(null, actor.spot(), actor, points, simulation);
    }

    /** Makes a noise. A memory is always of somebody, so a marker that is everyone's enemy makes it, and stays a while. */
    public void makeNoise(Vector place, double radius) {
        Actor noise = addExtra(ActorTemplate.noise(floorNear(place)));
        noises.put(noise, simulation.time() + NOISE_LIFE);
        kit.makeNoise(noise.entity(), radius);
    }

    /** Has a body walk in a direction that is 1 long until the next call, or stand for 0. */
    public void steer(Entity entity, Vector direction) {
        if (direction.x() == 0 && direction.y() == 0 && direction.z() == 0) {
            velocities.remove(entity);
        } else {
            double speed = arena.axes().units(WALKING_SPEED);
            velocities.put(entity, Vector.of(direction.x() * speed, direction.y() * speed, direction.z() * speed));
        }
    }

    /** Returns a way to set each entity property to a Double, by the property's name. */
    public Map<String, BiConsumer<Entity, Object>> properties() {
        Map<String, BiConsumer<Entity, Object>> setters = new LinkedHashMap<>();
        for (ActorStat stat : ActorStat.values()) {
            setters.put(stat.property(), (entity, value) -> set(standing(entity), stat, (Double) value));
        }
        return setters;
    }

    private void set(Actor actor, ActorStat stat, double value) {
        if (stat == ActorStat.SIZE && (value == 0) != (actor.radius() == 0)) {
            throw new IllegalArgumentException("A size of 0 makes a marker. Change that in the scenario.");
        } else if (stat != ActorStat.HEALTH) {
            check(actor.template().with(stat, value));
        }
        arena.set(actor, stat, value, simulation);
    }

    /** Makes the entities of some names as the reloaded scenario has them, afresh, or takes them away if it has none. */
    public void followScenario(Set<String> edited) {
        if (scenario == null) {
            return;
        }
        List<ActorTemplate> cast = scenario.current(simulation).entities().stream()
                .map(ActorTemplate::of)
                .toList();
        List<ActorTemplate> fresh =
                cast.stream().filter(role -> edited.contains(role.name())).toList();
        fresh.forEach(this::check);
        arena.actors().stream()
                .filter(actor -> !actor.isExtra() && edited.contains(actor.name()))
                .toList()
                .forEach(actor -> arena.remove(actor, simulation));
        arena.add(simulation, fresh, false);
        kinds = new SpawnKinds(cast);
    }

    /** Takes on the walls of an edited level, and moves whoever they now cover out of them. */
    public void followLevel(Path file) {
        if (!sizes.isEmpty()) {
            throw new IllegalArgumentException("The level's mesh has changed.");
        }
        Level edited;
        try {
            edited = Level.read(file);
        } catch (LoadException broken) {
            throw new IllegalArgumentException(
                    "The level cannot be read: " + broken.problems().get(0), broken);
        }
        if (!kit.changeWalls(edited)) {
            throw new IllegalArgumentException("The level's size, or the objects on it, have changed.");
        }
        for (Actor actor : arena.actors()) {
            Spot place = ActorTemplate.spotOf(actor);
            if (actor.isStanding() && kit.isWall(place)) {
                kit.teleport(actor.entity(), kit.nearestOpen(place));
            }
        }
    }

    private SpawnKinds spawnKinds() {
        if (kinds == null) {
            kinds = new SpawnKinds(arena.startingCast());
        }
        return kinds;
    }

    private Actor addExtra(ActorTemplate role) {
        return arena.add(simulation, List.of(role), true).get(0);
    }

    private void check(ActorTemplate role) {
        List<String> objections = ScenarioSetup.objectionsTo(role, sizes, arena.axes());
        if (!objections.isEmpty()) {
            throw new IllegalArgumentException(objections.get(0) + ".");
        }
    }

    /** One who has fallen in the middle of a tick is still an entity until that ends. */
    private static Actor standing(Entity entity) {
        if (entity.body() instanceof Actor actor && actor.isStanding()) {
            return actor;
        }
        throw new IllegalArgumentException(entity.name() + " is no longer in the game.");
    }

    private Spot floorNear(Vector place) {
        Axes axes = arena.axes();
        Spot asked = axes.toArena(new Spot(place.x(), place.y(), place.z()));
        return Arrays.stream(RISES)
                .mapToObj(rise -> axes.toGame(asked.withZ(asked.z() + rise)))
                .filter(tried -> !kit.isWall(tried))
                .map(kit::nearestOpen)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        sizes.isEmpty()
                                ? "That is in a wall, or off the map."
                                : "There is no floor to stand on there."));
    }
}
