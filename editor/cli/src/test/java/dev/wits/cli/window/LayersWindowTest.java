package dev.wits.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.debug.game.WorldView;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Choosing what the world view draws. */
class LayersWindowTest extends OutpostWindow {
    @Test
    void aLayerIsHiddenAndShownAgainFromAMenuThatStaysOpen() {
        robot.clickOn(robot.card("Patrol", 0, 0.5)).clickOn("#play");
        robot.awaitText("Stopped before Patrol");
        robot.push(KeyCode.F9).clickOn("#step-tick");
        robot.awaitText("Paused");
        robot.clickOn("#world-layers");
        int[] whole = picture();

        robot.clickOn(robot.awaitText("Sight"));
        assertThat(picture()).isNotEqualTo(whole);

        robot.clickOn(robot.awaitText("Sight"));
        assertThat(picture()).isEqualTo(whole);
    }

    /** Returns the view to the left of its tools. */
    private int[] picture() {
        WorldView world = robot.lookup("#world").queryAs(WorldView.class);
        robot.settle();
        robot.await("the world is painted", world::isSettled);
        Image image = robot.read(() -> world.snapshot(null, null));
        int width = (int) image.getWidth() - 100;
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }
}
