package dev.wits.editor;

import com.sun.javafx.scene.NodeHelper;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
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

    @Override
    public FxRobot interact(Runnable work) {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
        awaitEvents();
        return this;
    }

    /** The pointer jumps, unless it is dragging something or must keep inside a menu. */
    @Override
    public FxRobot moveTo(PointQuery target, Motion motion) {
        MouseRobot mouse = robotContext().getMouseRobot();
        if (motion != Motion.DEFAULT || !mouse.getPressedButtons().isEmpty()) {
            return super.moveTo(target, motion);
        }
        mouse.moveNoWait(target.query());
        finishFrame();
        return this;
    }

    @Override
    public FxRobot clickOn(PointQuery target, Motion motion, MouseButton... buttons) {
        moveTo(target, motion);
        robotContext().getMouseRobot().pressNoWait(buttons);
        robotContext().getMouseRobot().releaseNoWait(buttons);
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

    /** Returns once a frame has been laid out, which is also when a window takes a new size. */
    void awaitFrame(Scene scene) {
        CompletableFuture<Void> laidOut = new CompletableFuture<>();
        Runnable listener = () -> laidOut.complete(null);
        interact(() -> {
            scene.addPostLayoutPulseListener(listener);
            Platform.requestNextPulse();
        });
        laidOut.orTimeout(1, TimeUnit.MINUTES).join();
        interact(() -> scene.removePostLayoutPulseListener(listener));
    }

    /** Does now what the next frame would, so that things are where the robot looks for them. */
    void layOut() {
        interact(() -> listWindows().forEach(shown -> {
            // The public applyCss() styles every node afresh, and a frame only those that have changed.
            NodeHelper.processCSS(shown.getScene().getRoot());
            shown.getScene().getRoot().layout();
        }));
    }

    private void finishFrame() {
        awaitEvents();
        layOut();
    }

    private static void awaitEvents() {
        for (int round = 0; round < ROUNDS; round++) {
            WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(() -> {}));
        }
    }
}
