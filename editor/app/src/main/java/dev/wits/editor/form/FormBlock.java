package dev.wits.editor.form;

import dev.wits.schema.xml.Element;
import javafx.scene.Node;

/** One band of a form. It lasts while its element keeps its address, so that its boxes keep the caret. */
public interface FormBlock {
    Node node();

    /** Shows the element that it was made for, as it now is. */
    void show(Element element);
}
