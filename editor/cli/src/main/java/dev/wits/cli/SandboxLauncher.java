package dev.wits.cli;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.editor.GameLauncher;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lets the editor's Play start the sandbox, as this same command in a second process. */
final class SandboxLauncher implements GameLauncher {
    @Override
    public List<String> command(Path project) {
        List<String> command = new ArrayList<>(thisCommand());
        command.addAll(List.of(
                "run",
                project.toAbsolutePath().toString(),
                "--debug",
                "--wait",
                "--end-with",
                String.valueOf(ProcessHandle.current().pid())));
        return command;
    }

    /** Returns the words that start this same command again. */
    static List<String> thisCommand() {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                absoluteClassPath(),
                Main.class.getName());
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

    private static String absoluteClassPath() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
    }
}
