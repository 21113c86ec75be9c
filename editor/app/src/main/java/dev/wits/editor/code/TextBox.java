package dev.wits.editor.code;

import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.scene.layout.Region;

/** What a field needs of the box that it is typed in, whether that has colours or not. */
public interface TextBox {
    Region node();

    String text();

    int caret();

    /** Returns the place on the screen that suggestions should hang from. */
    Bounds anchor();

    /** Changes the text as typing would, and leaves the caret after the change. */
    void type(int start, int end, String text);

    /** Changes the text without telling the listener. */
    void show(String text);

    void selectAll();

    /** Sets what it shows while it is empty. */
    void setPrompt(String prompt);

    /** Sets who hears the whole text after each change by the designer. */
    void setOnTyped(Consumer<String> listener);
}
