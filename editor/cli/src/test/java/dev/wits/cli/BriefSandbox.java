package dev.wits.cli;

import dev.wits.editor.GameLauncher;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts the sandbox as Play does, but in a JVM that is set to live for seconds. */
public final class BriefSandbox implements GameLauncher {
    /** Java's optimising compiler would take more time than it had left to give back. */
    private static final List<String> JVM_OPTIONS = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private final SandboxLauncher real = new SandboxLauncher();

    @Override
    public List<String> command(Path project) {
        List<String> command = new ArrayList<>(real.command(project));
        command.addAll(1, JVM_OPTIONS);
        return command;
    }

    @Override
    public List<Sample> samples() {
        return real.samples();
    }
}
