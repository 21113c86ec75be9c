package dev.wits.editor.inspector;

import dev.wits.editor.session.EditorSession;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.names.References;
import dev.wits.workspace.refactor.Renames;
import java.util.List;
import java.util.Optional;

/**
 * A name being typed, for something that others refer to. Each keystroke takes the last one's rename back and renames
 * from the original, so that it all is one step to undo and a half-typed name never takes over another's uses.
 */
public final class RenameField {
    private final EditorSession session;
    private final Rename rename;
    private final Renames renames;
    private List<Document> left;
    private boolean renamed;
    private String objection = "";

    private interface Rename {
        void make(Renames renames, Workspace workspace, String name);
    }

    private RenameField(EditorSession session, Rename rename) {
        this.session = session;
        this.rename = rename;
        this.left = session.documents();
        this.renames = new Renames(left, session.diagnosis().declaredIn(left));
    }

    /** An entity or a marker that nothing uses may take the name of another, which is how a marker joins a route. */
    static RenameField of(EditorSession session, Address declaration) {
        return new RenameField(session, (renames, workspace, name) -> {
            if (renames.isUnusedPlacement(declaration)) {
                workspace.apply(ValueEdits.set(declaration, "Name", name));
            } else {
                renames.rename(workspace, declaration, name);
            }
        });
    }

    /** Gives something a name that is complete, or says why it cannot have it. */
    public static void once(EditorSession session, Address declaration, String name) {
        new RenameField(session, (renames, workspace, to) -> renames.rename(workspace, declaration, to)).type(name);
    }

    /** Starts on a value of an enum, unless nothing uses that value. */
    public static Optional<RenameField> ofValue(EditorSession session, Address enumeration, String value) {
        RenameField renaming = new RenameField(
                session,
                (renames, workspace, name) -> renames.rename(
                        workspace,
                        renames.references().valueAt(enumeration, value).orElseThrow(),
                        name));
        References references = renaming.renames.references();
        return references
                .valueAt(enumeration, value)
                .filter(symbol -> !references.usagesOf(symbol).isEmpty())
                .map(used -> renaming);
    }

    /** Returns whether nothing else has changed the project since the last keystroke. */
    public boolean isCurrent() {
        return left.equals(session.documents());
    }

    /** Renames it or, if it cannot have that name, leaves it with its original one. */
    public void type(String name) {
        Workspace workspace = session.workspace();
        if (renamed) {
            workspace.undo();
        }
        List<String> original = texts();
        try {
            rename.make(renames, workspace, name.strip());
            objection = "";
        } catch (EditRefused refused) {
            objection = refused.getMessage();
        }
        renamed = !original.equals(texts());
        left = workspace.documents();
        session.changed();
        if (!objection.isEmpty()) {
            session.say(objection);
        }
    }

    private List<String> texts() {
        return session.documents().stream().map(Document::text).toList();
    }

    /** Returns why it does not have the name that was last typed, or "". */
    public String objection() {
        return objection;
    }
}
