package dev.wits.importers.translation;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What passes over a file have found out, such as the types that it does not state. It only grows, so translating again
 * until it stops growing must end.
 */
public final class KnownFacts {
    private final Map<List<Object>, InferredType> guesses = new HashMap<>();
    private final Map<List<Object>, Set<String>> lists = new HashMap<>();

    private boolean grew;

    public InferredType typeOf(Object... subject) {
        return guesses.computeIfAbsent(List.of(subject), unused -> new InferredType(() -> grew = true));
    }

    /** Returns the names that have been noted under a heading, in order. */
    public List<String> all(Object... heading) {
        return List.copyOf(lists.getOrDefault(List.of(heading), Set.of()));
    }

    public boolean has(String name, Object... heading) {
        return lists.getOrDefault(List.of(heading), Set.of()).contains(name);
    }

    public void note(String name, Object... heading) {
        grew |= lists.computeIfAbsent(List.of(heading), unused -> new LinkedHashSet<>())
                .add(name);
    }

    /** Returns whether it has grown since this was last asked. */
    public boolean hasGrown() {
        boolean answer = grew;
        grew = false;
        return answer;
    }
}
