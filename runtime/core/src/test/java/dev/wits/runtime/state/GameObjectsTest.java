package dev.wits.runtime.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wits.Library;
import dev.wits.runtime.ActionType;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.Bundles;
import dev.wits.runtime.Entity;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.ObjectKey;
import dev.wits.runtime.Param;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Saveable;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Status;
import dev.wits.runtime.Vector;
import dev.wits.runtime.World;
import dev.wits.schema.xml.Document;
import java.io.ByteArrayInputStream;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameObjectsTest {
    record Weapon(String id, int damage) {}

    /** It must never be taken for one of Wits' own lists. */
    static final class Trail extends AbstractList<String> {
        @Override
        public String get(int index) {
            return "step";
        }

        @Override
        public int size() {
            return 1;
        }
    }

    static final class Town implements World, Saveable {
        final Map<String, Weapon> armory = new HashMap<>();

        @Override
        public void save(StateWriter out) {
            out.put("damage", armory.get("axe").damage());
        }

        @Override
        public void restore(StateReader in) {
            armory.put("axe", new Weapon("axe", in.integer("damage")));
        }

        @ActionType
        void draw(Agent agent, @Param("Into") ObjectKey<Weapon> into) {
            into.set(agent, armory.get("axe"));
        }

        @ActionType
        static Status strike(Agent agent, @Param("With") Weapon with, @Param("Dealt") IntKey dealt) {
            dealt.set(agent, with.damage());
            return Status.RUNNING;
        }
    }

    private static final String BOARD = """
            <Blackboard Name="Board">
              <Variable Name="weapon" Type="Weapon"/><Variable Name="rack" Type="Weapon[]" Scope="Team"/>
              <Variable Name="trail" Type="Trail"/><Variable Name="n" Type="Int"/>
            </Blackboard>""";
    private static final String FIGHT = BOARD + Rig.tree("Main", """
            <Sequence>
              <Action Type="Draw" When="weapon == null" Into="{weapon}"/>
              <Set Variable="rack" Value="rack + weapon + Weapon('bow')"/>
              <Action Type="Strike" With="{weapon}" Dealt="{n}"/>
            </Sequence>""");

    private final Weapon axe = new Weapon("axe", 7);
    private final Town town = new Town();
    private final Body ann = new Rig.Person("ann", "Red", 0, 0);
    private final List<String> asked = new ArrayList<>();

    private Library.Builder game() {
        town.armory.put("axe", axe);
        return Library.builder()
                .objectType(Weapon.class, "To fight with.", Weapon::id, (simulation, id) -> {
                    asked.add(id);
                    return ((Town) simulation.world()).armory.get(id);
                })
                .objectType(Trail.class, "", trail -> "north")
                .event("gift", event -> event.parameter("item", "Weapon"))
                .types(Town.class);
    }

    private byte[] bundleOf(String definitions, Library.Builder game) {
        return Bundles.of("<Wits>" + definitions + "</Wits>", Document.of("game.wits.xml", game.palette()));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anObjectPassesBetweenActionsAndOutlivesAReload(boolean fromBundle) {
        Library library = (fromBundle
                        ? game().load("ai.json", new ByteArrayInputStream(bundleOf(FIGHT, game())))
                        : Rig.load(game(), FIGHT))
                .build();
        Simulation simulation = library.simulate(town, 1);
        Agent agent = simulation.spawn("Main", ann);
        ObjectKey<Trail> trail = library.objectKey("Board", "trail", Trail.class);
        Trail walked = new Trail();
        agent.set(trail, walked);
        simulation.tick(1);

        assertThat(library.reread().adopt(simulation)).isEmpty();
        assertThat(library.intKey("Board", "n").get(agent)).isEqualTo(7);
        assertThat(library.objectKey("Board", "weapon", Weapon.class).get(agent))
                .isSameAs(axe);
        assertThat(library.listKey("Board", "rack", "Weapon").object(agent, 0, Weapon.class))
                .isSameAs(axe);
        assertThat(trail.get(agent)).isSameAs(walked);
        assertThat(agent.show("rack")).contains("[axe, null]");
    }

    @Test
    void aRestoreFindsEachObjectOnceInTheRestoredWorldAndListsTheRest() {
        Library library = Rig.load(game(), FIGHT).build();
        Simulation simulation = library.simulate(town, 1);
        simulation.spawn("Main", ann).set(library.objectKey("Board", "trail", Trail.class), new Trail());
        simulation.tick(1);
        asked.clear();

        Town laterTown = new Town();
        Simulation later = library.simulate(laterTown, 0);
        assertThat(later.restore(simulation.save(), (id, name) -> ann))
                .contains("the Trail 'north': the game did not find it, so whatever held it is null");
        Agent restored = later.agents().get(0);
        assertThat(library.objectKey("Board", "weapon", Weapon.class).get(restored))
                .isSameAs(laterTown.armory.get("axe"));
        assertThat(restored.show("rack")).contains("[axe, null]");
        assertThat(restored.show("trail")).contains("null");
        assertThat(asked).containsExactly("axe");

        Entity twin = later.add(new Rig.Person("twin", "Red", 0, 0));
        later.restore(restored.save(), twin);
        assertThat(twin.agent().show("weapon")).contains("axe");
    }

    @Test
    void differentObjectsWithOneNameAreListedAndNotMerged() {
        Library library = Rig.load(game(), FIGHT).build();
        Simulation simulation = library.simulate(town, 1);
        simulation
                .spawn("Main", ann)
                .set(library.listKey("Board", "rack", "Weapon"), List.of(axe, new Weapon("axe", 99)));

        Simulation later = library.simulate(new Town(), 0);
        assertThat(later.restore(simulation.save(), (id, name) -> ann))
                .containsExactly("the Weapon 'axe': different objects had this name, so whatever held it is null");
        assertThat(later.agents().get(0).show("rack")).contains("[null, null]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Action Type='Strike' With='{trail}'/>      | this is a Trail, but a Weapon is needed
            <Action Type='Draw' Into='{trail}'/>        | 'trail' is a Trail, but Into writes a Weapon
            <Action Type='Strike' With='axe'/>          | as in Weapon('axe')
            <Set Variable='weapon' Value="'axe'"/>      | find it by name, as in Weapon('name')
            <Condition That='weapon == trail'/>         | a Weapon never equals a Trail
            <Condition That='rack.contains(trail)'/>    | this is a Trail, but a Weapon is needed
            <Condition That='weapon.damage > 1'/>       | a Weapon has no property 'damage'
            <Condition That='Weapon() == null'/>        | Weapon takes one name
            """)
    void aMixUpIsAnError(String node, String message) {
        assertThatExceptionOfType(LoadException.class)
                .isThrownBy(
                        () -> Rig.load(game(), BOARD + Rig.tree("Main", node)).build())
                .withMessageContaining(message);
    }

    @Test
    void aBundleIsRefusedByAGameWhoseTypesHaveChanged() {
        byte[] bundle = bundleOf(FIGHT, game());
        Library.Builder changed = Library.builder()
                .objectType(Trail.class, "", trail -> "")
                .action("Strike", node -> {
                    node.object("With", Trail.class);
                    return agent -> Status.SUCCESS;
                });

        assertThatExceptionOfType(LoadException.class)
                .isThrownBy(() -> changed.load("ai.json", new ByteArrayInputStream(bundle))
                        .build())
                .withMessageContainingAll("does not provide the object type 'Weapon'", "Strike reads With as a Trail");
    }

    @Test
    void theGamesCodeCannotMixThemUpEither() {
        Library library = Rig.load(
                        game(),
                        FIGHT + "<Tree Name='Armed'><Parameter Name='with' Type='Weapon'/><AlwaysSucceed/></Tree>")
                .build();
        Simulation simulation = library.simulate(town, 1);
        Agent armed = simulation.spawn("Armed", ann, Map.of("with", axe));

        assertThat(armed.show("with")).contains("axe");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> simulation.spawn("Armed", new Body() {}, Map.of("with", new Trail())))
                .withMessageStartingWith("with of Armed is a Weapon");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> armed.send("gift").withObject("item", new Trail()))
                .withMessageContaining("is a Weapon");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> library.objectKey("Board", "weapon", Trail.class))
                .withMessage("Board.weapon is a Weapon, not a Trail");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Library.builder().types(Town.class))
                .withMessageContainingAll("Town.draw", "declare it first");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game().objectType(Vector.class, "", vector -> ""))
                .withMessageContaining("cannot be named Vector");
    }
}
