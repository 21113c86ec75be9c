package dev.wits.cli;

import dev.wits.schema.project.ProjectFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Starts a small project that checks, tests and runs.",
        footer = "%nExample:%n  wits new my-ai")
final class NewCommand extends WitsCommand {
    @Parameters(paramLabel = "DIR", description = "Where to put it. Files that are there already are left alone.")
    private Path folder = Path.of("");

    @Override
    public Integer call() {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw wrongCall(folder + " is a file; name a folder");
        }
        if (Files.exists(folder) && !ProjectFiles.find(folder).isEmpty()) {
            throw wrongCall(folder + " holds a project already; name another folder");
        }
        Template.STARTER.copyTo(folder);
        String argument = folder.toString().contains(" ") ? "\"" + folder + "\"" : folder.toString();
        out().println("Started a project in " + folder + ". Next:");
        Stream.of("edit", "test", "run").forEach(command -> out().println("  wits " + command + " " + argument));
        return Main.FINE;
    }
}
