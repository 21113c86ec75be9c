package dev.wits.editor.session;

import dev.wits.workspace.edit.Address;
import javafx.scene.Node;

/** What a tab holds. */
public interface Page {
    Node node();

    String title();

    /** Returns the definition or the file that it shows. */
    Address subject();

    /** Shows the session as it now is. Returns false if its subject has gone. */
    boolean refresh();
}
