package dev.wits.editor.files;

import dev.wits.diagram.paint.Icon;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Page;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Banner;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.scenario.LevelFiles;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import org.controlsfx.control.action.Action;

/** Takes in what other programs do to the project's files, and asks where that clashes with unsaved edits. */
public final class DiskChanges implements AutoCloseable {
    private final Workbench bench;
    private final EditorSession session;
    private final Workspace workspace;
    private final FolderWatcher watcher;
    private final Banner banner = new Banner("clash", Icon.WARNING);

    /** The page whose file is shown as text, because another program has left it ill-formed. */
    private Optional<Address> interrupted = Optional.empty();

    private Map<String, List<Long>> meshes;

    public DiskChanges(Workbench bench) {
        this.bench = bench;
        session = bench.session();
        workspace = session.workspace();
        meshes = new LevelFiles(workspace).meshVersions();
        watcher = new FolderWatcher(workspace.location(), this::catchUp);
        session.watch(() -> {
            watcher.watch(workspace.paths());
            ask();
        });
    }

    /** Returns the question, which shows itself when there is one. */
    public Node banner() {
        return banner;
    }

    public void catchUpSoon() {
        watcher.tellSoon();
    }

    /** Looks at the disk now. */
    public void catchUp() {
        boolean wasDirty = workspace.isDirty();
        Optional<Address> front = bench.navigator().current().map(Page::subject);
        boolean refreshed = workspace.refresh();
        Map<String, List<Long>> meshesBefore = meshes;
        meshes = new LevelFiles(workspace).meshVersions();
        if (refreshed) {
            session.changed();
            front.filter(subject -> !subject.path().isEmpty()).ifPresent(this::showIfBroken);
            interrupted.ifPresent(this::resumeIfMended);
            session.say("Loaded changes from disk.");
        } else if (wasDirty != workspace.isDirty() || !meshes.equals(meshesBefore)) {
            session.changed();
        }
        ask();
    }

    /** A graph whose file is no longer well-formed would otherwise just vanish. */
    private void showIfBroken(Address subject) {
        workspace.document(subject.file()).flatMap(Document::problem).ifPresent(problem -> {
            interrupted = Optional.of(subject);
            bench.navigator().showText(subject.file(), problem.location().offset());
        });
    }

    private void resumeIfMended(Address subject) {
        if (workspace.find(subject).isEmpty()) {
            return;
        }
        interrupted = Optional.empty();
        Address text = Address.ofFile(subject.file());
        if (bench.navigator().current().map(Page::subject).equals(Optional.of(text))) {
            bench.navigator().close(text);
            bench.navigator().open(subject);
        }
    }

    private void ask() {
        String file = workspace.clashes().stream().findFirst().orElse("");
        boolean gone = !file.isEmpty() && !Files.exists(workspace.pathOf(file));
        String question = file.isEmpty()
                ? ""
                : gone
                        ? "Another program has deleted " + file + ", which you have edited. Saving puts it back."
                        : "Another program has changed " + file + ", which you have edited too.";

        Action keep = Banner.action("Keep my edits", () -> keep(file));
        if (gone) {
            banner.say(question, keep);
        } else {
            banner.say(question, Banner.action("Discard my edits", () -> load(file)), keep);
        }
    }

    private void keep(String file) {
        workspace.keepEdits(file);
        session.say("Saving will put your version of " + file + " on disk.");
    }

    private void load(String file) {
        try {
            workspace.discard(file);
            session.changed();
            session.say("Your edits were discarded. Undo brings them back.");
        } catch (EditRefused refused) {
            bench.dialogs().tell("Could not load the changes", refused.getMessage());
        }
    }

    @Override
    public void close() {
        watcher.close();
    }
}
