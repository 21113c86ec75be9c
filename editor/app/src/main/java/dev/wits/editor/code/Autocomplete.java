package dev.wits.editor.code;

import dev.wits.workspace.code.Completer;
import dev.wits.workspace.code.Completion;
import dev.wits.workspace.code.Suggestion;
import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Suggests what could come next in a box, as it is typed in and on Ctrl+Space. */
public final class Autocomplete {
    private static final KeyCombination ASK = KeyCombination.valueOf("Ctrl+Space");

    private final TextBox box;
    private final Supplier<Completer> completer;

    /** Made when it is first needed, since it is a window and a panel has dozens of boxes. */
    private @Nullable SuggestionList list;

    public Autocomplete(TextBox box, Supplier<Completer> completer) {
        this.box = box;
        this.completer = completer;

        box.node().focusedProperty().addListener((property, before, focused) -> close());
        box.node().addEventFilter(MouseEvent.MOUSE_PRESSED, press -> close());
        box.node().addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (ASK.match(key)) {
                key.consume();
                suggest(true);
            } else if (list != null && isOpen() && steer(list, key.getCode())) {
                key.consume();
            }
        });
        box.node().addEventFilter(KeyEvent.KEY_TYPED, key -> {
            boolean printable = key.getCharacter().chars().anyMatch(letter -> !Character.isISOControl(letter));
            // Ctrl with Alt is how Windows reports AltGr, which many keyboards need for a brace.
            if (printable && !key.isMetaDown() && (!key.isControlDown() || key.isAltDown())) {
                suggestSoon();
            } else if (key.isControlDown() && key.getCharacter().equals(" ")) {
                key.consume();
            }
        });
    }

    /** Returns whether the open list has used a key up. Only Enter or a click takes a suggestion. */
    private boolean steer(SuggestionList open, KeyCode key) {
        switch (key) {
            case DOWN -> open.step(1);
            case UP -> open.step(-1);
            case ESCAPE, LEFT, RIGHT, HOME, END -> close();
            case BACK_SPACE, DELETE -> suggestSoon();
            default -> {}
        }
        return key == KeyCode.ENTER
                ? open.takeHighlighted()
                : key == KeyCode.DOWN || key == KeyCode.UP || key == KeyCode.ESCAPE;
    }

    /** Waits for the key to reach the text. */
    private void suggestSoon() {
        Platform.runLater(() -> suggest(false));
    }

    private void suggest(boolean asked) {
        Scene scene = box.node().getScene();
        if (scene == null || !box.node().equals(scene.getFocusOwner())) {
            return;
        }
        Completer current = completer.get();
        Completion completion = current.at(box.text(), box.caret(), asked);
        if (!asked && completion.isFinished()) {
            close();
        } else {
            offer(completion, asked || current.isSure() ? 0 : -1);
        }
    }

    /** Opens a list of values for the whole box, or closes it if it is open. */
    public void toggleChoices(List<String> choices) {
        if (isOpen()) {
            close();
            return;
        }
        box.node().requestFocus();
        List<Suggestion> suggestions =
                choices.stream().map(choice -> Suggestion.of(choice, "")).toList();
        offer(
                new Completion(0, box.text().length(), "", suggestions),
                Math.max(0, choices.indexOf(box.text().strip())));
    }

    private void offer(Completion completion, int row) {
        if (completion.suggestions().isEmpty()) {
            close();
            return;
        }
        String offeredFor = box.text();
        if (list == null) {
            list = new SuggestionList(box);
        }
        list.open(completion.suggestions(), row);
        list.setOnSuggestion(event -> {
            Suggestion taken = event.getSuggestion();
            close();
            if (box.text().equals(offeredFor)) {
                box.type(completion.start(), completion.end(), taken.text());
                if (taken.text().endsWith(".") || taken.text().endsWith("('")) {
                    suggest(true);
                }
            }
        });
    }

    public boolean isOpen() {
        return list != null && list.isShowing();
    }

    public void close() {
        if (list != null) {
            list.hide();
        }
    }
}
