package dev.wits.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.sandbox.palette.SandboxPalette;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each sample of the kit does what its comments claim. */
class KitSamplesTest {
    private static Play open(String name) {
        Path project = Path.of(System.getProperty("wits.root"), "samples", "kit", name);
        assertThat(SandboxPalette.builder().load(project).build().warnings()).isEmpty();
        return new Play(Sandbox.openScenario(project, OptionalLong.empty()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            senses   | Sight, Hearing and smell, Memories | Woof!, Found you
            paths    | Costs, Links, Markers, Paths       | Delivered., The gate is locked
            areas    | Areas, Paths                       | by areas: Arrived., by cells: Arrived.
            navmesh  | Navmesh, Links, Paths              | Arrived., The gap is clear.
            steering | Steering, Paths                    | Caught one!
            storeys  | Level, Navmesh, Jumps down, Jumps up, Jumps across | height of 3., height of 1., Who goes there?
            """)
    void itTellsItsStoryAndShowsItsLayers(String name, String layers, String lines) {
        Play play = open(name);
        Set<String> shown = new HashSet<>();
        for (int second = 0; second < 60; second++) {
            shown.addAll(new Sketch(play.tick(20)).layers);
        }
        assertThat(play.faults).isEmpty();
        assertThat(shown).contains(layers.split(", "));
        assertThat(String.join("\n", play.log)).contains(lines.split(", "));
    }

    @Test
    void leadingAndLobbingHitAndDodgingWorks() {
        Play play = open("aiming").tick(1200);
        assertThat(shareOfHits(play, "marksman")).isGreaterThan(0.8);
        assertThat(shareOfHits(play, "grenadier")).isGreaterThan(0.6);
        assertThat(shareOfHits(play, "novice")).isLessThan(0.2);
        assertThat(shareOfHits(play, "heckler")).isLessThan(0.2);
    }

    private static double shareOfHits(Play play, String name) {
        Actor.Tally tally = Actor.of(play.agent(name)).tally();
        assertThat(tally.shots).isGreaterThan(10);
        return (double) tally.hits / tally.shots;
    }

    @Test
    void sixSquiresRingTheOgreAndStrike() {
        Play play = open("melee").tick(170);
        Actor ogre = Actor.of(play.agent("ogre"));
        assertThat(Arena.of(play.agent("ogre")).actors())
                .filteredOn(actor -> !Set.of("", ogre.side()).contains(actor.side())
                        && actor.spot().distanceTo(ogre.spot()) < 0.81)
                .hasSize(6);
        assertThat(new Sketch(play).layers).contains("Melee ring", "Variety");
    }
}
