package dev.wits.debug.remote;

import dev.wits.Library;
import dev.wits.debug.DebugOptions;
import dev.wits.debug.DebugServer;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.Ending;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.World;
import java.io.PrintStream;
import java.nio.file.Path;

/** A game that is not the sandbox, for a process or a thread of its own. It has ann and bob, and prints what they do. */
final class SmallGame {
    private final PrintStream out;
    private volatile boolean over;

    SmallGame(PrintStream out) {
        this.out = out;
    }

    private record Person(String name, double x) implements Body {}

    /** Takes the project's folder, how many ticks to play, and whether to wait for a debugger. */
    public static void main(String[] arguments) throws InterruptedException {
        new SmallGame(System.out)
                .play(Path.of(arguments[0]), Long.parseLong(arguments[1]), Boolean.parseBoolean(arguments[2]));
    }

    void play(Path folder, long ticks, boolean waits) throws InterruptedException {
        Library library = Library.builder()
                .action("Work", node -> work(node.text("Label", ""), Status.RUNNING))
                .action("Blink", node -> work(node.text("Label", ""), Status.SUCCESS))
                .action("Try", node -> attempt(node.text("Excuse", "")))
                .load(folder)
                .build();
        Simulation simulation = library.simulate(World.EMPTY, 1);
        Simulation.Trace trace = simulation.startTrace();
        simulation.onLog((agent, line) -> out.println(agent.name() + " says " + line));
        simulation.onFault(fault -> out.println("fault " + fault.message()));
        simulation.spawn("Main", new Person("ann", 0));
        simulation.spawn("Main", new Person("bob", 5));
        DebugServer server = DebugServer.start(
                simulation, DebugOptions.defaults().stateFolder(folder).holdFirstTick(waits));
        try (server) {
            while (!over && simulation.ticks() < ticks) {
                simulation.tick(0.1);
                out.println("tick " + simulation.ticks());
                Thread.sleep(1);
            }
        }
        out.println("trace " + trace.hash());
    }

    void end() {
        over = true;
    }

    private static Action attempt(StringValue excuse) {
        return agent -> excuse.get(agent).isEmpty() ? Status.FAILURE : agent.fail(excuse.get(agent));
    }

    private Action work(StringValue label, Status result) {
        return new Action() {
            @Override
            public void start(Agent agent) {
                out.println(agent.name() + " starts " + label.get(agent));
            }

            @Override
            public Status tick(Agent agent) {
                return result;
            }

            @Override
            public void stop(Agent agent, Ending ending) {
                if (ending == Ending.ABORT) {
                    out.println(agent.name() + " aborts " + label.get(agent));
                }
            }
        };
    }
}
