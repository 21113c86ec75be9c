package dev.wits.editor.code;

import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.scene.control.TextField;

/** A box for one line of plain text. */
public final class PlainBox implements TextBox {
    private final TextField field = new TextField();
    private Consumer<String> listener = text -> {};
    private boolean showing;

    public PlainBox() {
        field.setMinWidth(0);
        field.textProperty().addListener((property, before, text) -> {
            if (!showing) {
                listener.accept(text);
            }
        });
    }

    @Override
    public TextField node() {
        return field;
    }

    @Override
    public String text() {
        return field.getText();
    }

    @Override
    public int caret() {
        return field.getCaretPosition();
    }

    @Override
    public Bounds anchor() {
        return field.localToScreen(field.getLayoutBounds());
    }

    @Override
    public void type(int start, int end, String text) {
        field.replaceText(start, end, text);
    }

    @Override
    public void show(String text) {
        showing = true;
        field.setText(text.replaceAll("\\p{Cntrl}", " "));
        field.positionCaret(field.isFocused() ? field.getLength() : 0);
        showing = false;
    }

    @Override
    public void selectAll() {
        field.selectAll();
    }

    @Override
    public void setPrompt(String prompt) {
        field.setPromptText(prompt);
    }

    @Override
    public void setOnTyped(Consumer<String> newListener) {
        listener = newListener;
    }
}
