package dev.wits.editor.session;

import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.ProjectOutline;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The state that views render. It knows none of them: they watch it, and change it through edits. */
public final class EditorSession implements AutoCloseable {
    /** What is edited along with its parent, and never selected by itself. */
    private static final List<ElementType> DETAILS =
            List.of(Parts.COMMENT, Parts.ARGUMENT, ScoringParts.POINT, ScoringParts.CURVE);

    private final Workspace workspace;
    private final BackgroundChecker checker;

    /** A panel that is built when first shown starts watching in the middle of a notification. */
    private final List<Runnable> watchers = new CopyOnWriteArrayList<>();

    private final List<Consumer<Diagnosis>> awaitingCheck = new ArrayList<>();
    private Diagnosis diagnosis;
    private List<Address> selection = List.of();
    private String message = "";

    /** The documents alone do not tell, because an edit to a level leaves them as they were. */
    private boolean checking = true;

    /**
     * Starts the first check. Until that is done, the diagnosis is that of an empty project. Files that are
     * {@code fromGame} are checked against that game's palette, and have come without their levels.
     */
    public EditorSession(Workspace workspace, Document palette, boolean fromGame) {
        this.workspace = workspace;
        this.checker = new BackgroundChecker(palette, fromGame);
        this.diagnosis = Diagnosis.of(List.of(), palette);
        checker.check(workspace, this::checked);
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

    public List<Document> documents() {
        return workspace.documents();
    }

    /** Returns what an element of an earlier version has become, if it is still there. */
    public Optional<Element> follow(Element earlier) {
        return workspace.follow(earlier);
    }

    /** Does the same for several, and leaves out those that have gone. */
    public List<Element> followAll(Collection<Element> earlier) {
        return earlier.stream().flatMap(element -> follow(element).stream()).toList();
    }

    public ProjectOutline outline() {
        return new ProjectOutline(workspace.documents());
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

    /** Returns whether the diagnosis is about the documents as they now are. */
    public boolean isChecked() {
        return !checking && diagnosis.project().files().equals(workspace.documents());
    }

    /** Returns the element that was selected last, which is the one that the inspector shows. */
    public Optional<Element> selected() {
        return selection.isEmpty() ? Optional.empty() : workspace.find(selection.get(selection.size() - 1));
    }

    public Optional<Element> selectedDefinition() {
        return selected().map(NodeIds::definitionOf);
    }

    /** Returns all that is selected, in the order it was picked. */
    public List<Element> picked() {
        return selection.stream()
                .flatMap(address -> workspace.find(address).stream())
                .toList();
    }

    /** Returns what a command should work on: all that is selected, in the file's order, but nothing inside another. */
    public List<Element> selection() {
        List<Element> outermost = new ArrayList<>();
        int covered = 0;
        for (Element element : picked().stream()
                .sorted(Comparator.comparingInt(Element::start))
                .toList()) {
            if (element.start() >= covered) {
                outermost.add(element);
                covered = element.end();
            }
        }
        return outermost;
    }

    /** Selects an element or, for a note, a variable or the like, what holds it. */
    public void select(Address element) {
        select(List.of(element));
    }

    /** Selects several elements of one file. */
    public void select(List<Address> elements) {
        workspace.endTyping();
        selection = elements.stream()
                .flatMap(address -> workspace.find(address).stream())
                .map(EditorSession::owner)
                .distinct()
                .map(Address::of)
                .toList();
        notifyWatchers();
    }

    private static Element owner(Element element) {
        Element definition = NodeIds.definitionOf(element);
        // A behaviour's variables have no place on its graph, but those of other definitions are rows of a form.
        boolean isVariable = element.has(Trait.VARIABLE);
        boolean isDetail = !definition.equals(element)
                && (isVariable
                        ? ProjectOutline.isBehavior(definition)
                        : DETAILS.stream().anyMatch(element::is));
        return isDetail ? owner(element.parent().orElseThrow()) : element;
    }

    /** Makes an edit, and returns what it made or moved. If it is refused, the message says why. */
    public Optional<Address> apply(Edit edit) {
        return attempt(() -> workspace.apply(edit));
    }

    /** Does the same for an edit that may shift what is selected, such as a variable put before it, and follows that. */
    public Optional<Address> applyKeepingSelection(Edit edit) {
        List<Element> picked = picked();
        return attempt(() -> {
            Address focus = workspace.apply(edit);
            List<Address> followed = Address.ofAll(followAll(picked));
            selection = followed.isEmpty() && !picked.isEmpty() ? List.of(focus) : followed;
            return focus;
        });
    }

    /** Does the same for work that applies several edits to the workspace, which become one step to undo. */
    public Optional<Address> together(String label, Address subject, Supplier<Address> work) {
        return attempt(() -> workspace.together(label, subject, work));
    }

    /** Writes what a field holds so far. Fields do this on every keystroke, so nothing typed is ever pending. */
    public void type(Object field, Edit edit) {
        attempt(() -> workspace.type(field, edit));
    }

    /** Does the same for a field of elements in several files, with one edit for each file. */
    public void type(Object field, List<Edit> edits) {
        attempt(() -> workspace.type(field, edits));
    }

    private Optional<Address> attempt(Supplier<Address> change) {
        try {
            Address focus = change.get();
            changed();
            return Optional.of(focus);
        } catch (EditRefused refused) {
            say(refused.getMessage());
            return Optional.empty();
        }
    }

    /** Shows the workspace as it now is, and has it checked. */
    public void changed() {
        message = "";
        selection = selection.stream()
                .map(address -> workspace.find(address).isPresent() ? address : address.definition())
                .distinct()
                .toList();
        checking = true;
        checker.check(workspace, this::checked);
        notifyWatchers();
    }

    private void checked(Diagnosis latest) {
        diagnosis = latest;
        checking = false;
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
        for (Runnable watcher : watchers) {
            try {
                watcher.run();
            } catch (RuntimeException fault) {
                // One broken view must not stop the others from following an edit.
                Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), fault);
            }
        }
    }

    @Override
    public void close() {
        checker.close();
    }
}
