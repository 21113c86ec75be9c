package dev.wits.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.sandbox.game.Arena;
import dev.wits.world.Kit;
import dev.wits.world.Level;
import dev.wits.world.body.Spot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DrawingTest {
    private static final String SHOOT =
            "<Once><Action Type='Shoot' At=\"{entity('foe')}\" Accuracy='1' Damage='500'/></Once>";
    private static final String FOE = "<Entity Name='foe' Side='Red' X='3'/>";

    @TempDir
    Path folder;

    @Test
    void theWallsAreDrawnExactlyAndOnlyOnce() throws IOException {
        Play play = Play.hero(folder, SHOOT, FOE);
        Kit kit = Arena.of(play.agent("hero")).kit();
        Level level = Level.read(folder.resolve("level.map"));
        List<double[]> boxes = new Sketch(play).boxes;
        for (int cell = 0; cell < level.width() * level.height(); cell++) {
            int x = cell % level.width();
            int y = cell / level.width();
            long layers = boxes.stream()
                    .filter(box -> x > box[0] && x < box[0] + box[2] && y > box[1] && y < box[1] + box[3])
                    .count();
            assertThat(layers)
                    .as("layers at %d, %d, with the ground", x, y)
                    .isEqualTo(kit.isWall(new Spot(x, y)) ? 2 : 1);
        }
    }

    @Test
    void sightStopsAtWalls() throws IOException {
        assertThat(new Sketch(Play.hero(folder, "<Action Type='See'/>", "").tick(1)).cones)
                .isNotEmpty()
                .allMatch(reach -> reach < 7);
    }

    @Test
    void aConeIsItsViewersAndInACrowdOnlyTheFollowedOneHasOne() throws IOException {
        String see = "<Action Type='See'/>";
        assertThat(new Sketch(Play.hero(folder, see, "").tick(1)).viewers).containsExactly("hero");
        String crowd = IntStream.range(0, 50)
                .mapToObj(i -> "<Entity Name='n" + i + "' X='3'/>")
                .collect(Collectors.joining());
        Play play = Play.hero(folder, see, crowd).tick(1);
        assertThat(new Sketch(play, "n1").viewers).isEmpty();
        assertThat(new Sketch(play, "hero").viewers).containsExactly("hero");
    }

    @Test
    void aShotAndItsNoiseShowForAMomentAndTheFallenCannotBeClicked() throws IOException {
        Play play = Play.hero(folder, SHOOT, FOE);
        assertThat(new Sketch(play).marks).contains("entity hero", "entity foe").doesNotContain("ring");
        assertThat(new Sketch(play.tick(5)).marks)
                .contains("line to 3.0, 0.0", "ring")
                .doesNotContain("entity foe");
        assertThat(new Sketch(play.tick(10)).marks).doesNotContain("line to 3.0, 0.0", "ring");
    }
}
