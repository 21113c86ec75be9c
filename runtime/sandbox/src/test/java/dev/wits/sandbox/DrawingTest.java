package dev.wits.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Shapes;
import dev.wits.sandbox.game.Arena;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
        Level level = Arena.of(play.agent("hero")).level();
        List<double[]> boxes = new Sketch(play).boxes;
        for (int cell = 0; cell < level.width() * level.height(); cell++) {
            int x = cell % level.width();
            int y = cell / level.width();
            long layers = boxes.stream()
                    .filter(box -> x > box[0] && x < box[0] + box[2] && y > box[1] && y < box[1] + box[3])
                    .count();
            assertThat(layers).as("layers at %d, %d, with the ground", x, y).isEqualTo(level.isWall(x, y) ? 2 : 1);
        }
    }

    @Test
    void sightStopsAtWalls() throws IOException {
        assertThat(new Sketch(Play.hero(folder, SHOOT, "")).cones).isNotEmpty().allMatch(reach -> reach < 7);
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

    private static final class Sketch implements Shapes {
        final List<double[]> boxes = new ArrayList<>();
        final List<Double> cones = new ArrayList<>();
        final List<String> marks = new ArrayList<>();

        Sketch(Play play) {
            play.sandbox.simulation().world().draw(this);
        }

        @Override
        public void bounds(double x, double y, double width, double height) {}

        @Override
        public void rectangle(double x, double y, double width, double height, int color) {
            boxes.add(new double[] {x, y, width, height});
        }

        @Override
        public void circle(double x, double y, double radius, int color) {}

        @Override
        public void ring(double x, double y, double radius, int color) {
            marks.add("ring");
        }

        @Override
        public void polygon(double[] corners, int color) {
            for (int i = 2; i < corners.length; i += 2) {
                cones.add(Math.hypot(corners[i] - corners[0], corners[i + 1] - corners[1]));
            }
        }

        @Override
        public void line(double fromX, double fromY, double toX, double toY, int color) {
            marks.add("line to " + toX + ", " + toY);
        }

        @Override
        public void text(double x, double y, String text, int color) {}

        @Override
        public void entity(Entity entity, double radius, int color) {
            marks.add("entity " + entity.name());
        }
    }
}
