package dev.wits.samples;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.World;
import java.nio.file.Path;
import org.jspecify.annotations.NullMarked;

/** Wounds a guard, who calls for help. Give it the folder {@code ai}, or a bundle of that. */
@NullMarked
public final class Guardroom {
    private Guardroom() {}

    public static void main(String[] arguments) {
        Library library = Library.builder()
                .action("Say", node -> {
                    StringValue words = node.instant().text("Words", "Hello");
                    return agent -> {
                        System.out.println(words.get(agent));
                        return Status.SUCCESS;
                    };
                })
                .load(Path.of(arguments[0]))
                .build();

        Simulation simulation = library.simulate(World.EMPTY, 1);
        Agent guard = simulation.spawn("Guard");
        guard.set(library.floatKey("Soldier", "health"), 20);
        simulation.tick(1.0 / 60);
    }
}
