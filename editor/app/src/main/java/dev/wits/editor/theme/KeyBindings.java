package dev.wits.editor.theme;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javafx.event.EventHandler;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** What some keys do in one control. A key that is bound goes no further. */
public final class KeyBindings implements EventHandler<KeyEvent> {
    private final Map<KeyCode, Runnable> actions = new EnumMap<>(KeyCode.class);
    private Predicate<KeyEvent> applies = key -> true;

    /** Starts on bindings that leave a key to the menus while Alt or the shortcut key is down. */
    public static KeyBindings plain() {
        return new KeyBindings().onlyIf(key -> !key.isAltDown() && !key.isShortcutDown());
    }

    public KeyBindings onlyIf(Predicate<KeyEvent> test) {
        applies = applies.and(test);
        return this;
    }

    public KeyBindings on(KeyCode key, Runnable action) {
        actions.put(key, action);
        return this;
    }

    public KeyBindings on(Set<KeyCode> keys, Runnable action) {
        keys.forEach(key -> on(key, action));
        return this;
    }

    @Override
    public void handle(KeyEvent key) {
        Runnable action = actions.get(key.getCode());
        if (action != null && applies.test(key)) {
            key.consume();
            action.run();
        }
    }
}
