package dev.wits.cli;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.editor.GameLauncher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Lets the editor's Play start the sandbox, as this same command in a second process. */
final class SandboxLauncher implements GameLauncher {
    @Override
    public List<String> command(Path project) {
        List<String> options =
                ClassArchive.ofLauncher().map(ClassArchive::options).orElse(List.of());
        List<String> command = new ArrayList<>(ThisJava.wits(options));
        command.addAll(List.of(
                "run",
                project.toAbsolutePath().toString(),
                "--debug",
                "--wait",
                "--end-with",
                String.valueOf(ProcessHandle.current().pid())));
        return command;
    }

    @Override
    public void startProject(Path folder) throws IOException {
        try {
            ProjectTemplate.STARTER.copyTo(folder);
            GitSetup.install(folder);
        } catch (CommandFailure refusal) {
            throw new IOException(refusal.getMessage(), refusal);
        }
    }

    @Override
    public List<Sample> samples() {
        return ProjectTemplate.samples();
    }

    @Override
    public Path ownCopyOf(Sample sample) throws IOException {
        ProjectTemplate template = ProjectTemplate.valueOf(sample.name().toUpperCase(Locale.ROOT));
        try {
            if (!Files.exists(template.home())) {
                template.copyTo(template.home());
            }
        } catch (CommandFailure refusal) {
            throw new IOException(refusal.getMessage(), refusal);
        }
        return template.home();
    }
}
