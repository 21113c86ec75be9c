package dev.wits.editor.session;

import dev.wits.workspace.edit.Address;
import java.util.List;

/** Brings things into view. The tabs do it; everything else asks. */
public interface Navigator {
    /**
     * Selects an element and shows it on its graph, if it is on one.
     *
     * @param callers the names of the behaviours through which it was reached, outermost first
     */
    void reveal(Address element, List<String> callers);

    default void reveal(Address element) {
        reveal(element, List.of());
    }

    /** Shows a file as text, with the caret at an offset. */
    void showText(String file, int offset);
}
