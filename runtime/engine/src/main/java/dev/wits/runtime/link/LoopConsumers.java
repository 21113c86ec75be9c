package dev.wits.runtime.link;

import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.event.EventConsumer;
import dev.wits.runtime.engine.event.LoopEvents;
import dev.wits.runtime.engine.job.LinkedJob;
import dev.wits.runtime.engine.save.StateAllocator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the waits and machines inside each loop of a program that is being linked. */
final class LoopConsumers {
    /** It has only the nodes that hold any, and whose parents are yet to be made. */
    private final Map<Task, List<EventConsumer>> inside = new HashMap<>();

    private final Set<EventConsumer> inALoop = new HashSet<>();

    /** Notes a node that has just been made, after all those directly inside it. */
    void add(Task node, List<Task> parts) {
        List<EventConsumer> found = new ArrayList<>();
        for (Task part : inside.isEmpty() ? List.<Task>of() : parts) {
            found.addAll(inside.getOrDefault(part, List.of()));
            inside.remove(part);
        }
        if (node instanceof EventConsumer listener) {
            inside.put(node, List.of(listener));
        } else if (!found.isEmpty()) {
            inside.put(node, found);
        }
    }

    /** Makes the rounds of a loop's body. Inner loops must ask first. */
    LoopEvents loopEvents(Task body, boolean admitsOld, StateAllocator allocator) {
        List<EventConsumer> innermost = new ArrayList<>();
        List<EventConsumer> deeper = new ArrayList<>();
        for (EventConsumer listener : inside.getOrDefault(body, List.of())) {
            (inALoop.add(listener) ? innermost : deeper).add(listener);
        }
        List<EventConsumer> all = new ArrayList<>(innermost);
        all.addAll(deeper);
        return new LoopEvents(body, all, innermost.size(), admitsOld, allocator);
    }

    /** Completes a job with the waits and machines in its outermost nodes. */
    void finish(LinkedJob job, List<Task> roots) {
        List<EventConsumer> all = new ArrayList<>();
        roots.forEach(root -> all.addAll(inside.getOrDefault(root, List.of())));
        all.sort(Comparator.comparing(inALoop::contains));
        job.finish(
                roots,
                all,
                all.stream().filter(listener -> !inALoop.contains(listener)).toList());
    }
}
