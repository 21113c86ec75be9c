package dev.wits.editor.form;

import java.util.Optional;
import javafx.scene.Node;

/** What a row of a {@link PartList} shows between its grip and its buttons. */
public interface RowContent extends FormBlock {
    /** Returns what is always shown under the row's line. */
    default Optional<Node> body() {
        return Optional.empty();
    }

    /** Returns the fields that are shown once the row is opened, if it has any. */
    default Optional<FormBlock> details() {
        return Optional.empty();
    }

    /** Returns whether its line has no boxes, so that it must be opened to be edited. */
    default boolean isEditedInDetails() {
        return false;
    }

    /** Returns why what was typed in its line has not been taken, or "". */
    default String refusal() {
        return "";
    }

    /** Puts the caret where it is most likely wanted. */
    default void startTyping() {}
}
