package dev.wits.editor.theme;

import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.Tone;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.NotificationPane;
import org.controlsfx.control.action.Action;
import org.jspecify.annotations.Nullable;

/** A strip across the window that says something until it is dealt with. Unlike a dialog, it takes no keystrokes. */
public final class Banner extends StackPane {
    private final Icon icon;

    /** Made for the first message, since most banners never have one and each would hold up the window. */
    private @Nullable Strip strip;

    public Banner(String id, Icon icon) {
        this.icon = icon;
        setId(id);
    }

    public static Action action(String label, Runnable work) {
        return new Action(label, event -> work.run());
    }

    /** Makes the action that does nothing but hide it. */
    public Action dismissal() {
        return action("Dismiss", this::hide);
    }

    /** Shows a message, or hides for "". Saying the same again leaves its buttons, which may be being pressed. */
    public void say(String message, Action... actions) {
        if (message.isEmpty()) {
            hide();
            return;
        }
        if (strip == null) {
            strip = new Strip(icon);
            getChildren().add(strip);
        }
        if (!message.equals(getText()) || !labelsOf(List.of(actions)).equals(labelsOf(strip.getActions()))) {
            strip.getActions().setAll(actions);
        }
        // Given the text, the library would slide the bar out and in again.
        strip.setText(message);
        strip.show();
    }

    public void hide() {
        if (strip != null) {
            strip.hide();
        }
    }

    public boolean isShowing() {
        return strip != null && strip.isShowing();
    }

    public String getText() {
        return strip == null ? "" : strip.getText();
    }

    private static List<String> labelsOf(List<Action> actions) {
        return actions.stream().map(Action::getText).toList();
    }

    private static final class Strip extends NotificationPane {
        private final Region bar;

        Strip(Icon icon) {
            boolean isError = icon.equals(Icon.ERROR);
            setText("");
            setGraphic(Widgets.icon(isError ? new Icon(icon.symbol(), Tone.CANVAS) : icon));
            Widgets.setState(this, "error", isError);
            // Only a bar at the bottom grows to fit text that wraps, and the library's close button cannot be tabbed
            // to.
            setShowFromTop(false);
            setCloseButtonVisible(false);
            setFocusTraversable(false);
            setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
            // Without a skin it would miss a message that comes before its first frame.
            setSkin(createDefaultSkin());
            bar = (Region) lookup(".notification-bar");
            // The bar swallows every key.
            Widgets.passShortcutsAround(this, () -> true);
        }

        /** It has no content to cover. The bar is given room of its own instead, so that it hides no tab and no card. */
        @Override
        protected double computePrefHeight(double width) {
            return bar.prefHeight(width);
        }

        @Override
        protected double computeMinHeight(double width) {
            return computePrefHeight(width);
        }

        @Override
        public Orientation getContentBias() {
            return Orientation.HORIZONTAL;
        }
    }
}
