package dev.wits.runtime.engine.save;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Team;
import dev.wits.runtime.engine.state.StateOwner;
import java.util.Map;
import java.util.TreeMap;

/** Names the memories that {@code Key} and {@code Scope} share, whose numbers differ from one library to the next. */
public interface SharedMemoryNames {
    String nameOf(int number);

    int numberOf(String name);

    /** Returns what an owner remembers, by name. A cooldown's moment counts from now. */
    default Map<String, Long> save(StateOwner owner, long now) {
        Map<String, Long> saved = new TreeMap<>();
        for (int number = 0; number < owner.memoryCount(); number++) {
            // Semaphores are left out: the nodes that are inside take their places again when they resume.
            if (owner.recall(number) != 0 && !nameOf(number).startsWith("Semaphore")) {
                saved.put(nameOf(number), owner.recall(number) - origin(nameOf(number), now));
            }
        }
        return saved;
    }

    default void restore(StateOwner owner, Map<?, ?> saved, long now) {
        saved.forEach(
                (name, value) -> owner.remember(numberOf((String) name), (Long) value + origin((String) name, now)));
    }

    /** Moves the places that an agent holds in its team's semaphores to another team. */
    default void moveSemaphores(LiveAgent agent, Team from, Team to) {
        for (int number = 0; number < agent.memoryCount(); number++) {
            if (agent.recall(number) != 0 && nameOf(number).startsWith("Semaphore Team")) {
                from.remember(number, from.recall(number) - 1);
                to.remember(number, to.recall(number) + 1);
            }
        }
    }

    private static long origin(String name, long now) {
        return name.startsWith("Cooldown") ? now : 0;
    }
}
