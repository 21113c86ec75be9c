package dev.wits.editor;

import com.sun.javafx.scene.NodeHelper;
import com.sun.javafx.tk.Toolkit;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.testfx.api.FxRobot;
import org.testfx.robot.Motion;
import org.testfx.robot.MouseRobot;
import org.testfx.service.query.PointQuery;
import org.testfx.util.WaitForAsyncUtils;

/** TestFX's robot, which here goes on as soon as the window has dealt with its events, and does not sleep as well. */
public class BriskRobot extends FxRobot {
    /** An event's handler may leave work for later, and so may that work. */
    private static final int ROUNDS = 5;

    /** The places where a gliding pointer is seen on its way. */
    private static final int STEPS = 20;

    @Override
    public FxRobot interact(Runnable work) {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
        awaitEvents();
        return this;
    }

    /** The pointer jumps, unless it is dragging something or must keep inside a menu. */
    @Override
    public FxRobot moveTo(PointQuery target, Motion motion) {
        if (motion != Motion.DEFAULT) {
            return super.moveTo(target, motion);
        }
        if (!mouse().getPressedButtons().isEmpty()) {
            glideTo(target.query());
        }
        mouse().moveNoWait(target.query());
        finishFrame();
        return this;
    }

    @Override
    public FxRobot moveBy(double x, double y) {
        glideTo(pointer().add(x, y));
        return this;
    }

    @Override
    public FxRobot press(MouseButton... buttons) {
        mouse().pressNoWait(buttons);
        finishFrame();
        return this;
    }

    @Override
    public FxRobot release(MouseButton... buttons) {
        mouse().releaseNoWait(buttons);
        finishFrame();
        return this;
    }

    @Override
    public FxRobot scroll(int notches, VerticalDirection direction) {
        for (int i = 0; i < notches; i++) {
            mouse().scrollNoWait(direction == VerticalDirection.DOWN ? 1 : -1);
            finishFrame();
        }
        return this;
    }

    @Override
    public FxRobot press(KeyCode... keys) {
        robotContext().getKeyboardRobot().pressNoWait(keys);
        finishFrame();
        return this;
    }

    @Override
    public FxRobot release(KeyCode... keys) {
        robotContext().getKeyboardRobot().releaseNoWait(keys);
        finishFrame();
        return this;
    }

    @Override
    public FxRobot clickOn(PointQuery target, Motion motion, MouseButton... buttons) {
        moveTo(target, motion);
        mouse().pressNoWait(buttons);
        mouse().releaseNoWait(buttons);
        finishFrame();
        return this;
    }

    @Override
    public FxRobot push(KeyCode... keys) {
        robotContext().getKeyboardRobot().pressNoWait(keys);
        awaitEvents();
        for (int i = keys.length - 1; i >= 0; i--) {
            robotContext().getKeyboardRobot().releaseNoWait(keys[i]);
        }
        finishFrame();
        return this;
    }

    @Override
    public FxRobot write(String text) {
        // As on a desktop, keys go to the stage, which offers them to its pop-ups first.
        Scene scene =
                window(shown -> shown instanceof Stage && shown.isFocused()).getScene();
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            KeyCode key = switch (letter) {
                case '\n' -> KeyCode.ENTER;
                case '\t' -> KeyCode.TAB;
                default -> KeyCode.UNDEFINED;
            };
            robotContext().getBaseRobot().typeKeyboard(scene, key, String.valueOf(letter));
            awaitEvents();
        }
        return this;
    }

    /** Lays a frame out at once, which is also when a window takes a new size. */
    void pulse() {
        interact(() -> Toolkit.getToolkit().firePulse());
    }

    /** Does now what the next frame would, so that things are where the robot looks for them. */
    void layOut() {
        interact(() -> listWindows().forEach(shown -> {
            // The public applyCss() styles every node afresh, and a frame only those that have changed.
            NodeHelper.processCSS(shown.getScene().getRoot());
            shown.getScene().getRoot().layout();
        }));
    }

    private MouseRobot mouse() {
        return robotContext().getMouseRobot();
    }

    private Point2D pointer() {
        return robotContext().getBaseRobot().retrieveMouse();
    }

    private void glideTo(Point2D to) {
        Point2D from = pointer();
        for (int step = 1; step <= STEPS; step++) {
            mouse().moveNoWait(from.interpolate(to, (double) step / STEPS));
            awaitEvents();
        }
        layOut();
    }

    private void finishFrame() {
        awaitEvents();
        layOut();
    }

    private static void awaitEvents() {
        for (int round = 1; round < ROUNDS; round++) {
            CompletableFuture.runAsync(() -> {}, Platform::runLater).join();
        }
        // TestFX's way is dearer, but throws what a handler has thrown.
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(() -> {}));
    }
}
