package dev.wits.schema.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Knows which behaviours can be parts of one agent, and so share that agent's variables. */
final class Companions {
    private final Map<String, Set<String>> callees = new HashMap<>();
    private final Map<String, Set<String>> callers = new HashMap<>();
    private final Map<String, Set<String>> knownCallers = new HashMap<>();
    private final Map<String, Set<String>> knownCompanions = new HashMap<>();
    private boolean stale;

    /** Notes that one runs another. Answers may leave that out until the next {@link #update}. */
    void add(String caller, String callee) {
        stale |= callees.computeIfAbsent(caller, unused -> new TreeSet<>()).add(callee);
        callers.computeIfAbsent(callee, unused -> new TreeSet<>()).add(caller);
    }

    /** Takes in what has been added, and returns whether any of it was new. */
    boolean update() {
        if (!stale) {
            return false;
        }
        knownCallers.clear();
        knownCompanions.clear();
        stale = false;
        return true;
    }

    /** Returns a behaviour and those that run it, directly or not. */
    Set<String> callersOf(String behavior) {
        return knownCallers.computeIfAbsent(behavior, unused -> closure(Set.of(behavior), callers));
    }

    /** Returns those, and all that they run. */
    Set<String> of(String behavior) {
        return knownCompanions.computeIfAbsent(behavior, unused -> closure(callersOf(behavior), callees));
    }

    private static Set<String> closure(Set<String> first, Map<String, Set<String>> next) {
        Set<String> found = new TreeSet<>(first);
        Deque<String> open = new ArrayDeque<>(first);
        while (!open.isEmpty()) {
            for (String behavior : next.getOrDefault(open.pop(), Set.of())) {
                if (found.add(behavior)) {
                    open.push(behavior);
                }
            }
        }
        return found;
    }
}
