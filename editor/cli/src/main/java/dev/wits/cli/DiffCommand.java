package dev.wits.cli;

import static dev.wits.diagram.DisplayText.count;

import dev.wits.runtime.LoadException;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.compare.Diff;
import dev.wits.workspace.compare.DiffEntry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description = "Lists what changed between two versions, in nodes rather than lines.",
        footer = "%nExample:%n  wits diff old/guard.wits.xml guard.wits.xml%n  git difftool -y -x 'wits diff'")
final class DiffCommand extends WitsCommand {
    @Parameters(index = "0", paramLabel = "OLD", description = "A behaviour file, a project's folder or a bundle.")
    private Path old = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW", description = "Another.")
    private Path now = Path.of("");

    @Override
    public Integer call() {
        List<DiffEntry> changes = Diff.between(read(old), read(now), sandboxPalette());
        changes.forEach(out()::println);
        out().println(changes.isEmpty() ? "no changes" : count(changes.size(), "change"));
        return Main.FINE;
    }

    private List<Document> read(Path path) {
        List<Document> files = ProjectFiles.read(existing(path));
        if (isNothing(path, files.get(0))) {
            return List.of();
        }
        List<Finding> problems =
                files.stream().flatMap(file -> file.problem().stream()).toList();
        if (!problems.isEmpty()) {
            throw new LoadException(problems);
        }
        return files;
    }

    /** Git gives an empty file for one that a version lacks. */
    private static boolean isNothing(Path path, Document file) {
        return !Files.isDirectory(path)
                && path.toFile().length() == 0
                && file.text().isEmpty();
    }
}
