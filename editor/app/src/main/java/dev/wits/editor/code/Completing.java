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

/** Suggests what could come next in a box, as it is typed in and on Ctrl+Space. */
public final class Completing {
    private static final KeyCombination ASK = KeyCombination.valueOf("Ctrl+Space");

    private final TextBox box;
    private final Supplier<Completer> completer;

    private final Dropdown dropdown;

    public Completing(TextBox box, Supplier<Completer> completer) {
        this.box = box;
        this.completer = completer;

        this.dropdown = new Dropdown(box.node());
        box.node().addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (ASK.match(key)) {
                key.consume();
                suggest(true);
            } else if (dropdown.isOpen() && (key.getCode() == KeyCode.BACK_SPACE || key.getCode() == KeyCode.DELETE)) {
                suggestSoon();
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
            dropdown.close();
        } else {
            offer(completion, asked || current.isSure() ? 0 : -1);
        }
    }

    /** Opens a list of values for the whole box, or closes it if it is open. */
    public void toggleChoices(List<String> choices) {
        if (dropdown.isOpen()) {
            dropdown.close();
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
            dropdown.close();
            return;
        }
        String offeredFor = box.text();
        dropdown.open(box.anchor(), completion.suggestions(), row, taken -> {
            if (box.text().equals(offeredFor)) {
                box.type(completion.start(), completion.end(), taken.text());
                if (taken.text().endsWith(".") || taken.text().endsWith("('")) {
                    suggest(true);
                }
            }
        });
    }

    public boolean isOpen() {
        return dropdown.isOpen();
    }

    public void close() {
        dropdown.close();
    }
}
