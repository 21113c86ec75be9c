package dev.wits.editor;

import dev.wits.editor.code.ColouredText;
import dev.wits.editor.theme.Widgets;
import javafx.event.Event;
import javafx.event.EventDispatchChain;
import javafx.event.EventDispatcher;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * Returns the keyboard to the page after Enter or Escape in any field. The field has the key first, and keeps the
 * keyboard if it had a use for it: a new line, a suggestion, a list to close. Most fields consume these keys whatever
 * they do with them, so this goes by their effect.
 */
record FieldExit(Scene scene, EventDispatcher usual, Runnable focusPage) implements EventDispatcher {
    static void install(Scene scene, Runnable focusPage) {
        scene.setEventDispatcher(new FieldExit(scene, scene.getEventDispatcher(), focusPage));
    }

    @Override
    public @Nullable Event dispatchEvent(Event event, EventDispatchChain tail) {
        Node field = scene.getFocusOwner();
        if (!(event instanceof KeyEvent key) || !isExit(key) || !isField(field)) {
            return usual.dispatchEvent(event, tail);
        }
        String text = textOf(field);
        boolean hadList = hasOpenList();
        Event unconsumed = usual.dispatchEvent(event, tail);
        boolean used = key.getCode() == KeyCode.ESCAPE ? hadList : !text.equals(textOf(field));
        if (!used && field.equals(scene.getFocusOwner())) {
            focusPage.run();
        }
        return unconsumed;
    }

    private static boolean isExit(KeyEvent key) {
        return key.getEventType().equals(KeyEvent.KEY_PRESSED)
                && (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.ESCAPE);
    }

    private static boolean isField(@Nullable Node node) {
        return node != null
                && Widgets.isInside(
                        node,
                        TextInputControl.class,
                        ColouredText.class,
                        ComboBoxBase.class,
                        CheckBox.class,
                        Slider.class);
    }

    private static String textOf(Node field) {
        if (field instanceof ColouredText code) {
            return code.getText();
        }
        return field instanceof TextInputControl plain && !Widgets.isInside(field, ComboBoxBase.class)
                ? String.valueOf(plain.getText())
                : "";
    }

    private static boolean hasOpenList() {
        return Window.getWindows().stream()
                .anyMatch(window -> window instanceof PopupWindow && !(window instanceof Tooltip));
    }
}
