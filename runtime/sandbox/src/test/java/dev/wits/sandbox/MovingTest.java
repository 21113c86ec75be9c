package dev.wits.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Status;
import dev.wits.sandbox.game.Arena;
import dev.wits.world.Kit;
import dev.wits.world.body.Spot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MovingTest {
    @TempDir
    Path folder;

    @Test
    void moveToGoesAtItsSpeed() throws IOException {
        Play play = Play.hero(folder, "<Action Type='MoveTo' To='3, 0' Speed='2.5'/>", "");
        assertThat(play.tick(4).hero().spot()).isEqualTo(new Spot(1, 0));
        assertThat(play.finish()).isEqualTo(Status.SUCCESS);
        assertThat(play.sandbox.simulation().ticks()).isEqualTo(12);
    }

    @Test
    void moveToWalksRoundAWallThatItCouldOtherwiseReachThrough() throws IOException {
        Play play = Play.hero(folder, "<Action Type='MoveTo' To='5, 0' Within='6'/>", "");
        assertThat(play.finish()).isEqualTo(Status.SUCCESS);
        assertThat(play.hero().x()).isGreaterThan(4.4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"9, 1", "4, 1", "-5, 0", "1e300, 0", "{found}"})
    void moveToFailsWithoutMovingIfThereIsNoWay(String goal) throws IOException {
        Play play = Play.hero(folder, "<Action Type='MoveTo' To='" + goal + "'/>", "");
        assertThat(play.finish()).isEqualTo(Status.FAILURE);
        assertThat(play.hero().spot()).isEqualTo(new Spot(0, 0));
        assertThat(Play.hero(folder, "<Condition Type='CanReach' To='" + goal + "'/>", "")
                        .finish())
                .isEqualTo(Status.FAILURE);
    }

    @Test
    void moveToFollowsSomeoneWhoMoves() throws IOException {
        Play play = Play.hero(
                folder,
                "<Action Type='MoveTo' To=\"{entity('prey')}\" Speed='1'/>",
                "<Entity Name='prey' X='3' Behavior='Leave'/>",
                "<Tree Name='Leave'><Action Type='MoveTo' To='7, 0'/></Tree>");
        assertThat(play.finish()).isEqualTo(Status.SUCCESS);
        assertThat(play.hero().spot()).isEqualTo(new Spot(7, 0));
    }

    @Test
    void nobodyEndsInAWallEvenWhenActionsPullDifferentWays() throws IOException {
        Play play = Play.hero(folder, """
                <Parallel Restart='true'>
                  <Action Type='Wander' Speed='9'/><Action Type='MoveTo' To='7, 0' Speed='2'/>
                  <AlwaysSucceed><Action Type='Flee' From='5, 2' Speed='30'/></AlwaysSucceed>
                </Parallel>""", "");
        Kit kit = Arena.of(play.agent("hero")).kit();
        Set<Spot> visited = new HashSet<>();
        for (int tick = 0; tick < 2000; tick++) {
            visited.add(play.tick(1).hero().spot());
        }
        assertThat(visited).hasSizeGreaterThan(100).noneMatch(kit::isWall);
        assertThat(play.faults).isEmpty();
    }

    @Test
    void fleeEndsFurtherFromTheThreat() throws IOException {
        Play play = Play.hero(folder, "<Action Type='Flee' From='1, 0' Distance='4'/>", "");
        assertThat(play.finish()).isEqualTo(Status.SUCCESS);
        assertThat(play.hero().spot().distanceTo(new Spot(1, 0))).isGreaterThan(1);
    }

    @Test
    void aRouteGoesRoundItsMarkersAndFindMarkerTakesTheNearest() throws IOException {
        String markers = "<Marker Name='loop' X='3'/><Marker Name='loop' X='1'/>";
        String say = "Into='{found}'/><Log Message='{found.position.x}'/></Sequence>";
        assertThat(Play.hero(folder, "<Sequence><Action Type='NextMarker' Route='loop' " + say, markers)
                        .tick(3)
                        .log)
                .containsExactly("hero: 3.0", "hero: 1.0", "hero: 3.0");
        assertThat(Play.hero(folder, "<Sequence><Action Type='FindMarker' Marker='loop' " + say, markers)
                        .tick(1)
                        .log)
                .containsExactly("hero: 1.0");
    }

    @Test
    void aMisspeltLinkIsAFaultAndSoIsChangingALevelThatIsNotThere() throws IOException {
        assertThat(Play.hero(folder, "<Action Type='SetLink' Link='hpo'/>", "").tick(1).faults)
                .singleElement()
                .asString()
                .contains("no link \"hpo\"");
        Play.write(folder, "", "<Action Type='SetCost' At='1, 1'/>", "");
        assertThat(new Play(Sandbox.openEmpty(folder, "Main", 1, 1)).tick(1).faults)
                .singleElement()
                .asString()
                .contains("give the scenario a Level");
    }

    @Test
    void aMisspeltMarkerIsAFaultThatListsTheRealOnes() throws IOException {
        Play play =
                Play.hero(folder, "<Action Type='FindMarker' Marker='gaet' Into='{found}'/>", "<Marker Name='gate'/>");
        assertThat(play.tick(3).faults).singleElement().asString().contains("no marker \"gaet\"", "one of: gate");
    }
}
