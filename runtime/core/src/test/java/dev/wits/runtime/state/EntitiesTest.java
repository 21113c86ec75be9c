package dev.wits.runtime.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EntitiesTest {
    private static final String SHOW = "<Log Message='{enemy == null ? -1 : enemy.position.x}'/>";

    private static Body orc(double x) {
        return new Rig.Person("orc", "", x, 0);
    }

    @Test
    void aBodyThatIsAddedTwiceHasOneEntityAndAnEqualBodyHasItsOwn() {
        Simulation game = Rig.of(SHOW).simulation;
        Body body = orc(1);
        Entity entity = game.add(body);

        assertThat(game.add(body)).isSameAs(entity);
        assertThat(game.spawn("Main", body).entity()).isSameAs(entity);
        assertThatThrownBy(() -> game.spawn("Main", body)).hasMessage("orc has an agent already");
        assertThat(game.add(orc(1))).isNotSameAs(entity);
        assertThat(game.entities()).map(Entity::name).containsExactly("ann", "orc", "orc");
    }

    @Test
    void aBodyThatIsRemovedAndAddedInOneTickGetsANewEntity() {
        Body body = orc(1);
        Rig rig = new Rig(
                "<Action Type='Reuse'/>",
                "",
                game -> game.action("Reuse", node -> agent -> {
                    agent.simulation().remove(agent.simulation().add(body));
                    agent.simulation().add(body);
                    return Status.SUCCESS;
                }));
        Entity first = rig.simulation.add(body);

        rig.tick();

        assertThat(first.exists()).isFalse();
        assertThat(rig.simulation.entities()).containsExactly(rig.agent.entity(), rig.simulation.entityOf(body));
    }

    @Test
    void aNameMeansTheLastAddedOfThoseThatStillExist() {
        Rig rig = Rig.of("<Sequence><Set Variable='enemy' Value=\"entity('orc')\"/>" + SHOW + "</Sequence>");
        List<Entity> orcs =
                Stream.of(0, 1, 2, 3).map(x -> rig.simulation.add(orc(x))).toList();

        Stream<String> afterEachRemoval = Stream.of(2, 3, 0, 1).map(x -> {
            rig.simulation.remove(orcs.get(x));
            return rig.tick();
        });

        assertThat(afterEachRemoval).containsExactly("3.0", "1.0", "1.0", "-1.0");
    }

    @Test
    void anEntityWithoutAnAgentIsFoundAgainAfterARestore() {
        Rig rig = Rig.of(SHOW);
        Entity saved = rig.simulation.add(orc(5));
        rig.agent.set(rig.library.targetKey("Board", "enemy"), saved);
        Simulation later = rig.library.simulate(World.EMPTY, 0);
        Body body = orc(5);

        later.restore(rig.simulation.save(), (id, name) -> id == saved.id() ? body : new Body() {});

        assertThat(later.entities()).hasSize(2).last().isSameAs(later.entityOf(body));
        later.remove(later.entityOf(body));
        assertThat(later.entityOf(body)).isNull();
        assertThat(rig.library.targetKey("Board", "enemy").get(later.agents().get(0)))
                .isNull();
    }

    @Test
    void aRestoreGivesOneBodyToOnlyOneOfTwoNamesakes() {
        Rig rig = Rig.of(SHOW);
        rig.spawn("ann", "Red");
        Simulation later = rig.library.simulate(World.EMPTY, 0);
        Body only = new Rig.Person("ann", "Red", 0, 0);

        assertThat(later.restore(rig.simulation.save(), (id, name) -> only))
                .containsExactly("ann: the game gave the body of entity 1 again for entity 2, so it is left out");
        assertThat(later.agents()).hasSize(1);
    }

    @Test
    void clearingAVariableWhoseEntityIsGoneLeavesTheSameTraceAfterARestore() {
        Rig rig = Rig.of("<Set Variable='enemy' Value='null'/>");
        Entity orc = rig.simulation.add(orc(1));
        rig.agent.set(rig.library.targetKey("Board", "enemy"), orc);
        rig.simulation.remove(orc);
        Simulation later = rig.library.simulate(World.EMPTY, 0);
        later.restore(rig.simulation.save(), (id, name) -> new Body() {});
        Simulation.Trace expected = rig.simulation.startTrace();
        Simulation.Trace actual = later.startTrace();

        rig.tick();
        later.tick(1);

        assertThat(actual.hash()).isEqualTo(expected.hash());
    }

    @Test
    void aFactAboutAnEntityThatIsGoneStaysGoneAfterARestore() {
        Rig rig = Rig.of("""
                <Sequence>
                  <AlwaysSucceed><AddFact Fact="seen" who="{enemy}" When="enemy != null"/></AlwaysSucceed>
                  <FindFact Fact="seen"/>
                </Sequence>""", "<FactType Name='seen'><Parameter Name='who' Type='Target'/></FactType>");
        Entity orc = rig.simulation.add(orc(1));
        rig.agent.set(rig.library.targetKey("Board", "enemy"), orc);
        assertThat(rig.results(1)).isEqualTo("S");
        rig.simulation.remove(orc);
        Simulation later = rig.library.simulate(World.EMPTY, 0);

        later.restore(rig.simulation.save(), (id, name) -> new Body() {});
        later.tick(1);

        assertThat(later.agents().get(0).status()).isEqualTo(Status.FAILURE);
    }

    private static Rig knowingTwoOrcs() {
        Rig rig = Rig.of("""
                <Variable Name="first" Type="Target"/>
                <Sequence>
                  <Once><Set Variable="first" Value="entity('orc')"/></Once>
                </Sequence>""");
        rig.simulation.add(orc(1));
        rig.tick();
        rig.agent.set(rig.library.targetKey("Board", "enemy"), rig.simulation.add(orc(2)));
        return rig;
    }

    @Test
    void oneAgentFindsNamesakesByTheirIdsInItsOwnSimulation() {
        Rig rig = knowingTwoOrcs();
        byte[] save = rig.agent.save();
        rig.simulation.add(orc(3));
        Entity twin = rig.simulation.add(new Rig.Person("twin", "Red", 0, 0));

        assertThat(rig.simulation.restore(save, twin)).isEmpty();
        assertThat(rig.library.targetKey("Board", "enemy").get(twin.agent()).x())
                .isEqualTo(2);
    }

    @Test
    void oneAgentDoesNotGuessBetweenNamesakesInAnotherSimulation() {
        Rig after = Rig.of("<Variable Name='first' Type='Target'/>" + SHOW);
        Entity twin = after.simulation.add(new Rig.Person("twin", "Red", 0, 0));
        after.simulation.add(new Rig.Person("cat", "", 0, 0));
        after.simulation.add(orc(7));

        assertThat(after.simulation.restore(knowingTwoOrcs().agent.save(), twin))
                .hasSize(2)
                .allMatch(line -> line.endsWith("cannot be told from others of that name"));
        assertThat(after.library.targetKey("Board", "enemy").get(twin.agent())).isNull();
    }
}
