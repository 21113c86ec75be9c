package dev.wits.cli;

import dev.wits.debug.remote.RemoteGame;
import dev.wits.editor.GameLauncher;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts the sandbox as Play does, but in a JVM that is set to live for seconds. */
public final class BriefSandbox implements GameLauncher {

    private final SandboxLauncher real = new SandboxLauncher();

    @Override
    public List<String> command(Path project) {
        List<String> command = new ArrayList<>(real.command(project));
        command.addAll(1, RemoteGame.JVM_OPTIONS);
        return command;
    }

    @Override
    public List<Sample> samples() {
        return real.samples();
    }
}
