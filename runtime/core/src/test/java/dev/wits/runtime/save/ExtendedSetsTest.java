package dev.wits.runtime.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Ending;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An agent keeps its archetype, and with it the extensions of sets, while the files change. */
class ExtendedSetsTest {
    private static final String COMBAT = """
            <OptionSet Name='Survival'><Option Name='Flee'><Do><Action Type='Work' Label='flee'/></Do></Option></OptionSet>
            <OptionSet Name='Healing'><Option Name='Heal' Weight='2'><Do><Action Type='Work' Label='heal'/></Do></Option></OptionSet>
            <Utility Name='Combat'><Include Set='Survival'/></Utility>""";
    private static final String PLAIN = "<Archetype Name='Medic' Behavior='Combat'><Variant Name='Hard'/></Archetype>";
    private static final String HEALING = """
            <Archetype Name='Medic' Behavior='Combat'>
              <Variant Name='Hard'><Extend Set='Survival' With='Healing'/></Variant>
            </Archetype>""";

    @TempDir
    Path folder;

    private final List<String> events = new ArrayList<>();
    private Library library;
    private Simulation simulation;

    private Action work(Setup node) {
        StringValue label = node.text("Label", "");
        return new Action() {
            @Override
            public void start(Agent who) {
                events.add(who.name() + " starts " + label.get(who));
            }

            @Override
            public Status tick(Agent who) {
                return Status.RUNNING;
            }

            @Override
            public void stop(Agent who, Ending ending) {
                events.add(who.name() + " stops " + label.get(who));
            }
        };
    }

    private void write(String definitions) throws IOException {
        Files.writeString(folder.resolve("a.wits.xml"), "<Wits>" + COMBAT + definitions + "</Wits>");
    }

    /** Spawns ann in the variant Hard, and bob in none. */
    private Agent play(String archetype) throws IOException {
        write(archetype);
        library = Library.builder().action("Work", this::work).load(folder).build();
        simulation = library.simulate(World.EMPTY, 1);
        simulation.useVariant("Hard");
        Agent ann = simulation.spawn("Medic", person("ann"));
        simulation.useVariant("");
        simulation.spawn("Medic", person("bob"));
        tick();
        return ann;
    }

    private static Rig.Person person(String name) {
        return new Rig.Person(name, "Red", 0, 0);
    }

    private List<String> tick() {
        simulation.tick(1);
        List<String> happened = List.copyOf(events);
        events.clear();
        return happened;
    }

    private List<String> reload(String definitions) throws IOException {
        write(definitions);
        return library.reread().adopt(simulation);
    }

    @Test
    void anExtensionComesAndGoesWithReloadsForThoseOfItsVariant() throws IOException {
        Agent ann = play(PLAIN);

        assertThat(reload(HEALING)).isEmpty();
        assertThat(tick()).containsExactly("ann stops flee", "ann starts heal");
        assertThat(reload(HEALING + "<Blackboard Name='Unrelated'/>")).isEmpty();
        assertThat(tick()).isEmpty();
        assertThat(reload(PLAIN)).singleElement().asString().contains("ann: Combat/Heal/Do/Work was aborted");
        assertThat(tick()).containsExactly("ann stops heal", "ann starts flee");
        assertThat(ann.behavior()).isEqualTo("Combat");
    }

    @Test
    void aSaveFromBeforeAnExtensionGainsIt() throws IOException {
        play(PLAIN);
        byte[] save = simulation.save();
        write(HEALING);
        simulation = library.reread().simulate(World.EMPTY, 1);

        assertThat(simulation.restore(save, (id, name) -> person(name)))
                .allMatch(loss -> loss.endsWith("starts again"));
        assertThat(tick()).contains("ann starts heal").doesNotContain("bob starts heal");
    }

    @Test
    void anArchetypeThatIsGoneIsALossOnlyIfItExtendedSets() throws IOException {
        play(HEALING);
        byte[] save = simulation.save();
        write("");
        simulation = library.reread().simulate(World.EMPTY, 1);

        assertThat(simulation.restore(save, (id, name) -> person(name)))
                .filteredOn(loss -> loss.contains("archetype"))
                .singleElement()
                .asString()
                .startsWith("ann: the archetype Medic is gone");
        assertThat(tick()).contains("ann starts flee");
    }

    @Test
    void aSwapTakesTheExtensionsOfWhatItNamesInThePresentVariant() throws IOException {
        Agent ann = play(HEALING);
        simulation.useVariant("Hard");

        ann.swap("Combat");
        assertThat(tick()).containsExactly("ann stops heal", "ann starts flee");
        assertThat(reload(HEALING)).isEmpty();
        assertThat(tick()).isEmpty();
        ann.swap("Medic");
        assertThat(tick()).containsExactly("ann stops flee", "ann starts heal");
    }
}
