package dev.wits.schema.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Knows which behaviours can be parts of one agent, and so share that agent's variables. */
final class Companions {
    private final Map<String, Set<String>> callees = new HashMap<>();
    private final Map<String, Set<String>> callers = new HashMap<>();
    private final Map<String, Set<String>> knownCallers = new HashMap<>();
    private final Map<String, Set<String>> knownCompanions = new HashMap<>();
    private final Set<String> all = new LinkedHashSet<>();
    private boolean stale;

    /** Notes that one runs another. Answers may leave that out until the next {@link #update}. */
    void add(String caller, String callee) {
        all.add(caller);
        all.add(callee);
        stale |=
                callees.computeIfAbsent(caller, unused -> new LinkedHashSet<>()).add(callee);
        callers.computeIfAbsent(callee, unused -> new LinkedHashSet<>()).add(caller);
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

    private Set<String> closure(Set<String> first, Map<String, Set<String>> next) {
        Set<String> found = new LinkedHashSet<>(first);
        Deque<String> open = new ArrayDeque<>(first);
        // Where all jobs can run each other, the first step finds them all.
        while (!open.isEmpty() && found.size() < all.size()) {
            for (String behavior : next.getOrDefault(open.pop(), Set.of())) {
                if (found.add(behavior)) {
                    open.push(behavior);
                }
            }
        }
        return found;
    }
}
