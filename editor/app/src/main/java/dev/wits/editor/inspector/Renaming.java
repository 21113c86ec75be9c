package dev.wits.editor.inspector;

import dev.wits.editor.session.Session;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.refactor.Renames;
import java.util.List;

/**
 * A name being typed, for something that others refer to. Each keystroke takes the last one's rename back and renames
 * from the original, so that it all is one step to undo and a half-typed name never takes over another's uses.
 */
final class Renaming {
    private final Session session;
    private final Address declaration;
    private final Renames renames;
    private List<Document> left;
    private boolean renamed;
    private String objection = "";

    Renaming(Session session, Address declaration) {
        this.session = session;
        this.declaration = declaration;
        this.left = session.workspace().documents();
        this.renames = new Renames(left, session.diagnosis().declaredIn(left));
    }

    /** Returns whether nothing else has changed the project since the last keystroke. */
    boolean isCurrent() {
        return left.equals(session.workspace().documents());
    }

    /** Renames it or, if it cannot have that name, leaves it with its original one. */
    void type(String name) {
        Workspace workspace = session.workspace();
        if (renamed) {
            workspace.undo();
        }
        List<String> original = texts();
        try {
            renames.rename(workspace, declaration, name.strip());
            objection = "";
        } catch (EditRefused refused) {
            objection = String.valueOf(refused.getMessage());
        }
        renamed = !original.equals(texts());
        left = workspace.documents();
        session.changed();
        if (!objection.isEmpty()) {
            session.say(objection);
        }
    }

    private List<String> texts() {
        return session.workspace().documents().stream().map(Document::text).toList();
    }

    /** Returns why it does not have the name that was last typed, or "". */
    String objection() {
        return objection;
    }
}
