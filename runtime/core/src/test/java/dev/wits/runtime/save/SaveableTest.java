package dev.wits.runtime.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Saveable;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class SaveableTest {
    private static final class Counter implements Saveable {
        int count;

        @Override
        public void save(StateWriter out) {
            out.put("count", count);
        }

        @Override
        public void restore(StateReader in) {
            count = in.integer("count");
        }
    }

    private static final class Island implements World, Saveable {
        final Counter tide = new Counter();
        Consumer<StateWriter> save = out -> {};
        Consumer<StateReader> restore = in -> {};

        @Override
        public Map<String, Saveable> savedParts() {
            return Map.of("tide", tide);
        }

        @Override
        public void save(StateWriter out) {
            save.accept(out);
        }

        @Override
        public void restore(StateReader in) {
            restore.accept(in);
        }
    }

    private final Rig rig = new Rig(
            "<Action Type='Count'/>",
            "",
            game -> game.action("Count", node -> {
                Function<Agent, Counter> counters = node.objectState(Counter::new);
                return agent -> Status.of(++counters.apply(agent).count == 3);
            }));
    private final Island before = new Island();
    private final Island after = new Island();
    private final Simulation game = rig.library.simulate(before, 1);

    private List<String> restoreInto(World world) {
        return rig.library.simulate(world, 0).restore(game.save(), (id, name) -> new Rig.Person(name, "", 0, 0));
    }

    @Test
    void aWorldAndItsPartsGetBackWhatTheyWrote() {
        Entity king = game.add(new Rig.Person("king", "", 0, 0));
        Entity ghost = game.add(new Rig.Person("ghost", "", 0, 0));
        game.remove(ghost);
        before.tide.count = 4;
        before.save = out -> {
            out.put("king", king).put("ghost", ghost).put("heights", new double[] {0.1, Double.NaN});
            out.group("weather").put("wet", true).put("seed", Long.MIN_VALUE);
            List.of("a", "b").forEach(name -> out.add("boats").put("name", name));
        };
        List<StateReader> read = new ArrayList<>();
        after.restore = read::add;

        assertThat(restoreInto(after)).isEmpty();

        StateReader in = read.get(0);
        assertThat(after.tide.count).isEqualTo(4);
        assertThat(in.entity("king").name()).isEqualTo("king");
        assertThat(in.entity("ghost").exists()).isFalse();
        assertThat(in.numbers("heights")).containsExactly(0.1, Double.NaN);
        assertThat(in.group("weather").bool("wet")).isTrue();
        assertThat(in.group("weather").longInteger("seed")).isEqualTo(Long.MIN_VALUE);
        assertThat(in.list("boats")).map(boat -> boat.text("name")).containsExactly("a", "b");
        assertThat(in.list("carts")).isEmpty();
    }

    @Test
    void aValueThatTheSaveLacksIsNamed() {
        before.save = out -> out.put("gold", "much");
        after.restore = in -> in.integer("gold");

        assertThatThrownBy(() -> restoreInto(after))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("no Integer named gold for the world");
    }

    @Test
    void stateThatHasNoPlaceOrWasNeverSavedIsListed() {
        assertThat(restoreInto(World.EMPTY)).singleElement().asString().startsWith("the tide: this world has no place");
        assertThat(rig.library.simulate(after, 0).restore(rig.simulation.save(), (id, name) -> new Body() {}))
                .contains("the tide: the save holds none of its state");
    }

    @Test
    void anObjectStateIsSavedThoughItsActionIsNotRunning() {
        rig.ticks(2);
        Entity twin = rig.simulation.add(new Rig.Person("twin", "Red", 0, 0));

        assertThat(rig.simulation.restore(rig.agent.save(), twin)).isEmpty();
        rig.tick();

        assertThat(twin.agent().status()).isEqualTo(Status.SUCCESS);
    }
}
