package dev.wits.editor.session;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.event.Event;
import javafx.event.EventDispatcher;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/**
 * Does what a modal dialog does, without JavaFX's modality. On Linux that fixes the size of the windows that it blocks,
 * and window managers answer by un-maximising them.
 */
final class InputBlock {
    private InputBlock() {}

    /**
     * Keeps the mouse, the keys and the close button from the open windows until a question has been answered.
     *
     * @param pointOut brings the question forward, when the designer tries one of those windows
     */
    static <T> T during(Supplier<T> question, Runnable pointOut) {
        Map<Window, EventDispatcher> blocked = Window.getWindows().stream()
                .filter(Stage.class::isInstance)
                .collect(Collectors.toMap(window -> window, Window::getEventDispatcher));
        // A filter would not do, since the window's other filters hear even of an event that it has consumed.
        blocked.forEach((window, usual) -> window.setEventDispatcher((event, tail) -> {
            if (!isBlocked(event)) {
                return usual.dispatchEvent(event, tail);
            }
            if (List.of(MouseEvent.MOUSE_PRESSED, KeyEvent.KEY_PRESSED, WindowEvent.WINDOW_CLOSE_REQUEST)
                    .contains(event.getEventType())) {
                pointOut.run();
            }
            event.consume();
            return null;
        }));
        try {
            return question.get();
        } finally {
            blocked.forEach(Window::setEventDispatcher);
        }
    }

    /** Whatever the pointer was over must still hear that it has left. */
    private static boolean isBlocked(Event event) {
        return event instanceof InputEvent
                ? !List.of(MouseEvent.MOUSE_EXITED, MouseEvent.MOUSE_EXITED_TARGET)
                        .contains(event.getEventType())
                : event.getEventType().equals(WindowEvent.WINDOW_CLOSE_REQUEST);
    }
}
