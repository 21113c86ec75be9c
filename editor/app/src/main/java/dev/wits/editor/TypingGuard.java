package dev.wits.editor;

import dev.wits.editor.code.ColouredText;
import dev.wits.editor.theme.Widgets;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Sees that no key is lost, and knows when the designer is typing, so that nothing takes the field away meanwhile. */
final class TypingGuard {
    private boolean typing;

    void watch(Scene scene) {
        // A new control ignores keys until it has a skin, and quick typing comes before the frame that would give it
        // one.
        scene.focusOwnerProperty().subscribe(owner -> {
            if (owner instanceof Control control && control.getSkin() == null) {
                control.applyCss();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            boolean printable = event.getCharacter().chars().anyMatch(character -> !Character.isISOControl(character));
            typing |= printable && !event.isShortcutDown() && isInField(event.getTarget());
        });
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            // The function keys play and step, and whoever presses one wants to see where the game stops.
            typing &= !event.getCode().isFunctionKey();
        });
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            typing &= isInField(event.getTarget());
        });
    }

    boolean isTyping() {
        return typing;
    }

    private static boolean isInField(Object target) {
        return Widgets.isInside(target, TextInputControl.class, ColouredText.class);
    }
}
