package dev.wits.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.runtime.Status;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.ActorStat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sandbox in a project with Y up and centimetres. */
class HeightsTest {
    private static final String PROJECT = "<Project Up='Y' UnitsPerMetre='100'/>";

    /** A floor, with a roof 3 m over the half where x is negative. */
    private static final String PORCH = """
            v -600 0 0\nv -600 0 400\nv 600 0 400\nv 600 0 0\nf 1 2 3 4
            v -600 300 0\nv -600 300 400\nv 0 300 400\nv 0 300 0\nf 5 6 7 8
            """;

    @TempDir
    static Path folder;

    /** The hero stands on the roof, near its edge. One foe is under it, and one out in the open. */
    private static Play fromTheRoof(String action) throws IOException {
        Files.writeString(folder.resolve("porch.obj"), PORCH);
        Files.writeString(folder.resolve("game.wits.xml"), "<Wits>" + PROJECT + """
                <Scenario Name='S' Level='porch.obj'><Entity Name='hero' X='-80' Y='300' Z='200' Behavior='Main'/>
                <Entity Name='under' X='-80' Z='200' Behavior='Idle'/><Entity Name='out' X='500' Z='200' Behavior='Idle'/></Scenario>
                <Tree Name='Idle'><Wait Duration='99s'/></Tree><Tree Name='Main'>%s</Tree></Wits>""".formatted(action));
        return new Play(Sandbox.openScenario(folder, OptionalLong.empty()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Type='Shoot' Accuracy='1' At="{entity('out')}"                  | 100 | 90
            Type='Shoot' Accuracy='1' At="{entity('out')}" ShotSpeed='2000' | 100 | 90
            Type='Shoot' Accuracy='1' At="{entity('out')}" Range='600'      | 100 | 100
            Type='Shoot' Accuracy='1' At="{entity('under')}"                | 100 | 100
            Type='Shoot' Accuracy='1' At="{entity('out')}" ShotSpeed='2000' Toward='600, 300, 200' | 100 | 100
            Type='Throw' Radius='400' At='-100, 300, 200'                   | 100 | 100
            Type='Throw' Radius='400' At='200, 0, 200'                      | 70  | 70
            """)
    void floorsStopShotsAndHeightCountsInRanges(String action, double under, double out) throws IOException {
        Play play = fromTheRoof("<Once><Action " + action + "/></Once>").tick(40);
        assertThat(play.faults).isEmpty();
        assertThat(Actor.of(play.agent("under")).get(ActorStat.HEALTH)).isEqualTo(under);
        assertThat(Actor.of(play.agent("out")).get(ActorStat.HEALTH)).isEqualTo(out);
    }

    @Test
    void aMapLiesAlongXAndZ(@TempDir Path flat) throws IOException {
        String walk = "<Action Type='MoveTo' To=\"{entity('post')}\"/>";
        Play play = Play.hero(flat, walk, "<Entity Name='post' X='600' Z='100'/>", PROJECT);
        assertThat(play.finish()).isEqualTo(Status.SUCCESS);
        assertThat(play.hero().y()).isZero();
        assertThat(Math.hypot(play.hero().x() - 600, play.hero().z() - 100)).isCloseTo(0, within(120.0));
        assertThat(Sandbox.check(Play.write(flat, "<Entity Name='a' X='400' Z='100'/>", walk, PROJECT)))
                .singleElement()
                .asString()
                .contains("in a wall", "Z=\"100\"");
    }
}
