package dev.wits.runtime.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.Bundles;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.ListKey;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Vector;
import dev.wits.runtime.World;
import dev.wits.schema.xml.Document;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Arguments at spawn, and keys for lists. */
class JavaValuesTest {
    enum Mood {
        VERY_ANGRY
    }

    private static final String DEFINITIONS = """
            <Enum Name="Mood" Values="Calm, VeryAngry"/>
            <Blackboard Name="Lists"><Variable Name="route" Type="Vector[]"/><Variable Name="reach" Type="Float"/></Blackboard>
            <Tree Name="Guard" Blackboard="Lists">
              <Parameter Name="speed" Type="Float" Min="0" Max="9" Required="true"/>
              <Parameter Name="laps" Type="Int" Default="1"/>
              <Parameter Name="rest" Type="Duration"/>
              <Parameter Name="mood" Type="Mood"/>
              <Parameter Name="job" Type="Behavior"/>
              <Parameter Name="posts" Type="Target[]"/>
              <Log Message="{speed} {laps} {rest} {mood} {job} {posts} {reach} {route}"/>
            </Tree>
            <Archetype Name="Grunt" Behavior="Guard" speed="2" laps="3"><Set Variable="reach" Value="speed * 10"/></Archetype>""";

    private final Rig rig = Rig.of("<AlwaysSucceed/>", DEFINITIONS);
    private final Body bob = new Rig.Person("bob", "Red", 0, 0);

    @Test
    void argumentsOfEachTypeReachTheBehaviour() {
        rig.simulation.spawn(
                "Guard",
                bob,
                Map.of(
                        "Speed",
                        4,
                        "laps",
                        2L,
                        "rest",
                        Duration.ofMillis(1500),
                        "mood",
                        Mood.VERY_ANGRY,
                        "job",
                        "Main",
                        "posts",
                        List.of(rig.agent, rig.agent.entity().body(), Vector.of(1, 2, 3))));

        assertThat(rig.tick()).isEqualTo("4.0 2 1.5 VeryAngry Main [ann, ann, (1, 2, 3)] 0.0 []");
    }

    @Test
    void theyWinOverAnArchetypesWhoseSetsSeeThem() {
        rig.simulation.spawn("Grunt", rig.simulation.add(bob), Map.of("speed", 5.5f));

        assertThat(rig.tick()).isEqualTo("5.5 3 0.0 Calm null [] 55.0 []");
    }

    static Stream<Arguments> misfits() {
        return Stream.of(
                Arguments.of("sped", 1, "Guard has no parameter 'sped'; did you mean 'speed'?"),
                Arguments.of("laps", 1, "Guard needs speed, which is a Float"),
                Arguments.of(
                        "speed", "fast", "speed of Guard is a Float, and cannot be the String 'fast'; give a number"),
                Arguments.of("speed", null, "speed of Guard is a Float, and cannot be null"),
                Arguments.of("speed", 10, "speed of Guard cannot be 10; make it from 0 to 9"),
                Arguments.of("speed", Double.NaN, "speed of Guard must be finite"),
                Arguments.of("laps", 1.5, "laps of Guard is an Int"),
                Arguments.of("laps", 1L << 40, "laps of Guard is an Int"),
                Arguments.of("mood", "Clam", "mood of Guard cannot be 'Clam'; did you mean 'Calm'?"),
                Arguments.of("job", "Nothing", "job of Guard cannot be 'Nothing'"),
                Arguments.of("posts", List.of(1), "Each item of posts of Guard is a Target"),
                Arguments.of(
                        "posts",
                        List.of(new Body() {}),
                        "Each item of posts of Guard is given something that is not in this"));
    }

    @ParameterizedTest
    @MethodSource("misfits")
    void aMisfitIsRefusedAndAddsNothing(String name, Object value, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rig.simulation.spawn("Guard", bob, Collections.singletonMap(name, value)))
                .withMessageStartingWith(message);
        assertThat(rig.simulation.entityOf(bob)).isNull();
    }

    @Test
    void aBundleKeepsWhatArgumentsAreCheckedAgainst() {
        byte[] bundle = Bundles.of("<Wits>" + DEFINITIONS + "</Wits>", Document.of("palette", "<Wits/>"));
        Simulation shipped = Library.builder()
                .load("ai.json", new ByteArrayInputStream(bundle))
                .build()
                .simulate(World.EMPTY, 1);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> shipped.spawn("Guard", bob, Map.of()))
                .withMessageStartingWith("Guard needs speed");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> shipped.spawn("Guard", bob, Map.of("speed", 10)))
                .withMessageEndingWith("from 0 to 9");
        assertThat(shipped.spawn("Guard", bob, Map.of("speed", 9)).show("speed"))
                .contains("9.0");
    }

    @Test
    void aListKeyCopiesChecksAndChangesItems() {
        ListKey route = rig.library.listKey("Lists", "route", "Vector");
        Agent grunt = rig.simulation.spawn("Grunt", bob);
        List<Vector> given = new ArrayList<>(List.of(Vector.of(1, 1, 0), Vector.of(2, 2, 0)));
        grunt.set(route, given);
        given.clear();
        route.add(grunt, Vector.of(3, 3, 3));
        route.remove(grunt, 0);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> route.add(grunt, "north"))
                .withMessageContaining("route is a Vector");
        assertThatExceptionOfType(FaultException.class).isThrownBy(() -> route.remove(grunt, 2));
        assertThat(route.target(grunt, -1).z()).isEqualTo(3);
        assertThat(rig.tick()).endsWith("[(2, 2), (3, 3, 3)]");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rig.library.listKey("Lists", "route", "Float"))
                .withMessage("Lists.route is a Vector[], not a Float[]");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rig.library.listKey("Lists", "route", "Vectr"))
                .withMessageStartingWith("There is no type");
    }

    @Test
    void everyWayToStartABehaviourNeedsItsRequiredParameters() {
        List<Runnable> ways = List.of(
                () -> rig.simulation.spawn("Guard"),
                () -> rig.simulation.spawn("Guard", bob),
                () -> rig.agent.swap("Guard"));
        ways.forEach(way ->
                assertThatIllegalArgumentException().isThrownBy(way::run).withMessageStartingWith("Guard needs speed"));
        assertThat(rig.simulation.entities()).containsExactly(rig.agent.entity());
        assertThat(rig.agent.behavior()).isEqualTo("Main");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> rig.simulation.spawn("Guard", rig.simulation.add(bob)))
                .withMessageStartingWith("Guard needs speed");
    }

    @Test
    void aSwapTakesArguments() {
        rig.agent.swap("Guard", Map.of("speed", 0.1f));
        assertThat(rig.tick()).startsWith("0.1 1 ");
        rig.agent.swap("Grunt", Map.of("speed", 4));
        assertThat(rig.tick()).isEqualTo("4.0 3 0.0 Calm null [] 40.0 []");
        rig.agent.swap("Grunt");
        assertThat(rig.tick()).startsWith("2.0 3 ");
    }

    @Test
    void whatAnArchetypeLeavesOutIsLeftToItsUsers() {
        Rig lazy = Rig.of("<AlwaysSucceed/>", DEFINITIONS + """
        <Archetype Name="Lazy" Behavior="Guard"/>
        <Archetype Name="Keen" Extends="Lazy"><Variant Name="Hard" SPEED="8"/></Archetype>
        <Archetype Name="Heir" Extends="Grunt"/>
        <Scenario Name="Yard">
          <Entity Name="a" Archetype="Lazy"/><Entity Name="b" Archetype="Lazy" speed="1"/>
          <Entity Name="c" Archetype="Keen"/><Entity Name="d" Archetype="Heir"/>
        </Scenario>""");

        assertThat(lazy.library.warnings())
                .filteredOn(warning -> warning.message().contains("needs"))
                .singleElement()
                .asString()
                .contains("Lazy needs speed");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> lazy.simulation.spawn("Keen"))
                .withMessageStartingWith("Keen needs speed");
        assertThat(lazy.simulation.spawn("Lazy", bob, Map.of("speed", 1)).show("speed"))
                .contains("1.0");
        assertThat(lazy.simulation.spawn("Heir").show("speed")).contains("2.0");
        lazy.simulation.useVariant("Hard");
        assertThat(lazy.simulation.spawn("Keen").show("speed")).contains("8.0");
    }

    @Test
    void aScenarioGivesRequiredParametersItself() {
        Rig staged = Rig.of(
                "<AlwaysSucceed/>",
                DEFINITIONS + "<Scenario Name='Yard'><Entity Name='cy' Behavior='Guard' speed='7'/></Scenario>");
        staged.library.scenario().orElseThrow().entities().get(0).spawn(staged.simulation, staged.simulation.add(bob));

        assertThat(staged.tick()).startsWith("7.0 1 ");
    }

    @Test
    void readingAListAsAnotherTypeSaysWhichMethodToUse() {
        ListKey route = rig.library.listKey("Lists", "route", "Vector");
        Agent grunt = rig.simulation.spawn("Grunt", bob);
        route.add(grunt, Vector.of(1, 2, 3));

        List<Runnable> reads = List.of(
                () -> route.number(grunt, 0),
                () -> route.bool(grunt, 0),
                () -> route.text(grunt, 0),
                () -> route.object(grunt, 0, String.class));
        reads.forEach(read -> assertThatIllegalArgumentException()
                .isThrownBy(read::run)
                .withMessage("This list is a Vector[]; read its items with target()"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rig.library.listKey("Lists", "route", "Vector[]"))
                .withMessage("Name the type of the list's items: 'Vector', and not 'Vector[]'");
    }
}
