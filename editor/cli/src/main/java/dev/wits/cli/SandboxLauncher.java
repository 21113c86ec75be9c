package dev.wits.cli;

import dev.wits.editor.GameLauncher;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lets the editor's Play start the sandbox, as this same command in a second process. */
final class SandboxLauncher implements GameLauncher {
    @Override
    public List<String> command(Path project) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                absoluteClassPath(),
                Main.class.getName(),
                "run",
                project.toAbsolutePath().toString(),
                "--debug",
                "--wait",
                "--end-with",
                String.valueOf(ProcessHandle.current().pid()));
    }

    @Override
    public void startProject(Path folder) throws IOException {
        try {
            Template.STARTER.copyTo(folder);
        } catch (Refusal refusal) {
            throw new IOException(refusal.getMessage(), refusal);
        }
    }

    private static String absoluteClassPath() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
    }
}
