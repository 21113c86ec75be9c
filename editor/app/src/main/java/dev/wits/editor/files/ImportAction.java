package dev.wits.editor.files;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.canvas.LatestResultWorker;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.ValidationMarks;
import dev.wits.editor.theme.Widgets;
import dev.wits.importers.Imported;
import dev.wits.importers.Importer;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.EditRefused;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** File › Import: translates another tool's file into the project. */
public final class ImportAction {
    private final Workbench bench;
    private final EditorSession session;
    private final LatestResultWorker translator = new LatestResultWorker();

    public ImportAction(Workbench bench) {
        this.bench = bench;
        this.session = bench.session();
    }

    public Command command() {
        return new Command("Import…", "", translator::isIdle, this::ask);
    }

    private void ask() {
        String tools = "BehaviorTree.CPP, gdx-ai, behavior3 or SCXML";
        String[] patterns = {"*.xml", "*.tree", "*.btree", "*.b3", "*.json", "*.scxml"};
        bench.dialogs().askFile("Import from another tool", tools, patterns).ifPresent(this::start);
    }

    /** Reads and translates a file off the JavaFX thread, and opens the result. */
    public void start(Path file) {
        start(file, "");
    }

    private void start(Path file, String name) {
        List<Document> neighbours = session.documents();
        session.say("Importing " + file.getFileName() + "…");
        translator.run(() -> Importer.translate(file, name, neighbours), imported -> finish(file, imported));
    }

    private void finish(Path file, Imported imported) {
        session.say("");
        if (session.outline().named(imported.behavior()).findAny().isPresent()) {
            bench.askNewName("The project has a " + imported.behavior() + " already. What is this one called?")
                    .ifPresent(name -> start(file, name));
        } else if (imported.text().isEmpty()) {
            report("Nothing was imported from " + file.getFileName(), imported.problems());
        } else {
            add(imported);
        }
    }

    private void add(Imported imported) {
        Address behavior;
        try {
            behavior = ImportEdits.add(session.workspace(), imported);
        } catch (EditRefused refused) {
            String file = session.workspace().fileFor(imported.behavior());
            bench.dialogs().tell("Nothing was imported", "It belongs in " + file + ", which must be mended first.");
            return;
        }
        session.changed();
        bench.navigator().open(behavior);
        session.say("Imported " + imported.behavior() + ".");
        if (!imported.problems().isEmpty()) {
            report(
                    "Imported " + imported.behavior() + ", with "
                            + DisplayText.count(imported.problems().size(), "warning"),
                    imported.problems());
        }
    }

    private void report(String headline, List<Finding> problems) {
        VBox rows = new VBox(10, problems.stream().map(ImportAction::row).toArray(Node[]::new));
        ScrollPane list = Widgets.scrolling(rows);
        list.setPrefViewportHeight(Math.min(320, 20 + 60 * problems.size()));
        bench.dialogs().tell(headline, list);
    }

    private static Node row(Finding problem) {
        String place = (problem.isError() ? "Error" : "Warning") + " at line " + problem.line() + ", column "
                + problem.column() + " of " + problem.file().replaceAll(".*[/\\\\]", "");
        Label where = Widgets.styled(new Label(place, Widgets.icon(ValidationMarks.of(problem))), "muted");
        return new VBox(2, where, Widgets.paragraph(problem.message(), "message"));
    }
}
