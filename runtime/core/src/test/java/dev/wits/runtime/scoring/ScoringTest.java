package dev.wits.runtime.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Library;
import dev.wits.program.CompiledNode;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.World;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.observe.ScoringObserver;
import dev.wits.runtime.engine.state.MutableTarget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class ScoringTest {
    private static final int DRAWS = 3000;

    private static void assertDrawnInProportion(List<String> drawn, List<Integer> weights) {
        double total = weights.stream().mapToInt(Integer::intValue).sum();
        for (int i = 0; i < weights.size(); i++) {
            double share = weights.get(i) / total;
            double slack = 4.5 * Math.sqrt(DRAWS * share * (1 - share));
            assertThat((double) Collections.frequency(drawn, "o" + i))
                    .isBetween(DRAWS * share - slack, DRAWS * share + slack);
        }
    }

    @Property(tries = 15, seed = "1")
    void weightedOptionsAreChosenInProportion(
            @ForAll @Size(min = 1, max = 5) List<@IntRange(min = 1, max = 9) Integer> weights) {
        String options = IntStream.range(0, weights.size())
                .mapToObj(i -> "<Option Name='o%d' Weight='%d'><Do><Log Message='o%d'/></Do></Option>"
                        .formatted(i, weights.get(i), i))
                .collect(Collectors.joining());

        Rig rig = Rig.of("<Run Behavior='U'/>", "<Utility Name='U' Select='Weighted'>" + options + "</Utility>");

        assertDrawnInProportion(rig.ticks(DRAWS), weights);
    }

    @Property(tries = 15, seed = "2")
    void weightedCandidatesArePickedInProportion(
            @ForAll @Size(min = 1, max = 5) List<@IntRange(min = 1, max = 9) Integer> weights) {
        Rig rig = Rig.of("""
                <Sequence>
                  <Pick Into="enemy"><Target Type="EntityPicker">
                    <Picker Type="WeightBasedRandom"><Consideration Type="Distance" Max="10"/></Picker>
                  </Target></Pick>
                  <Log Message="{enemy.name}"/>
                </Sequence>""");
        IntStream.range(0, weights.size())
                .forEach(i -> rig.simulation.add(new Rig.Person("o" + i, "", weights.get(i), 0)));

        assertDrawnInProportion(rig.ticks(DRAWS), weights);
    }

    @Test
    void aWeightedChoiceKeepsItsRunningOptionAndNeverTakesWhatIsUnderTheCutoff() {
        Rig rig = Rig.of("<Run Behavior='U'/>", """
                <Utility Name="U" Blackboard="Board" Select="Weighted" Cutoff="0.5">
                  <Option Name="a" Weight="{flag ? 0.1 : 1}"><Do><Action Type="A"/></Do></Option>
                  <Option Name="b" Weight="{n}"><Do><Action Type="B"/></Do></Option>
                </Utility>""");

        assertThat(rig.tick()).isEqualTo("start:A");
        assertThat(rig.n(2).ticks(50)).containsOnly("");
        assertThat(rig.flag(true).tick()).isEqualTo("abort:A start:B");
    }

    @Test
    void anObserverIsToldEachInputScoreAndChoice() {
        Rig rig = Rig.of("<Run Behavior='U'/>", """
                <Utility Name="U">
                  <Option Name="a" Weight="2"><Consideration Type="Value" Of="15" Max="60"/><Do><Action Type="A"/></Do></Option>
                </Utility>""");
        List<String> told = new ArrayList<>();
        ((LiveSimulation) rig.simulation).observers().add(new ScoringObserver() {
            @Override
            public void scored(LiveAgent agent, CompiledNode consideration, double input, double share, double score) {
                told.add(input + " gives " + score);
            }

            @Override
            public void weighed(
                    LiveAgent agent, CompiledNode option, MutableTarget candidate, double score, double rank) {
                told.add(option.label() + " scores " + score);
            }

            @Override
            public void chose(LiveAgent agent, NodeSite option, MutableTarget candidate) {
                told.add("chose " + option.node().label());
            }
        });

        rig.tick();

        assertThat(told).containsExactly("15.0 gives 0.25", "a scores 0.5", "chose a");
    }

    @Test
    void aRandomConsiderationHoldsWhileItsOptionRuns() {
        Rig rig = Rig.of("<Run Behavior='U'/>", """
                <Utility Name="U">
                  <Option Name="a"><Consideration Type="Random"/><Do><Action Type="A"/></Do></Option>
                  <Option Name="b" Weight="0.5"><Do><Action Type="B"/></Do></Option>
                </Utility>""");

        assertThat(String.join(" ", rig.ticks(200))).containsOnlyOnce("start:A").doesNotContain("abort:A");
    }

    @Test
    void aPickerWithARadiusLooksOnlyAtWhatTheGameSaysIsNear() {
        List<Entity> near = new ArrayList<>();
        List<Double> radii = new ArrayList<>();
        Rig rig = Rig.of("""
                <Pick Into="enemy"><Target Type="EntityPicker">
                  <Filters><Filter Type="Side" Side="Red"/><Filter Type="Geometry" Radius="30"/></Filters>
                </Target></Pick>""");
        Simulation simulation = rig.library.simulate(
                new World() {
                    @Override
                    public boolean near(double x, double y, double radius, Consumer<Entity> found) {
                        radii.add(radius);
                        near.forEach(found);
                        return true;
                    }
                },
                1);
        simulation.add(new Rig.Person("unlisted", "Red", 1, 0));
        near.add(simulation.add(new Rig.Person("listed", "Red", 2, 0)));
        Agent agent = simulation.spawn("Main");

        simulation.tick(1);

        assertThat(rig.library.targetKey("Board", "enemy").get(agent).entity().name())
                .isEqualTo("listed");
        assertThat(radii).containsExactly(30.0);
    }

    @Test
    void aGameAddsItsOwnConsiderationsFiltersTargetsAndFunctions() {
        Consumer<Library.Builder> game = builder -> builder.consideration("Northness", node -> {
                    TargetValue subject = node.subject();
                    return agent -> subject.get(agent).y();
                })
                .filter("EastOf", node -> {
                    TargetValue subject = node.subject();
                    FloatValue line = node.number("Line", 0);
                    return agent -> subject.get(agent).x() > line.get(agent);
                })
                .target("Echo", node -> node.target("Of"))
                .floatFunction("scaled", call -> {
                    FloatValue amount = call.number("amount", 0);
                    FloatValue factor = call.number("factor", 2);
                    return agent -> amount.get(agent) * factor.get(agent);
                });
        Rig rig = new Rig("""
                <Sequence>
                  <Pick Into="enemy"><Target Type="EntityPicker">
                    <Filters><Filter Type="EastOf" Line="1"/></Filters>
                    <Picker><Consideration Type="Northness" Max="10"/></Picker>
                  </Target></Pick>
                  <Pick Into="enemy"><Target Type="Echo" Of="{enemy}"/></Pick>
                  <Log Message="{enemy.name} {scaled(3)} {scaled(3, 10)}"/>
                </Sequence>""", "", game);
        rig.simulation.add(new Rig.Person("west", "", 0, 9));
        rig.simulation.add(new Rig.Person("south", "", 2, 1));
        rig.simulation.add(new Rig.Person("north", "", 2, 5));
        Library.Builder palette = Library.builder();
        game.accept(palette);

        assertThat(rig.tick()).isEqualTo("north 6.0 30.0");
        assertThat(palette.palette())
                .contains(
                        "<ConsiderationType Name=\"Northness\"",
                        "<FilterType Name=\"EastOf\"",
                        "<TargetType Name=\"Echo\"")
                .contains("<FunctionType Name=\"scaled\" Type=\"Float\">");
    }

    @Test
    void aGameSpawnsAnArchetypeByNameInTheVariantItHasChosen() {
        Rig rig = Rig.of("<Log Message='{n}'/>", """
                <Archetype Name="Elite" Behavior="Main">
                  <Set Variable="n" Value="1"/><Variant Name="Hard"><Set Variable="n" Value="2"/></Variant>
                </Archetype>""");
        rig.simulation.spawn("Elite");
        rig.simulation.useVariant("Hard");
        rig.simulation.spawn("Elite");

        assertThat(rig.tick()).isEqualTo("0 1 2");
        assertThatThrownBy(() -> rig.simulation.useVariant("hard")).hasMessageContaining("did you mean 'Hard'?");
    }
}
