package dev.wits.cli;

import dev.wits.schema.project.ProjectFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Starts a small project that checks, tests and runs, and sets git up to merge it.",
        footer = "%nExample:%n  wits new my-ai")
final class NewCommand extends WitsCommand {
    @Parameters(paramLabel = "DIR", description = "Where to put it. Files that are there already are left alone.")
    private Path folder = Path.of("");

    @Override
    public Integer call() {
        requireFolderOrNothing(folder);
        if (Files.exists(folder) && !ProjectFiles.find(folder).isEmpty()) {
            throw wrongCall(folder + " holds a project already; name another folder");
        }
        ProjectTemplate.STARTER.copyTo(folder);
        if (!GitSetup.install(folder)) {
            err().println("wits: git is not set up; once it works there, run 'wits merge --install " + folder + "'");
        }
        out().println("Started a project in " + folder + ". Give that path to the commands edit, test and run.");
        return Main.FINE;
    }
}
