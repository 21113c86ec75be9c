package dev.wits.editor.session;

import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.PaletteEntry;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;

/** What a tab holds. */
public interface Page {
    Node node();

    String title();

    /** Returns the element or the file that it shows. */
    Address subject();

    /** Finds its subject in the documents as they now are. Returns false if that has gone. */
    boolean follow();

    /** Shows the session as it now is. Only the page in front is asked, and only after {@link #follow()}. */
    void refresh();

    /** Scrolls to the selection. */
    default void showSelection() {}

    /** Takes the keyboard. */
    default void focus() {
        node().requestFocus();
    }

    /** Hears through which pages' subjects, outermost first, the designer came here. */
    default void setCallers(List<Element> callers) {}

    /** Returns it and the pages that are unfolded inside it, at any depth. */
    default List<Page> withInsets() {
        return List.of(this);
    }

    /** Returns the innermost of those that holds the selection, which is the one that commands are for. */
    default Page inFocus() {
        return this;
    }

    /**
     * Unfolds one of its elements to show another page's subject in place, if it can, and returns that page.
     *
     * @param calls where several could show it, one that is among these is taken
     */
    default Optional<Page> unfoldTo(Element inner, List<Element> calls) {
        return Optional.empty();
    }

    /** Returns what the palette offers while it is in front. */
    default List<PaletteEntry> palette() {
        return List.of();
    }

    /** Adds one of those at the selection. */
    default void add(PaletteEntry entry) {}

    /** Returns controls of its own, which the inspector shows above the selected element's fields. */
    default Optional<Node> inspectorPanel() {
        return Optional.empty();
    }

    /** Returns whether those controls include one of the selected element's fields, which is then not shown twice. */
    default boolean panelHas(String field) {
        return false;
    }

    /** Hears that its tab has closed. */
    default void close() {}
}
