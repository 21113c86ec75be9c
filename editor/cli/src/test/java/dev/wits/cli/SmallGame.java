package dev.wits.cli;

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
import java.nio.file.Path;

/** A game that is not the sandbox, for a process of its own. It has ann and bob, and prints what they do. */
final class SmallGame {
    private SmallGame() {}

    private record Person(String name, double x) implements Body {}

    /** Takes the project's folder, how many ticks to play, and whether to wait for a debugger. */
    public static void main(String[] arguments) throws InterruptedException {
        Library library = Library.builder()
                .action("Work", node -> work(node.text("Label", ""), Status.RUNNING))
                .action("Blink", node -> work(node.text("Label", ""), Status.SUCCESS))
                .action("Try", node -> attempt(node.text("Excuse", "")))
                .load(Path.of(arguments[0]))
                .build();
        Simulation simulation = library.simulate(World.EMPTY, 1);
        Simulation.Trace trace = simulation.startTrace();
        simulation.onLog((agent, line) -> System.out.println(agent.name() + " says " + line));
        simulation.onFault(fault -> System.out.println("fault " + fault.message()));
        simulation.spawn("Main", new Person("ann", 0));
        simulation.spawn("Main", new Person("bob", 5));
        DebugServer server = DebugServer.start(
                simulation, DebugOptions.defaults().holdFirstTick(Boolean.parseBoolean(arguments[2])));
        try (server) {
            while (simulation.ticks() < Long.parseLong(arguments[1])) {
                simulation.tick(0.1);
                System.out.println("tick " + simulation.ticks());
                Thread.sleep(1);
            }
        }
        System.out.println("trace " + trace.hash());
    }

    private static Action attempt(StringValue excuse) {
        return agent -> excuse.get(agent).isEmpty() ? Status.FAILURE : agent.fail(excuse.get(agent));
    }

    private static Action work(StringValue label, Status result) {
        return new Action() {
            @Override
            public void start(Agent agent) {
                System.out.println(agent.name() + " starts " + label.get(agent));
            }

            @Override
            public Status tick(Agent agent) {
                return result;
            }

            @Override
            public void stop(Agent agent, Ending ending) {
                if (ending == Ending.ABORT) {
                    System.out.println(agent.name() + " aborts " + label.get(agent));
                }
            }
        };
    }
}
