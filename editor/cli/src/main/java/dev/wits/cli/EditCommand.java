package dev.wits.cli;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.editor.Editor;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "edit", description = "Opens the editor.", footer = "%nExample:%n  wits edit my-ai")
final class EditCommand extends WitsCommand {
    private static final String WITHOUT_A_WINDOW = " Without a window, try 'wits run', 'wits test' and 'wits check'.";

    @Parameters(
            arity = "0..1",
            paramLabel = "PATH",
            description =
                    PATH_HELP
                            + " Without it, your own copy of the outpost sample, in ~/Wits/outpost, and a choice of the others.")
    private @Nullable Path path;

    @Override
    public Integer call() {
        if (path != null) {
            editable(path);
        }
        DisplayCheck.obstacle().ifPresent(obstacle -> {
            throw new CommandFailure(obstacle + WITHOUT_A_WINDOW);
        });
        Path project = path == null ? ownOutpost() : path;
        ClassArchive.ofLauncher().ifPresent(ClassArchive::renewOnExit);
        try {
            Editor.launch(project, WitsCommand::sandboxPalette, new SandboxLauncher(), path == null);
        } catch (UnsupportedOperationException e) {
            throw new CommandFailure("the editor cannot open a window (" + e.getMessage() + ")." + WITHOUT_A_WINDOW);
        }
        return Main.FINE;
    }

    private Path ownOutpost() {
        Path copy = ProjectTemplate.OUTPOST.home();
        if (!Files.exists(copy)) {
            ProjectTemplate.OUTPOST.copyTo(copy);
            err().println("wits: copied the outpost sample to " + copy);
        }
        return copy;
    }
}
