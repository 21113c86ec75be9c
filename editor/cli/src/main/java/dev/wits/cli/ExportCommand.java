package dev.wits.cli;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.runtime.LoadException;
import dev.wits.schema.Problem;
import dev.wits.schema.project.Project;
import dev.wits.workspace.export.Export;
import dev.wits.workspace.export.JavaKeys;
import dev.wits.workspace.export.OutputKind;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Checks a project, and writes it as one JSON bundle for a game to ship.",
        footer =
                "%nExample:%n  wits export my-ai --out assets/ai.json --keys src/main/java --keys-class com.studio.Keys")
final class ExportCommand extends WitsCommand {
    @Parameters(paramLabel = "PATH", description = PATH_HELP)
    private Path path = Path.of("");

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The bundle. It replaces an earlier bundle, and no other file.")
    private Path file = Path.of("");

    @Option(
            names = "--keys",
            paramLabel = "DIR",
            description =
                    "Also write Java constants for variables, events and behaviours, below this folder of sources.")
    private @Nullable Path sources;

    @Option(names = "--keys-class", paramLabel = "NAME", description = "Their class: " + JavaKeys.USUAL_CLASS + ".")
    private @Nullable String className;

    @Option(
            names = "--no-source",
            description = "Leave out the behaviour files, which only scripts, the debugger and other tools need.")
    private boolean noSource;

    @Override
    public Integer call() {
        String keys = Objects.requireNonNullElse(className, JavaKeys.USUAL_CLASS);
        checkOptions(keys);
        Project project = check(editable(path));
        List<Problem> problems = problemsOf(project, path);
        if (problems.stream().anyMatch(Problem::isError)) {
            throw new LoadException(problems);
        }
        problems.forEach(out()::println);
        checkOutput(OutputKind.BUNDLE, file);
        Export export = new Export(project, path, Path::of);
        if (noSource) {
            if (export.needsGroovy()) {
                throw wrongCall("this project has scripts, which need their sources; leave out --no-source");
            }
            export.leaveOutSources();
        }
        try {
            if (sources == null) {
                export.writeBundle(file);
            } else {
                export.writeBundleAndKeys(file, sources, keys);
            }
        } catch (NoSuchFileException missing) {
            throw new CommandFailure("there is no " + missing.getFile() + "; check each scenario's Level");
        } catch (IOException e) {
            throw new CommandFailure("cannot export (" + e.getMessage() + "); check the paths and their permissions");
        }
        out().println("Exported " + path + " to " + file + ".");
        if (sources != null) {
            out().println("Wrote the keys to " + Export.keysFile(sources, keys) + ".");
        }
        if (export.needsGroovy()) {
            err().println("wits: this project has scripts, so the game also needs wits-groovy");
        }
        return Main.FINE;
    }

    private void checkOptions(String keys) {
        if (!Export.canBeBundle(file.toFile())) {
            throw wrongCall("--out names the bundle, which is one JSON file; name one such as ai.json");
        }
        if (className != null && sources == null) {
            throw wrongCall("--keys-class needs --keys");
        }
        if (!JavaKeys.isClassName(keys)) {
            throw wrongCall(keys + " cannot name the class; write one such as com.studio.Keys");
        }
    }
}
