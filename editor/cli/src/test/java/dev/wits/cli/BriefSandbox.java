package dev.wits.cli;

import dev.wits.editor.GameLauncher;
import java.nio.file.Path;
import java.util.List;

/** Starts the sandbox as Play does, but in a JVM that is set to live for seconds. */
public final class BriefSandbox implements GameLauncher {

    private final SandboxLauncher real = new SandboxLauncher();

    @Override
    public List<String> command(Path project) {
        List<String> words = real.command(project);
        List<String> command = ChildJvm.command(List.of());
        command.addAll(words.subList(ThisJava.wits(List.of()).size(), words.size()));
        return command;
    }

    @Override
    public List<Sample> samples() {
        return real.samples();
    }
}
