package dev.wits.editor.code;

import dev.wits.workspace.code.Suggestion;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Drops a list of suggestions from a control, and steers it with the keys. Only Enter or a click takes one. */
public final class Dropdown {
    /** The style class of a button that opens and closes the list, so that pressing it is not a click elsewhere. */
    public static final String OPENER = "opener";

    private final Node control;
    private @Nullable SuggestionList list;

    public Dropdown(Node control) {
        this.control = control;
        control.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (list != null && isOpen() && steer(list, key.getCode())) {
                key.consume();
            }
        });
        control.focusedProperty().addListener((property, before, focused) -> close());
    }

    private boolean steer(SuggestionList open, KeyCode key) {
        switch (key) {
            case DOWN -> open.step(1);
            case UP -> open.step(-1);
            case ESCAPE -> close();
            case ENTER -> {
                return open.takeHighlighted();
            }
            case LEFT, RIGHT, HOME, END -> {
                close();
                return false;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    /**
     * Opens the list, unless it would be empty.
     *
     * @param anchor on the screen
     * @param row the one to highlight, or -1 for none
     */
    public void open(Bounds anchor, List<Suggestion> suggestions, int row, Consumer<Suggestion> taker) {
        if (suggestions.isEmpty() || control.getScene() == null) {
            close();
        } else {
            list = SuggestionList.of(control.getScene());
            list.open(control, anchor, suggestions, row, taker);
        }
    }

    public boolean isOpen() {
        return list != null && list.isOpenFor(control);
    }

    public void close() {
        if (list != null && isOpen()) {
            list.close();
        }
    }
}
