package dev.wits.world.ground;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.Up;
import dev.wits.world.Kit;
import dev.wits.world.Level;
import dev.wits.world.NavmeshSettings;
import dev.wits.world.body.Spot;
import dev.wits.world.body.Walker;
import dev.wits.world.mesh.Blocks;
import dev.wits.world.spatial.Frame;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** A game with Y up, in centimetres. Tests speak to it in metres with z up: @(1,2,3) is a place, and 2m a length. */
final class Site {
    static final Frame FRAME = new Frame(Up.Y, 100);
    static final double TICK = 0.05;

    private static final NavmeshSettings PERSON =
            NavmeshSettings.of(Up.Y, 180, 40).unitsPerMetre(100);

    /** A hall with stairs along its south side, from x = 4 up to a gallery that is 3 high and begins at x = 10. */
    static final Level HOUSE = bake(Blocks.house(), PERSON);

    /** The same, where one may jump down from the gallery. */
    static final Level HOUSE_WITH_JUMPS = bake(Blocks.house(), PERSON.jumpDown(400));

    /** Two rooms, joined at x = 6 by a doorway from y = 3 to 4.6. It is also baked for bodies of radius 1. */
    static final Level ROOMS = bake(
            new Blocks().floor(0, 0, 12, 8, 0).box(5.9, 0, 0, 6.1, 3, 3).box(5.9, 4.6, 0, 6.1, 8, 3),
            PERSON.andBody(180, 100));

    private static final Pattern LENGTH = Pattern.compile("([\\d.]+)m\\b");
    private static final Pattern PLACE = Pattern.compile("@\\(([^,]+),([^,]+),([^)]+)\\)");

    final Kit kit;
    final Simulation simulation;
    final List<String> log = new ArrayList<>();
    final List<String> faults = new ArrayList<>();
    final Map<String, Person> people = new LinkedHashMap<>();
    private final Level level;
    private final Library library;

    static final class Person implements Walker {
        private final String name;
        Spot at;
        double radius = 0.4;
        double facing;

        /** Gives where it ends, from where it is and where the kit puts it. */
        BinaryOperator<Spot> physics = (from, to) -> to;

        Person(String name, Spot at) {
            this.name = name;
            this.at = at;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public String side() {
            return name.startsWith("foe") ? "Red" : "Blue";
        }

        @Override
        public double x() {
            return FRAME.toGame(at).x();
        }

        @Override
        public double y() {
            return FRAME.toGame(at).y();
        }

        @Override
        public double z() {
            return FRAME.toGame(at).z();
        }

        @Override
        public double unitsPerMetre() {
            return FRAME.unitsPerMetre();
        }

        @Override
        public double facing() {
            return facing;
        }

        @Override
        public double radius() {
            return FRAME.units(radius);
        }

        @Override
        public void moveTo(double x, double z) {
            at = physics.apply(at, FRAME.toKit(x, 0, z).withZ(at.z()));
        }

        @Override
        public void moveTo(double x, double y, double z) {
            at = physics.apply(at, FRAME.toKit(x, y, z));
        }

        @Override
        public void turnTo(double degrees) {
            facing = degrees;
        }
    }

    /** Takes the node of the tree Hero, and any more trees. */
    Site(Level level, String node, String... trees) {
        this(level, load("<Tree Name='Hero'>" + node + "</Tree>" + String.join("", trees)));
    }

    private Site(Level level, Library library) {
        this.level = level;
        this.library = library;
        kit = new Kit(level);
        simulation = library.simulate(kit, 1);
        simulation.onLog((agent, line) -> log.add(line));
        simulation.onFault(fault -> faults.add(fault.message()));
    }

    private static Level bake(Blocks blocks, NavmeshSettings settings) {
        return Level.bake(blocks.vertices(FRAME::toGame), blocks.indices(), settings);
    }

    private static Library load(String trees) {
        String placed = PLACE.matcher(trees).replaceAll(found -> {
            Spot spot = place(
                    Double.parseDouble(found.group(1)),
                    Double.parseDouble(found.group(2)),
                    Double.parseDouble(found.group(3)));
            return spot.x() + ", " + spot.y() + ", " + spot.z();
        });
        String text = "<Wits><Project Palettes='None' Up='Y' UnitsPerMetre='100'/>"
                + LENGTH.matcher(placed).replaceAll(found -> "" + FRAME.units(Double.parseDouble(found.group(1))))
                + "</Wits>";
        return Kit.addTo(Library.builder())
                .load("site.wits.xml", new ByteArrayInputStream(text.getBytes(UTF_8)))
                .build();
    }

    /** Returns a place in the game's frame. */
    static Spot place(double x, double y, double z) {
        return FRAME.toGame(new Spot(x, y, z));
    }

    Site heroAt(double x, double y, double z) {
        return with("hero", "Hero", x, y, z);
    }

    /** Puts someone in, with a tree or with "" for none. */
    Site with(String name, String tree, double x, double y, double z) {
        people.put(name, new Person(name, new Spot(x, y, z)));
        Entity entity = simulation.add(people.get(name));
        if (!tree.isEmpty()) {
            simulation.spawn(tree, entity);
        }
        return this;
    }

    Person hero() {
        return people.get("hero");
    }

    Agent agent() {
        return simulation.agents().get(0);
    }

    Site tick(int count) {
        for (int i = 0; i < count; i++) {
            kit.tick(simulation, TICK);
        }
        return this;
    }

    /** Ticks until the hero's node ends, for a minute at most, and returns where it was after each tick. */
    List<Spot> trail() {
        List<Spot> trail = new ArrayList<>();
        do {
            trail.add(tick(1).hero().at);
        } while (agent().status() == Status.RUNNING && trail.size() * TICK < 60);
        return trail;
    }

    Status finish() {
        trail();
        assertThat(faults).isEmpty();
        return agent().status();
    }

    /** Returns a new game that has been set up and then restored from this one's save. */
    Site restored(Consumer<Site> setUp) {
        Site twin = new Site(level, library);
        setUp.accept(twin);
        people.forEach((name, person) -> {
            Person copy = new Person(name, person.at);
            copy.radius = person.radius;
            copy.facing = person.facing;
            twin.people.put(name, copy);
        });
        assertThat(twin.simulation.restore(simulation.save(), (id, name) -> twin.people.get(name)))
                .isEmpty();
        twin.log.addAll(log);
        return twin;
    }

    /** Checks that a game which is restored before every tick plays as one that never is. */
    static void assertGoesOnExactly(Supplier<Site> start, Consumer<Site> setUp, int ticks) {
        Site unbroken = start.get();
        Site broken = start.get();
        setUp.accept(unbroken);
        setUp.accept(broken);
        for (int tick = 0; tick < ticks; tick++) {
            broken = broken.tick(1).restored(setUp);
            assertThat(broken.hero().at)
                    .as("tick %d", tick)
                    .isEqualTo(unbroken.tick(1).hero().at);
            assertThat(broken.hero().facing).as("tick %d", tick).isEqualTo(unbroken.hero().facing);
        }
        assertThat(broken.log).isEqualTo(unbroken.log).contains("done");
        assertThat(unbroken.faults).isEmpty();
    }
}
