package dev.wits.cli;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.importers.Imported;
import dev.wits.importers.Importer;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Translates a file of BehaviorTree.CPP, Groot, gdx-ai, behavior3 or SCXML into a behaviour file.",
        footer = "%nExample:%n  wits import door.scxml --out my-ai --name Door")
final class ImportCommand extends WitsCommand {
    @Parameters(paramLabel = "FILE", description = "The file to translate. Its content tells its format.")
    private Path file = Path.of("");

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "A new folder, or a project to add to. Nothing is overwritten.")
    private Path folder = Path.of("");

    @Option(names = "--name", paramLabel = "NAME", description = "Names the main behaviour.")
    private String name = "";

    @Override
    public Integer call() {
        if (Files.isDirectory(existing(file))) {
            throw wrongCall(file + " is a folder; name one file");
        }
        requireFolderOrNothing(folder);
        List<Document> neighbours = Files.exists(folder)
                ? ProjectFiles.find(folder).stream().map(ProjectFiles::readFile).toList()
                : List.of();
        Imported imported = Importer.translate(file, name, neighbours);
        imported.problems().forEach(out()::println);
        String text = imported.text()
                .orElseThrow(() -> new CommandFailure("nothing was written"
                        + (imported.problems().stream()
                                        .anyMatch(problem -> problem.message().contains("already defined"))
                                ? "; --name gives the behaviour another name"
                                : "")));
        Path target = folder.resolve(imported.behavior().replaceAll("[^A-Za-z0-9_-]+", "_") + ProjectFiles.EXTENSION);
        write(target, text);
        out().println("Imported " + imported.behavior() + " into " + target + ".");
        return Main.FINE;
    }

    private void write(Path target, String text) {
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            throw new CommandFailure(target + " is in the way; move it, or give another --name or --out");
        }
        try {
            Files.createDirectories(folder.toAbsolutePath());
            Files.writeString(target, text, StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw CommandFailure.cannotWrite(target, e);
        }
    }
}
