package dev.wits.editor.session;

import java.util.List;
import java.util.function.Supplier;
import javafx.event.Event;
import javafx.event.EventHandler;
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
        List<Window> blocked =
                Window.getWindows().stream().filter(Stage.class::isInstance).toList();
        EventHandler<Event> block = event -> {
            // Whatever the pointer was over must still hear that it has left.
            if (!event.getEventType().equals(MouseEvent.MOUSE_EXITED_TARGET)) {
                event.consume();
            }
            if (List.of(MouseEvent.MOUSE_PRESSED, KeyEvent.KEY_PRESSED, WindowEvent.WINDOW_CLOSE_REQUEST)
                    .contains(event.getEventType())) {
                pointOut.run();
            }
        };
        for (Window window : blocked) {
            window.addEventFilter(InputEvent.ANY, block);
            window.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, block);
        }
        try {
            return question.get();
        } finally {
            for (Window window : blocked) {
                window.removeEventFilter(InputEvent.ANY, block);
                window.removeEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, block);
            }
        }
    }
}
