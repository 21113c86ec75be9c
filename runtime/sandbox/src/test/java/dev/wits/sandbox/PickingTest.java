package dev.wits.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.world.body.Spot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the sandbox tells pickers, and how it spawns archetypes. */
class PickingTest {
    @TempDir
    Path folder;

    private List<String> pick(String target, String message, String others) throws IOException {
        String node = "<Sequence><Pick Into='found'>" + target + "</Pick><Log Message='" + message + "'/></Sequence>";
        Play play = Play.hero(folder, node, others);
        play.finish();
        return play.log;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Filters><Filter Type='Geometry' Radius='9'/></Filters>        | first
            <Filters><Filter Type='Geometry' Radius='4'/></Filters>        | second
            <Filters><Filter Type='Visible'/></Filters>                    | second
            <Filters><Filter Type='Tag' Tag='loud'/></Filters>             | second
            <Picker><Consideration Type='Role' Role='medic'/></Picker>     | second
            <Picker><Consideration Type='Rank' Max='5'/></Picker>          | second
            """)
    void aPickerSeesDistanceWallsTagsRolesAndRanks(String inside, String picked) throws IOException {
        String others = "<Entity Name='first' X='6' Rank='1'/>"
                + "<Entity Name='second' X='3' Tags='big, loud' Role='medic' Rank='2'/>";
        assertThat(pick("<Target Type='EntityPicker'>" + inside + "</Target>", "{found.name}", others))
                .containsExactly("hero: " + picked);
    }

    @ParameterizedTest
    @CsvSource({"Marker='cover', 3.0", "'', 6.0"})
    void aPickerSeesTheMarkersOfOneNameOrAll(String marker, String x) throws IOException {
        String target = "<Target Type='PositionPicker' Points='Markers' " + marker + "><Picker>"
                + "<Consideration Type='Distance' Max='10'/></Picker></Target>";
        String markers = "<Marker Name='cover' X='1'/><Marker Name='exit' X='6'/><Marker Name='cover' X='3'/>";
        assertThat(pick(target, "{found.position.x}", markers)).containsExactly("hero: " + x);
    }

    @Test
    void wallBetweenFindsCover() throws IOException {
        String target = "<Target Type='PositionPicker' Points='Markers'><Filters><Filter Type='Expression'"
                + " That='wallBetween(self, candidate) &amp;&amp; !wallBetween(found, candidate)'/></Filters></Target>";
        String markers = "<Marker Name='open' X='3'/><Marker Name='hidden' X='6'/>";
        assertThat(pick(target, "{found.position.x}", markers)).containsExactly("hero: 6.0");
    }

    @Test
    void nearGivesAllWithinReachInOrderAndNobodyFarOffAsTheyMoveAndFall() throws IOException {
        Play play = new Play(Sandbox.openEmpty(Play.write(folder, "", "<Wait Duration='1s'/>", ""), "Main", 400, 1));
        Arena arena = Arena.of(play.agent("agent-1"));
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            Actor victim = arena.actors().get(round);
            arena.hit(victim, victim, 100, play.sandbox.simulation());
            for (Actor actor : arena.actors()) {
                Spot next = actor.spot().ahead(random.nextInt(360), 5);
                actor.moveTo(next.x(), next.y());
            }
            play.tick(1);
            Spot centre = new Spot(random.nextInt(80) - 20, random.nextInt(80) - 20);
            double radius = round % 10 == 0 ? Double.MAX_VALUE : random.nextInt(30);
            List<Actor> found = new ArrayList<>();

            assertThat(arena.near(centre.x(), centre.y(), radius, entity -> found.add((Actor) entity.body())))
                    .isTrue();

            assertThat(found)
                    .isEqualTo(arena.actors().stream()
                            .filter(Actor::isStanding)
                            .filter(actor -> actor.spot().distanceTo(centre) <= radius)
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource({"'', 2", "Variant='Hard', 20"})
    void anArchetypeComesBackAsItStartedInTheScenariosVariant(String variant, int power) throws IOException {
        Files.writeString(folder.resolve("game.wits.xml"), """
                <Wits>
                  <Scenario Name="Start" TickTime="1s" %s>
                    <Entity Name="hero" Archetype="Grunt" Cry="ho" Tags="loud" respawnTime="2"/>
                  </Scenario>
                  <Blackboard Name="Board"><Variable Name="power" Type="Int"/></Blackboard>
                  <Tree Name="Main" Blackboard="Board">
                    <Parameter Name="Cry" Type="String"/>
                    <Sequence>
                      <Log Message="{Cry} {power}"/><Set Variable="power" Value="0"/><Wait Duration="99s"/>
                    </Sequence>
                  </Tree>
                  <Archetype Name="Grunt" Behavior="Main">
                    <Set Variable="power" Value="2"/>
                    <Variant Name="Hard"><Set Variable="power" Value="power * 10"/></Variant>
                  </Archetype>
                </Wits>""".formatted(variant));
        Play play = new Play(Sandbox.openScenario(folder, OptionalLong.empty())).tick(1);
        Arena arena = Arena.of(play.agent("hero"));

        arena.hit(play.hero(), play.hero(), 100, play.sandbox.simulation());
        play.tick(4);

        assertThat(play.log).containsExactly("hero: ho " + power, "hero: ho " + power);
        List<Boolean> tagged = new ArrayList<>();
        arena.near(0, 0, 1, entity -> tagged.add(entity.body().hasTag("loud")));
        assertThat(tagged).containsExactly(true);
    }
}
