package dev.wits.workspace.machine;

import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import java.util.List;

/** Makes several edits as one. */
final class Series {
    private Series() {}

    /** Applies edits in order, and points at an element whose address none of them changes. */
    static Edit.Result apply(Document document, List<Edit> edits, Address focus) {
        Document changed = document;
        for (Edit edit : edits) {
            changed = edit.change().apply(changed).document();
        }
        return new Edit.Result(changed, Edit.locate(focus, changed).start());
    }
}
