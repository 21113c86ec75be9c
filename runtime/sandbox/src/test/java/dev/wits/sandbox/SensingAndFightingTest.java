package dev.wits.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.runtime.Status;
import dev.wits.sandbox.game.ActorStat;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SensingAndFightingTest {
    private static final String REPORT = """
            <Tree Name='Report'><Parallel Restart='true'>
              <Sequence><WaitFor Event='noise'/><Log Message='heard {event.sender.name} at {event.position.x}'/></Sequence>
              <Sequence><WaitFor Event='hit'/><Log Message='lost {event.damage}, has {self.health}'/></Sequence>
            </Parallel></Tree>""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "3,0,Red,SUCCESS",
        "3,3,Red,SUCCESS",
        "0,3,Red,FAILURE",
        "6,0,Red,FAILURE",
        "3,0,Blue,FAILURE",
        "3,0,'',FAILURE"
    })
    void anEnemyIsSeenOnlyInTheConeWithNoWallBetween(int x, int y, String side, Status expected) throws IOException {
        String other = "<Entity Name='other' X='" + x + "' Y='" + y + "' Side='" + side + "'/>";
        assertThat(Play.hero(folder, "<Action Type='FindEnemy' Into='{found}'/>", other)
                        .finish())
                .isEqualTo(expected);
    }

    @Test
    void sightEndsAtItsRange() throws IOException {
        Play play = Play.hero(
                folder,
                "<Wait Duration='1s'/>",
                "<Entity Name='mole' sightRange='2' Behavior='Peer'/><Entity Name='hawk' Behavior='Peer'/>",
                "<Tree Name='Peer'><Condition Type='CanSee' What='3, 0'/></Tree>");
        assertThat(play.tick(1).agent("mole").status()).isEqualTo(Status.FAILURE);
        assertThat(play.agent("hawk").status()).isEqualTo(Status.SUCCESS);
    }

    @Test
    void lookAtTurnsToFaceAndLookAroundEndsAsItBegan() throws IOException {
        Play play = Play.hero(
                folder, "<Sequence><Action Type='LookAt' At='0, 3'/><Action Type='LookAround'/></Sequence>", "");
        assertThat(play.tick(7).hero().facing()).isCloseTo(160, within(0.01));
        assertThat(play.finish()).isEqualTo(Status.SUCCESS);
        assertThat(play.hero().facing()).isCloseTo(90, within(0.01));
    }

    @Test
    void aNoiseIsHeardThroughWallsWithinItsRadius() throws IOException {
        Play play = Play.hero(
                folder,
                "<Once><Action Type='MakeNoise' Radius='6'/></Once>",
                "<Entity Name='near' X='5' Behavior='Report'/><Entity Name='far' X='7' Behavior='Report'/>",
                REPORT);
        assertThat(play.tick(3).log).containsExactly("near: heard hero at 0.0");
    }

    @Test
    void aShotTakesItsAimTimeHurtsAndIsHeard() throws IOException {
        Play play = duel("Accuracy='1' Damage='30'", "X='3'");
        assertThat(play.tick(4).log).isEmpty();
        assertThat(play.tick(1).log).containsExactly("foe: heard hero at 0.0", "foe: lost 30.0, has 70.0");
    }

    @Test
    void aMissSucceedsAndHurtsNobody() throws IOException {
        Play play = duel("Accuracy='0'", "X='3'");
        assertThat(play.finish()).isEqualTo(Status.SUCCESS);
        assertThat(play.log).containsExactly("foe: heard hero at 0.0");
    }

    @Test
    void nobodyShootsThroughAWallOrBeyondTheRange() throws IOException {
        assertThat(duel("", "X='6'").finish()).isEqualTo(Status.FAILURE);
        assertThat(duel("Range='2'", "X='3'").finish()).isEqualTo(Status.FAILURE);
    }

    @Test
    void theFallenStayDownUnlessTheyHaveARespawnTime() throws IOException {
        Play forGood = duel("Accuracy='1' Damage='500'", "X='3'").tick(100);
        assertThat(forGood.find("foe")).isEmpty();
        assertThat(forGood.sandbox.summary())
                .containsExactly(
                        "hero (Blue) stands at 0.0, 0.0 with health 50; hit with 1 of 1 shot",
                        "foe (Red) lies at 3.0, 0.0; fell once");

        Play again = duel("Accuracy='1' Damage='500'", "X='3' respawnTime='2'");
        assertThat(again.tick(24).find("foe")).isEmpty();
        assertThat(again.tick(3).sandbox.summary()).contains("foe (Red) stands at 3.0, 0.0 with health 100; fell once");
    }

    @Test
    void healingEndsAtFullHealth() throws IOException {
        Play play = Play.hero(folder, "<Action Type='Heal' Rate='40'/>", "");
        assertThat(play.tick(5).hero().get(ActorStat.HEALTH)).isCloseTo(70, within(1e-9));
        assertThat(play.finish()).isEqualTo(Status.SUCCESS);
        assertThat(play.hero().get(ActorStat.HEALTH)).isEqualTo(100);
    }

    private Play duel(String shot, String foe) throws IOException {
        return Play.hero(
                folder,
                "<Action Type='Shoot' At=\"{entity('foe')}\" " + shot + "/>",
                "<Entity Name='foe' Side='Red' Behavior='Report' " + foe + "/>",
                REPORT);
    }
}
