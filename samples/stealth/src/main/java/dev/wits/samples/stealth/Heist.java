package dev.wits.samples.stealth;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Vector3f;
import dev.wits.Library;
import dev.wits.runtime.ActionType;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Saveable;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Vector;
import dev.wits.world.Kit;
import dev.wits.world.KitWorld;
import dev.wits.world.Level;
import dev.wits.world.body.Spot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One round of the game and its rules, with no window. The kit decides where guards go, and the game moves them. */
final class Heist implements KitWorld, Saveable {
    static final float TICK = 1f / 60;
    static final Vector3f DOOR = new Vector3f(-13.5f, 0, 9);
    static final Vector3f LOOT = new Vector3f(14, Depot.GALLERY, -9);

    private static final float REACH = 1.2f;
    private static final int TICKS_IN_A_STEP = 20;
    private static final double THUD = 12;

    /** Each guard walks the route of their own name. */
    private static final List<Route> ROUTES = List.of(
            new Route("gallery", new Spot(11, Depot.GALLERY, -6.3), new Spot(-9, Depot.GALLERY, -6.3)),
            new Route("floor", new Spot(13, 0, 7), new Spot(6, 0, -2), new Spot(-2.5, 0, 4)),
            new Route(
                    "rounds",
                    new Spot(10, 0, -8),
                    new Spot(-9, 0, -1),
                    new Spot(-11, Depot.GALLERY, -9.5),
                    new Spot(-9, 0, -1)));

    /** How far the thief has got. */
    enum Stage {
        BREAKING_IN,
        GETTING_OUT,
        ESCAPED,
        CAUGHT
    }

    private record Route(String name, List<Spot> posts) {
        Route(String name, Spot... posts) {
            this(name, List.of(posts));
        }
    }

    final Simulation simulation;
    final Person thief;

    private final Kit kit;
    private final Map<String, Person> people = new LinkedHashMap<>();
    private Stage stage = Stage.BREAKING_IN;

    /** Makes one with nobody in play, for {@link #begin} or {@link #resume}. */
    Heist(Library library, Depot depot, Level level) {
        thief = new Person("thief", false, new Controller(depot.solids()));
        people.put(thief.name(), thief);
        for (Route route : ROUTES) {
            people.put(route.name(), new Person(route.name(), true, new Controller(depot.solids())));
        }
        kit = new Kit(level);
        kit.sight((eye, point) -> depot.isClear(vectorOf(eye), vectorOf(point)));
        kit.movement((walker, x, y, z, seconds) -> ((Person) walker.body()).controller.steer((float) x, (float) z));
        simulation = library.simulate(this, 1);
    }

    /** Has the kit's nodes and the game's own. */
    static Library.Builder builder() {
        return Kit.addTo(Library.builder()).types(Heist.class, Person.class);
    }

    void begin() {
        thief.position().set(DOOR);
        Entity hunted = simulation.add(thief);
        for (Route route : ROUTES) {
            route.posts().forEach(post -> kit.mark(route.name(), post));
            Person guard = person(route.name());
            Spot first = route.posts().get(0);
            guard.position().set((float) first.x(), (float) first.y(), (float) first.z());
            simulation.spawn("Guard", guard, Map.of("Route", route.name(), "Thief", hunted));
        }
    }

    /** Goes on from a save, and returns what did not carry over. */
    List<String> resume(byte[] save) {
        return simulation.restore(save, (id, name) -> people.get(name));
    }

    /** Plays one tick, in which the thief goes in a direction along the ground. */
    void tick(float alongX, float alongZ, Stride stride) {
        Vector3f wish = new Vector3f(alongX, 0, alongZ).normalizeLocal().multLocal(isOver() ? 0 : stride.speed);
        thief.crouching = stride == Stride.CREEP;
        thief.controller.steer(wish.x, wish.z);
        if (wish.lengthSquared() > 0) {
            thief.turnTo(Math.toDegrees(Math.atan2(wish.z, wish.x)));
            if (simulation.ticks() % TICKS_IN_A_STEP == 0 && thief.controller.isStanding()) {
                makeNoise(stride.loudness);
            }
        }
        kit.tick(simulation, TICK);
        people.values().forEach(this::advance);
        if (stage == Stage.BREAKING_IN && thief.position().distance(LOOT) < REACH) {
            stage = Stage.GETTING_OUT;
        } else if (stage == Stage.GETTING_OUT && thief.position().distance(DOOR) < REACH) {
            stage = Stage.ESCAPED;
        }
    }

    private void advance(Person person) {
        if (person.carried) {
            person.carried = false;
        } else if (person.controller.advance(TICK) && !person.isGuard()) {
            makeNoise(THUD);
        }
    }

    private void makeNoise(double radius) {
        kit.makeNoise(entityOf(thief), radius);
    }

    @ActionType(help = "Ends the game, unless the thief is out already.")
    void arrest() {
        if (!isOver()) {
            stage = Stage.CAUGHT;
        }
    }

    Stage stage() {
        return stage;
    }

    boolean isOver() {
        return stage == Stage.ESCAPED || stage == Stage.CAUGHT;
    }

    List<Person> people() {
        return List.copyOf(people.values());
    }

    Person person(String name) {
        return requireNonNull(people.get(name));
    }

    Entity entityOf(Person person) {
        return requireNonNull(simulation.entityOf(person));
    }

    @Override
    public Kit kit() {
        return kit;
    }

    @Override
    public void save(StateWriter out) {
        out.put("stage", stage.name());
        people.forEach((name, person) -> person.save(out.group(name)));
    }

    @Override
    public void restore(StateReader in) {
        stage = Stage.valueOf(in.text("stage"));
        people.forEach((name, person) -> person.restore(in.group(name)));
    }

    private static Vector3f vectorOf(Vector place) {
        return new Vector3f((float) place.x(), (float) place.y(), (float) place.z());
    }
}
