package dev.wits.world;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import dev.wits.world.body.Spot;
import dev.wits.world.body.Walker;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** A game that never calls {@link Kit#add}, with one hero whose body obeys the game's own physics. */
final class Game {
    final Kit kit;
    final Library library;
    final Simulation simulation;
    final Hero body = new Hero();
    final Agent hero;
    final List<String> log = new ArrayList<>();
    final List<String> faults = new ArrayList<>();

    /** Gives where the body ends, from where it is and where the kit wants it. */
    BinaryOperator<Spot> physics = (from, to) -> to;

    final class Hero implements Walker {
        Spot spot = new Spot(10, 10);
        private double facing;

        @Override
        public String side() {
            return "Blue";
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
        public void moveTo(double x, double y) {
            spot = physics.apply(spot, new Spot(x, y));
        }

        @Override
        public void turnTo(double degrees) {
            facing = degrees;
        }
    }

    /** A body that is no walker. */
    static final class Player implements Body {
        String side = "Red";
        Spot spot;

        Player(double x, double y) {
            spot = new Spot(x, y);
        }

        @Override
        public String name() {
            return "player";
        }

        @Override
        public String side() {
            return side;
        }

        @Override
        public double x() {
            return spot.x();
        }

        @Override
        public double y() {
            return spot.y();
        }
    }

    Game(String node) {
        this(Levels.field(40), kit -> kit, node);
    }

    Game(Level level, Function<Kit, World> world, String node) {
        String text = "<Wits><Project Palettes='None'/><Tree Name='Hero'><Variable Name='found' Type='Target'/>" + node
                + "</Tree></Wits>";
        kit = new Kit(level);
        library = Kit.addTo(Library.builder())
                .load("game.wits.xml", new ByteArrayInputStream(text.getBytes(UTF_8)))
                .build();
        simulation = library.simulate(world.apply(kit), 1);
        simulation.onLog((agent, line) -> log.add(line));
        simulation.onFault(fault -> faults.add(fault.message()));
        hero = simulation.spawn("Hero", body);
    }

    /** Ticks once, and returns the hero's status. */
    Status tick(double seconds) {
        kit.tick(simulation, seconds);
        assertThat(faults).isEmpty();
        return hero.status();
    }

    /** Ticks until the hero's node ends, for a minute at most. The game does its own work after each tick. */
    Status finish(double seconds, Runnable afterTick) {
        Status status = Status.RUNNING;
        for (int tick = 0; status == Status.RUNNING && tick * seconds < 60; tick++) {
            status = tick(seconds);
            afterTick.run();
        }
        return status;
    }

    Status finish(double seconds) {
        return finish(seconds, () -> {});
    }
}
