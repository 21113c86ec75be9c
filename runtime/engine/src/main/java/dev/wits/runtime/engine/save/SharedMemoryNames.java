package dev.wits.runtime.engine.save;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Team;
import dev.wits.runtime.engine.state.StateOwner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Numbers the memories that {@code Key} and {@code Scope} share in a library. A save knows them by name. */
public final class SharedMemoryNames {
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<String> names = new ArrayList<>();

    public synchronized String nameOf(int number) {
        // A node that has never run holds 0, whether or not there is such a memory.
        return number < names.size() ? names.get(number) : "";
    }

    public synchronized int numberOf(String name) {
        if (numbers.putIfAbsent(name, names.size()) == null) {
            names.add(name);
        }
        return requireNonNull(numbers.get(name));
    }

    /** Returns what an owner remembers, by name. A cooldown's moment counts from now. */
    Map<String, Long> save(StateOwner owner, long now) {
        Map<String, Long> saved = new TreeMap<>();
        for (int number = 0; number < owner.memoryCount(); number++) {
            // Semaphores are left out: the nodes that are inside take their places again when they resume.
            if (owner.recall(number) != 0 && !nameOf(number).startsWith("Semaphore")) {
                saved.put(nameOf(number), owner.recall(number) - origin(nameOf(number), now));
            }
        }
        return saved;
    }

    void restore(StateOwner owner, Map<?, ?> saved, long now) {
        saved.forEach(
                (name, value) -> owner.remember(numberOf((String) name), (Long) value + origin((String) name, now)));
    }

    /** Moves the places that an agent holds in its team's semaphores to another team. */
    public void moveSemaphores(LiveAgent agent, Team from, Team to) {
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
