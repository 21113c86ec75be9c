package dev.wits.runtime.link;

import dev.wits.runtime.engine.Keeper;
import dev.wits.runtime.engine.Listener;
import dev.wits.runtime.engine.Rounds;
import dev.wits.runtime.engine.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the waits and machines inside each loop of a program that is being linked. */
final class Listeners {
    /** It has only the nodes that hold any, and whose parents are yet to be made. */
    private final Map<Task, List<Listener>> inside = new HashMap<>();

    private final Set<Listener> inALoop = new HashSet<>();

    /** Notes a node that has just been made, after all those directly inside it. */
    void add(Task node, List<Task> parts) {
        List<Listener> found = new ArrayList<>();
        for (Task part : inside.isEmpty() ? List.<Task>of() : parts) {
            found.addAll(inside.getOrDefault(part, List.of()));
            inside.remove(part);
        }
        if (node instanceof Listener listener) {
            inside.put(node, List.of(listener));
        } else if (!found.isEmpty()) {
            inside.put(node, found);
        }
    }

    /** Makes the rounds of a loop's body. Inner loops must ask first. */
    Rounds rounds(Task body, boolean admitsOld, Keeper keeper) {
        List<Listener> innermost = new ArrayList<>();
        List<Listener> deeper = new ArrayList<>();
        for (Listener listener : inside.getOrDefault(body, List.of())) {
            (inALoop.add(listener) ? innermost : deeper).add(listener);
        }
        List<Listener> all = new ArrayList<>(innermost);
        all.addAll(deeper);
        return new Rounds(body, all, innermost.size(), admitsOld, keeper);
    }
}
