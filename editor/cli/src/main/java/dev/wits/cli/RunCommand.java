package dev.wits.cli;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.cli.terminal.VisibleText;
import dev.wits.debug.DebugOptions;
import dev.wits.debug.DebugServer;
import dev.wits.debug.GameControls;
import dev.wits.debug.Recorder;
import dev.wits.program.Parameter;
import dev.wits.program.text.Spelling;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Simulation;
import dev.wits.sandbox.Sandbox;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.project.Project;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.value.BadValue;
import dev.wits.workspace.export.OutputKind;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Runs a project's scenario in the sandbox, with no window. Prints its log, a summary and, last,"
                + " a digest of every node's result and every change of a variable.",
        footer = "%nExample:%n  wits run samples/outpost --ticks 600 --seed 1")
final class RunCommand extends WitsCommand {
    private static final long USUAL_TICKS = 600;
    private static final int MOST_AGENTS = 1_000_000;

    @Parameters(paramLabel = "PATH", description = PATH_HELP)
    private Path path = Path.of("");

    @Option(names = "--ticks", paramLabel = "N", description = "How many ticks to run: 600, or with --debug no end.")
    private @Nullable Long ticks;

    @Option(names = "--seed", paramLabel = "N", description = "Decides every random draw, in place of the scenario's.")
    private @Nullable Long seed;

    @Option(names = "--behavior", paramLabel = "NAME", description = "Run this behaviour in an empty world instead.")
    private @Nullable String behavior;

    @Option(names = "--agents", paramLabel = "N", description = "How many agents run the --behavior: 1.")
    private @Nullable Integer agents;

    @Option(names = "--debug", description = "Start the debug server, and run in real time.")
    private boolean debug;

    @Option(names = "--wait", description = "With --debug, hold the first tick until a debugger says to go on.")
    private boolean waits;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Write a recording, which 'wits edit FILE' opens. Its usual ending is .witsrec.")
    private @Nullable Path recording;

    /** Lets an editor that is killed take its game with it. */
    @Option(names = "--end-with", paramLabel = "PID", hidden = true)
    private @Nullable Long owner;

    @Override
    public Integer call() {
        checkOptions();
        if (owner != null) {
            endWith(owner);
        }
        if (debug
                || recording != null
                || ProjectFiles.bundleWithoutSources(path).isEmpty()) {
            checkProject();
        }
        boolean isRestarted = false;
        while (run(open(), waits || isRestarted)) {
            isRestarted = true;
        }
        return Main.FINE;
    }

    /** Plays one game, and returns whether a debugger has asked for it to start over. */
    private boolean run(Sandbox sandbox, boolean holds) {
        Simulation simulation = sandbox.simulation();
        simulation.onLog((agent, message) ->
                out().println(VisibleText.logLine(simulation.time(), agent.name() + ": " + message)));
        simulation.onFault(fault -> out().println(VisibleText.logLine(simulation.time(), fault.toString())));
        Simulation.Trace trace = simulation.startTrace();

        try {
            Optional<Recorder> recorder =
                    Optional.ofNullable(recording).map(file -> Recorder.start(simulation, file, titleOf(path)));
            if (!debug) {
                playAtOnce(sandbox);
            } else if (playInRealTime(sandbox, holds)) {
                return true;
            }
            recorder.ifPresent(Recorder::close);
        } catch (UncheckedIOException e) {
            throw new CommandFailure(String.valueOf(e.getMessage()));
        }

        sandbox.summary().stream().map(VisibleText::line).forEach(out()::println);
        out().println("trace " + trace.hash());
        return false;
    }

    private void playAtOnce(Sandbox sandbox) {
        for (long left = Objects.requireNonNullElse(ticks, USUAL_TICKS); left > 0; left--) {
            sandbox.tick();
        }
    }

    private void checkOptions() {
        if (recording != null) {
            checkOutput(OutputKind.RECORDING, recording);
        }
        if (ticks != null && ticks < 0) {
            throw wrongCall("--ticks cannot be negative");
        }
        if (agents != null && behavior == null) {
            throw wrongCall("--agents needs --behavior; a scenario says for itself who stands in it");
        }
        if (agents != null && (agents < 1 || agents > MOST_AGENTS)) {
            throw wrongCall("--agents must be from 1 to " + MOST_AGENTS);
        }
        if (waits && !debug) {
            throw wrongCall("--wait needs --debug");
        }
    }

    private Sandbox open() {
        if (behavior == null) {
            return Sandbox.openScenario(path, seed == null ? OptionalLong.empty() : OptionalLong.of(seed));
        }
        try {
            return Sandbox.openEmpty(
                    path, behavior, Objects.requireNonNullElse(agents, 1), Objects.requireNonNullElse(seed, 1L));
        } catch (IllegalArgumentException cannotSpawn) {
            throw wrongCall(String.valueOf(cannotSpawn.getMessage()));
        }
    }

    /** Checks the files as {@code wits check} does, and that they have what is to be run. */
    private void checkProject() {
        Project project = check(path);
        if (project.hasErrors()) {
            throw new LoadException(project.problems());
        }
        project.problems().forEach(err()::println);
        if (behavior == null) {
            LevelWarnings.of(project).forEach(err()::println);
        }
        if (!project.usesSandbox()) {
            err().println("wits: this project has Palettes=\"None\", but 'wits run' plays the sandbox, which cannot run"
                    + " another game's actions; 'wits test' can mock them");
        }
        List<String> known = project.declarations().behaviors().stream()
                .map(BehaviorDeclaration::name)
                .toList();
        String choices = Spelling.oneOf(known, "name a behaviour");
        if (behavior != null) {
            String name = behavior;
            checkArguments(project.declarations()
                    .behavior(name)
                    .orElseThrow(() -> wrongCall(BadValue.missing(0, "behaviour", name, known, choices)
                            .problem())));
        } else if (project.scenario().isEmpty()) {
            throw wrongCall(path + " has no <Scenario> to run; add one, or give --behavior and " + choices);
        }
    }

    private void checkArguments(BehaviorDeclaration chosen) {
        for (Parameter parameter : chosen.parameters()) {
            if (parameter.attribute().required()) {
                throw wrongCall(chosen.name() + " needs " + parameter.name()
                        + ", which --behavior cannot give; run it from a <Scenario> or another tree");
            }
        }
    }

    private boolean playInRealTime(Sandbox sandbox, boolean holds) {
        RealTimeGame game = new RealTimeGame(sandbox);
        // Starting over would replace what has been recorded.
        GameControls controls = game.controls(recording == null);
        DebugOptions options = DebugOptions.defaults()
                .named(titleOf(path))
                .holdFirstTick(holds)
                .controls(controls);
        try (DebugServer server = DebugServer.start(sandbox.simulation(), options)) {
            err().println("wits: debug server on loopback port " + server.port() + ", process "
                    + ProcessHandle.current().pid() + (holds ? "; waiting for a debugger" : ""));
            return game.play(server, Objects.requireNonNullElse(ticks, Long.MAX_VALUE));
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to report to once the process exits.
    private static void endWith(long pid) {
        Runnable end = () -> System.exit(Main.FINE);
        ProcessHandle.of(pid).ifPresentOrElse(process -> process.onExit().thenRun(end), end);
    }
}
