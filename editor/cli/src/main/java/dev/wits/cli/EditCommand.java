package dev.wits.cli;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.editor.Editor;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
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
        obstacle().ifPresent(obstacle -> {
            throw new CommandFailure(obstacle + WITHOUT_A_WINDOW);
        });
        Path project = path == null ? ownOutpost() : path;
        try {
            Editor.launch(project, sandboxPalette(), new SandboxLauncher(), path == null);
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

    /** Returns what is known to keep a window from opening, before JavaFX tries and fails in its own words. */
    private static Optional<String> obstacle() {
        if (!System.getProperty("os.name").startsWith("Linux")) {
            return Optional.empty();
        }
        if (Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isEmpty()) {
            return Optional.of("the editor needs a display, and DISPLAY is not set.");
        }
        return lacksGtk()
                ? Optional.of("the editor needs GTK 3; on Debian or Ubuntu, install libgtk-3-0.")
                : Optional.empty();
    }

    /** Says so only when the loader's own list lacks it. Some systems find libraries in other ways. */
    private static boolean lacksGtk() {
        if (System.getenv("LD_LIBRARY_PATH") != null) {
            return false;
        }
        try {
            byte[] libraries = Files.readAllBytes(Path.of("/etc/ld.so.cache"));
            return !new String(libraries, StandardCharsets.ISO_8859_1).contains("libgtk-3.so");
        } catch (IOException noSuchList) {
            return false;
        }
    }
}
