package dev.wits.editor;

import dev.wits.workspace.UserSettings;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Where a window opens, and how large: as the last one was left, so far as the screen allows. */
final class WindowPlacement {
    private static final double LEAST_WIDTH = 1100;
    private static final double LEAST_HEIGHT = 600;

    private WindowPlacement() {}

    /** Returns the size that a new window has, in the middle of the screen. */
    static Rectangle2D bounds(UserSettings settings) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(
                screen.getWidth(),
                Math.max(LEAST_WIDTH, settings.size("window.width").orElse(1680)));
        double height = Math.min(
                screen.getHeight(),
                Math.max(LEAST_HEIGHT, settings.size("window.height").orElse(1050)));
        return new Rectangle2D(
                screen.getMinX() + (screen.getWidth() - width) / 2,
                screen.getMinY() + (screen.getHeight() - height) / 2,
                width,
                height);
    }

    /** Shows a stage, unless it is showing already, and remembers its size when it closes. */
    static void show(Stage stage, UserSettings settings) {
        if (stage.isShowing()) {
            return;
        }
        Rectangle2D bounds = bounds(settings);
        stage.setMinWidth(Math.min(LEAST_WIDTH, bounds.getWidth() - 1));
        stage.setMinHeight(Math.min(LEAST_HEIGHT, bounds.getHeight() - 1));
        stage.setX(bounds.getMinX());
        stage.setY(bounds.getMinY());
        stage.show();
        // Some Linux window managers shrink a new window to 200 pixels unless it asks for another size once shown.
        stage.setWidth(bounds.getWidth());
        stage.setHeight(bounds.getHeight());
        if (Boolean.parseBoolean(settings.text("window.maximised"))) {
            stage.setMaximized(true);
        }
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> remember(stage, settings));
    }

    private static void remember(Stage stage, UserSettings settings) {
        settings.set("window.maximised", String.valueOf(stage.isMaximized()));
        if (!stage.isMaximized() && !stage.isFullScreen()) {
            settings.setSize("window.width", stage.getWidth());
            settings.setSize("window.height", stage.getHeight());
        }
    }
}
