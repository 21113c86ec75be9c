package dev.wits.editor.session;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.Outline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The state that views render. It knows none of them: they watch it, and change it through edits. */
public final class Session implements AutoCloseable {
    private final Workspace workspace;
    private final Checker checker;
    private final List<Runnable> watchers = new ArrayList<>();
    private final List<Consumer<Diagnosis>> awaitingCheck = new ArrayList<>();
    private Diagnosis diagnosis;
    private @Nullable Address selection;
    private String message = "";

    /** Makes the first check at once, since no view can be drawn without one. */
    public Session(Workspace workspace, Document sandboxPalette) {
        this.workspace = workspace;
        this.checker = new Checker(sandboxPalette);
        this.diagnosis = Diagnosis.of(workspace.documents(), sandboxPalette);
    }

    /** Calls a watcher now, and after each change to the documents, the selection, the check or the message. */
    public void watch(Runnable watcher) {
        watchers.add(watcher);
        watcher.run();
    }

    /** Returns the workspace. After changing it directly, call {@link #changed()}. */
    public Workspace workspace() {
        return workspace;
    }

    public Outline outline() {
        return new Outline(workspace.documents());
    }

    /** Returns the latest check, which may be a moment behind the documents. */
    public Diagnosis diagnosis() {
        return diagnosis;
    }

    public Declarations declarations() {
        return diagnosis.project().declarations();
    }

    /** Calls back once the check has caught up with the documents. */
    public void whenChecked(Consumer<Diagnosis> then) {
        if (isChecked()) {
            then.accept(diagnosis);
        } else {
            awaitingCheck.add(then);
        }
    }

    private boolean isChecked() {
        return diagnosis.project().files().equals(workspace.documents());
    }

    public Optional<Element> selected() {
        return Optional.ofNullable(selection).flatMap(workspace::find);
    }

    /** Selects an element or, for a note, a variable or the like, the node or definition that holds it. */
    public void select(Address element) {
        workspace.endTyping();
        selection = workspace.find(element).map(Session::owner).map(Address::of).orElse(null);
        notifyWatchers();
    }

    private static Element owner(Element element) {
        boolean isDetail = Catalogue.typeOf(element)
                .filter(type -> !Catalogue.isTreeNode(type) && type.children() == ElementType.Children.NONE)
                .isPresent();
        return isDetail && !Identities.definitionOf(element).equals(element)
                ? owner(element.parent().orElseThrow())
                : element;
    }

    /** Makes an edit, and returns what it made or moved. If it is refused, the message says why. */
    public Optional<Address> apply(Edit edit) {
        return attempt(() -> workspace.apply(edit));
    }

    /** Writes what a field holds so far. Fields do this on every keystroke, so nothing typed is ever pending. */
    public void type(Object field, Edit edit) {
        attempt(() -> workspace.type(field, edit));
    }

    private Optional<Address> attempt(Supplier<Address> change) {
        try {
            Address focus = change.get();
            changed();
            return Optional.of(focus);
        } catch (EditRefused refused) {
            say(requireNonNull(refused.getMessage()));
            return Optional.empty();
        }
    }

    /** Shows the workspace as it now is, and has it checked. */
    public void changed() {
        message = "";
        checker.check(workspace.documents(), this::checked);
        notifyWatchers();
    }

    private void checked(Diagnosis latest) {
        diagnosis = latest;
        notifyWatchers();
        List<Consumer<Diagnosis>> waiting = List.copyOf(awaitingCheck);
        awaitingCheck.clear();
        waiting.forEach(then -> then.accept(latest));
    }

    /** Returns a passing remark for the status bar, or "". */
    public String message() {
        return message;
    }

    public void say(String remark) {
        message = remark;
        notifyWatchers();
    }

    private void notifyWatchers() {
        watchers.forEach(Runnable::run);
    }

    @Override
    public void close() {
        checker.close();
    }
}
