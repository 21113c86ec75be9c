package dev.wits.runtime.plan;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.save.SavedField;
import dev.wits.runtime.engine.save.StateAllocator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps a list of a planner's entries in each agent, and in saves. */
final class PlanStore implements SavedField {
    private final int index;

    private final List<Task> known;

    /** Takes every step and part that an entry can name, which may be filled in later. */
    PlanStore(String name, StateAllocator allocator, List<Task> known) {
        this.index = allocator.layout().oneRef();

        this.known = known;
        allocator.keep(name, this);
    }

    /** Only so that the agent's reference has a type to be cast to. */
    private record Held(List<PlanEntry> entries) {}

    List<PlanEntry> of(LiveAgent agent) {
        return agent.refs[index] instanceof Held held ? held.entries() : List.of();
    }

    void put(LiveAgent agent, List<PlanEntry> entries) {
        agent.refs[index] = entries.isEmpty() ? null : new Held(entries);
    }

    @Override
    public Object get(LiveAgent agent) {
        return of(agent).stream()
                .map(entry -> List.of(
                        keyOf(entry.step()),
                        entry.values(),
                        entry.descent().parts().stream().map(this::keyOf).toList()))
                .toList();
    }

    @Override
    public boolean set(LiveAgent agent, @Nullable Object saved) {
        Map<Object, Task> byKey = new HashMap<>();
        known.forEach(task -> byKey.put(keyOf(task), task));
        List<PlanEntry> entries = new ArrayList<>();
        List<PlanPath> before = List.of();
        for (Object item : (List<?>) requireNonNull(saved)) {
            List<?> fields = (List<?>) item;
            List<?> parts = (List<?>) fields.get(2);
            Task step = byKey.get(fields.get(0));
            if (step == null || parts.isEmpty() || !byKey.keySet().containsAll(parts)) {
                return false;
            }
            PlanPath descent = descentOf(
                    parts.stream().map(key -> requireNonNull(byKey.get(key))).toList(), before);
            entries.add(new PlanEntry(step, new ArrayList<>((List<?>) fields.get(1)), descent));
            before = descent.fromRoot();
        }
        put(agent, entries);
        return true;
    }

    /** Shares as much as it can with the previous entry's. */
    private static PlanPath descentOf(List<Task> parts, List<PlanPath> before) {
        PlanPath descent = null;
        for (int i = 0; i < parts.size(); i++) {
            boolean shared = i < before.size()
                    && before.get(i).part.equals(parts.get(i))
                    && Objects.equals(before.get(i).outer, descent);
            descent = shared ? before.get(i) : new PlanPath(parts.get(i), descent);
        }
        return requireNonNull(descent);
    }

    private String keyOf(Task task) {
        return task.site().node().key();
    }
}
