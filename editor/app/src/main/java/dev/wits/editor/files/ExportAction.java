package dev.wits.editor.files;

import static java.util.Objects.requireNonNull;

import dev.wits.editor.canvas.LatestResultWorker;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Dialogs;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.export.Export;
import dev.wits.workspace.export.JavaKeys;
import dev.wits.workspace.form.Diagnosis;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** File › Export for the game: writes the bundle and, if asked, the Java keys. */
public final class ExportAction {
    private final Workbench bench;
    private final EditorSession session;
    private final BooleanSupplier save;
    private final LatestResultWorker writer = new LatestResultWorker();
    private final TextField bundle = Widgets.field("export-bundle", "");
    private final TextField sources = Widgets.field("export-keys", "None. A folder such as src/main/java");
    private final TextField className = Widgets.field("export-class", "");

    /** It saves first, so that what ships is what is on disk. */
    public ExportAction(Workbench bench, BooleanSupplier save) {
        this.save = save;
        this.bench = bench;
        this.session = bench.session();
    }

    public Command command() {
        return new Command("Export for the game…", "", writer::isIdle, this::ask);
    }

    private void ask() {
        Path project = session.workspace().location().toAbsolutePath().normalize();
        String key = "export " + project;
        List<String> last = bench.settings().list(key);
        bundle.setText(
                last.size() == 3
                        ? last.get(0)
                        : project.resolveSibling(session.workspace().name() + ".json")
                                .toString());
        sources.setText(last.size() == 3 ? last.get(1) : "");
        className.setText(last.size() == 3 ? last.get(2) : JavaKeys.USUAL_CLASS);

        if (bench.dialogs()
                .askForm(
                        "Export a bundle for the game",
                        "Export",
                        form(),
                        this::objection,
                        bundle,
                        sources,
                        className)) {
            List<String> answers = List.of(
                    bundle.getText().strip(),
                    sources.getText().strip(),
                    className.getText().strip());
            bench.settings().set(key, answers);
            session.whenChecked(diagnosis -> start(diagnosis, answers.get(0), answers.get(1), answers.get(2)));
        }
    }

    private GridPane form() {
        Dialogs dialogs = bench.dialogs();
        String name = session.workspace().name();
        Button chooseBundle =
                Widgets.browse(bundle, () -> dialogs.askNewFile("Where to put the bundle", name, "Bundles", ".json"));
        Button chooseSources = Widgets.browse(sources, () -> dialogs.askFolder("The game's Java sources"));
        GridPane form = new GridPane(10, 8);
        form.addRow(0, Widgets.label("Bundle", "muted"), bundle, chooseBundle);
        form.addRow(1, Widgets.label("Java keys in", "muted"), sources, chooseSources);
        form.addRow(2, Widgets.label("Their class", "muted"), className);
        GridPane.setHgrow(bundle, Priority.ALWAYS);
        return form;
    }

    private String objection() {
        File file = new File(bundle.getText().strip());
        if (!file.isAbsolute()
                || !(sources.getText().isBlank() || new File(sources.getText().strip()).isAbsolute())) {
            return "Give whole paths.";
        }
        if (!Export.canBeBundle(file)) {
            return "The bundle is one JSON file, such as ai.json.";
        }
        return JavaKeys.isClassName(className.getText().strip()) ? "" : "Name a class, such as com.studio.Keys.";
    }

    private void start(Diagnosis diagnosis, String file, String keys, String keysClass) {
        if (diagnosis.hasErrors()) {
            session.say("Nothing was exported, since the project has errors. See Problems.");
        } else if (session.workspace().isDirty() && !save.getAsBoolean()) {
            session.say("Nothing was exported, since the project could not be saved.");
        } else {
            Map<String, Path> paths = diagnosis.project().files().stream()
                    .collect(Collectors.toMap(
                            Document::name, document -> session.workspace().pathOf(document.name())));
            Export export = new Export(
                    diagnosis.project(), session.workspace().location(), name -> requireNonNull(paths.get(name)));
            writer.run(
                    () -> write(export, file, keys, keysClass),
                    failure -> failure.ifPresentOrElse(
                            why -> bench.dialogs().tell("The export failed", why),
                            () -> session.say("Exported " + file + "."
                                    + (export.needsGroovy() ? " Its scripts need wits-groovy." : ""))));
        }
    }

    /** Returns why it failed, if it did. */
    private static Optional<String> write(Export export, String file, String keys, String keysClass) {
        try {
            if (keys.isEmpty()) {
                export.writeBundle(Path.of(file));
            } else {
                export.writeBundleAndKeys(Path.of(file), Path.of(keys), keysClass);
            }
            return Optional.empty();
        } catch (IOException | InvalidPathException e) {
            return Optional.of(e.getMessage() + ". Check the paths and their permissions.");
        }
    }
}
