package dev.wits.editor.canvas;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.NestedDiagram;
import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.picture.DiagramImage;
import dev.wits.editor.session.Workbench;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.export.LevelImages;
import dev.wits.workspace.export.OutputKind;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.stage.FileChooser;

/** Writes the graph in front to a picture file, as it is drawn. */
final class PictureExport {
    private PictureExport() {}

    static void ask(Workbench bench, GraphPage<?> page) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Export a picture of " + page.title());
        chooser.setInitialFileName(page.title().replaceAll("[^\\p{L}\\p{N}]+", "-") + ".png");
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("PNG or SVG", "*.png", "*.svg"));
        File chosen = bench.dialogs().choose(chooser::showSaveDialog).orElse(null);
        if (chosen == null) {
            return;
        }
        Path file = chosen.toPath();
        DiagramImage.Format format = DiagramImage.Format.of(file).orElse(null);
        if (format == null) {
            bench.dialogs().tell("Nothing was exported", "End the file's name with .png or .svg.");
            return;
        }
        DiagramImage picture = new DiagramImage(page.element(), withInsets(page));
        ColorTheme shade = bench.theme().shade().get();
        Workspace workspace = bench.workspace();
        List<Document> project = workspace.documents();
        new LatestResultWorker()
                .run(
                        () -> new LevelImages(project, workspace::pathOf)
                                .objectionTo(file)
                                .or(() -> kindOf(format).objectionTo(file))
                                .map(objection -> objection + ".")
                                .or(() -> write(picture, format, shade, file)),
                        failure -> failure.ifPresentOrElse(
                                why -> bench.dialogs().tell("Nothing was exported", why),
                                () -> bench.say("Exported " + file + ".")));
    }

    private static Diagram withInsets(GraphPage<?> page) {
        List<NestedDiagram.Inner> inners = new ArrayList<>();
        for (Inset inset : page.unfolded.all()) {
            inset.room()
                    .ifPresent(room -> inners.add(new NestedDiagram.Inner(
                            withInsets(inset.page()),
                            room,
                            inset.shift().getX(),
                            inset.shift().getY())));
        }
        return new NestedDiagram(page.diagram(), inners);
    }

    private static OutputKind kindOf(DiagramImage.Format format) {
        return format == DiagramImage.Format.PNG ? OutputKind.PNG : OutputKind.SVG;
    }

    /** Returns why it failed, if it did. */
    private static Optional<String> write(
            DiagramImage picture, DiagramImage.Format format, ColorTheme shade, Path file) {
        if (format == DiagramImage.Format.PNG && !picture.fitsPng()) {
            return Optional.of(
                    "This graph is too large for its text to show in a PNG. End the name with .svg instead.");
        }
        try {
            kindOf(format).write(file, picture.bytes(format, shade));
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(file + " cannot be written. Check its permissions and the disk.");
        }
    }
}
