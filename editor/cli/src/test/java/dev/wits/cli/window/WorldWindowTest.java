package dev.wits.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.debug.game.WorldView;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Choosing what the world view draws, and reaching into the game with its tools. */
class WorldWindowTest extends OutpostWindow {
    /** Entities are numbered in the scenario's order. */
    private static final long GUARD_1 = 1;

    private static final long GUARD_2 = 2;

    @Test
    void layersAreChosenAndBodiesAreTouchedWhileTheGameIsPaused() {
        robot.clickOn(robot.card("Patrol", 0, 0.5)).clickOn("#play");
        robot.awaitText("Stopped before Patrol");
        robot.push(KeyCode.F9).clickOn("#step-tick");
        robot.awaitText("Paused");
        chooseLayers();
        touchBodies();
        steer();
    }

    /** The menu stays open after each choice. */
    private void chooseLayers() {
        robot.clickOn("#world-layers");
        int[] whole = picture();

        robot.clickOn(robot.awaitText("Sight"));
        assertThat(picture()).isNotEqualTo(whole);

        robot.clickOn(robot.awaitText("Sight"));
        assertThat(picture()).isEqualTo(whole);

        robot.clickOn(robot.awaitText("Everyone's senses"));
        assertThat(picture()).isNotEqualTo(whole);
        robot.clickOn("#world-layers");
    }

    private void touchBodies() {
        Point2D start = placeOf(GUARD_1).orElseThrow();
        Point2D aside = start.add(60, 0);
        robot.carry(start, aside);
        robot.await(
                "guard-1 has moved", () -> world().locate(GUARD_1).orElseThrow().distance(aside) < 2);

        robot.clickOn("#world-hurt").clickOn(aside);
        robot.show("Log");
        robot.awaitText("Hurt guard-1");
        robot.clickOn("#log-filter").push(KeyCode.ESCAPE);
        robot.awaitText("Click a body to follow it");

        robot.clickOn("#world-spawn").clickOn(start);
        robot.await(
                "someone new stands there",
                () -> world().bodyAt(world().screenToLocal(start)).isPresent());
        robot.clickOn(robot.read(() -> world().localToScreen(4, 200)));
        robot.await(
                "a place off the level is refused",
                () -> robot.lookup("#world-refusal").query().isVisible());

        robot.interact(() -> world().fireEvent(menuRequestAt(aside)));
        robot.choose("Remove guard-1");
        robot.await("guard-1 has gone", () -> world().locate(GUARD_1).isEmpty());
    }

    private void steer() {
        Point2D start = placeOf(GUARD_2).orElseThrow();
        robot.clickOn("#world-control").clickOn(start);
        robot.awaitText("You are guard-2");
        robot.press(KeyCode.S).push(KeyCode.SHIFT, KeyCode.F7);
        robot.await(
                "guard-2 has stepped down",
                () -> world().locate(GUARD_2).orElseThrow().getY() > start.getY() + 1);
        robot.release(KeyCode.S).push(KeyCode.ESCAPE);
        robot.awaitText("Click a body to follow it");
    }

    /** The headless toolkit makes none of a right click. */
    private ContextMenuEvent menuRequestAt(Point2D onScreen) {
        Point2D inScene = world().localToScene(world().screenToLocal(onScreen));
        return new ContextMenuEvent(
                ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                inScene.getX(),
                inScene.getY(),
                onScreen.getX(),
                onScreen.getY(),
                false,
                null);
    }

    private WorldView world() {
        return robot.lookup("#world").queryAs(WorldView.class);
    }

    private Optional<Point2D> placeOf(long entity) {
        return robot.read(() -> world().locate(entity));
    }

    /** Returns the view to the left of its tools. */
    private int[] picture() {
        WorldView world = world();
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
