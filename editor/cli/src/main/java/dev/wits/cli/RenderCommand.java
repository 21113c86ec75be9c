package dev.wits.cli;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.picture.DiagramImage;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.text.Spelling;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.export.LevelImages;
import dev.wits.workspace.export.OutputKind;
import dev.wits.workspace.form.ProjectOutline;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "render",
        description =
                "Draws a tree, a machine, a utility selector, a planner or a target as SVG or PNG, with the pickers that are written inside it. It needs no display.",
        footer = "%nExample:%n  wits render samples/outpost --behavior Guard --out guard.svg")
final class RenderCommand extends WitsCommand {
    @Parameters(paramLabel = "PATH", description = PATH_HELP)
    private Path path = Path.of("");

    @Option(names = "--behavior", required = true, paramLabel = "NAME", description = "What to draw.")
    private String name = "";

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "Ends in .svg or .png. It replaces an earlier picture from Wits, and no other file.")
    private Path file = Path.of("");

    @Option(names = "--light", description = "Uses the light theme.")
    private boolean light;

    @Override
    public Integer call() {
        // Otherwise Java 2D connects to whatever display is named, and fails if that is stale.
        System.setProperty("java.awt.headless", "true");
        DiagramImage.Format format = DiagramImage.Format.of(file)
                .orElseThrow(() -> wrongCall("--out must name a file that ends in .svg or .png, not " + file));
        Project project = check(path);
        DiagramImage picture = pictureOf(project).withPickers(project.declarations());
        OutputKind kind = format == DiagramImage.Format.PNG ? OutputKind.PNG : OutputKind.SVG;
        new LevelImages(project.files(), Path::of).objectionTo(file).ifPresent(objection -> {
            throw wrongCall(objection);
        });
        checkOutput(kind, file);
        write(kind, file, picture.bytes(format, light ? ColorTheme.LIGHT : ColorTheme.DARK));
        if (format == DiagramImage.Format.PNG && !picture.fitsPng()) {
            err().println("wits: " + name + " is too large for its text to show in a PNG; use .svg");
        }
        project.problems().stream().filter(Finding::isError).forEach(out()::println);
        out().println("Drew " + name + " in " + file + ".");
        return project.hasErrors() ? Main.FAILED : Main.FINE;
    }

    private DiagramImage pictureOf(Project project) {
        ProjectOutline outline = new ProjectOutline(project.files());
        List<Element> named = outline.named(name).toList();
        if (!named.isEmpty()) {
            return named.stream()
                    .flatMap(definition -> DiagramImage.of(definition, project.declarations()).stream())
                    .findFirst()
                    .orElseThrow(() -> wrongCall(
                            name + " has no graph; name a tree, a machine, a utility selector, a planner or a target"));
        }
        List<Finding> unread = project.files().stream()
                .flatMap(document -> document.problem().stream())
                .toList();
        if (!unread.isEmpty()) {
            unread.forEach(out()::println);
            throw new CommandFailure(name + " is not in the files that could be read; mend the others");
        }
        List<String> names = outline.definitions().stream()
                .filter(definition -> ProjectOutline.isBehavior(definition) || definition.is(Definitions.TARGET))
                .map(definition -> definition.value("Name"))
                .toList();
        throw wrongCall("there is no behaviour " + Spelling.quote(name) + "; "
                + Spelling.advice(name, names, Spelling.oneOf(names, "check its name")));
    }
}
