package dev.wits.runtime.plan;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.save.SavedField;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.plan.UndoLog.Binding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Keeps the search that a planner has yet to finish in each agent, and in saves. */
final class PausedSearch implements SavedField {
    private final int index;
    private final Planner planner;

    /** A search, and the changes that it had imagined when it paused. */
    record Held(SearchContext context, Search search, List<Binding> imagined) {}

    /** Call it after the planner's other state has been reserved, since restoring a search reads that. */
    PausedSearch(Planner planner, StateAllocator allocator) {
        this.index = allocator.layout().oneRef();
        this.planner = planner;
        allocator.keep("search", this);
    }

    @Nullable
    Held of(LiveAgent agent) {
        return agent.refs[index] instanceof Held held ? held : null;
    }

    void put(LiveAgent agent, Held held) {
        agent.refs[index] = held;
    }

    void drop(LiveAgent agent) {
        agent.refs[index] = null;
    }

    @Override
    public @Nullable Object get(LiveAgent agent) {
        Held held = of(agent);
        if (held == null) {
            return null;
        }
        SearchWriter writer = new SearchWriter(planner);
        Map<String, Object> saved = new TreeMap<>(Map.of("shape", shape(), "paths", writer.paths.rows()));
        saved.put(
                "imagined",
                held.imagined().stream()
                        .map(change -> Arrays.asList(writer.variable(change.variable()), change.value()))
                        .toList());
        held.context().save(saved, writer);
        held.search().save(saved, writer);
        return saved;
    }

    /** A search in a planner that has other parts by now begins again, which loses nothing but time. */
    @Override
    public boolean set(LiveAgent agent, @Nullable Object saved) {
        drop(agent);
        if (saved instanceof Map<?, ?> fields && shape().equals(fields.get("shape"))) {
            SearchReader reader = new SearchReader(planner, fields);
            List<Binding> imagined = new ArrayList<>();
            for (Object each : reader.list("imagined")) {
                List<?> pair = (List<?>) each;
                imagined.add(new Binding(reader.variable(pair.get(0)), pair.get(1)));
            }
            SearchContext context = planner.contextOf(agent, reader.get("avoidsFailed", Boolean.class));
            context.restore(reader);
            put(agent, new Held(context, planner.restoreSearch(context, reader), imagined));
        }
        return true;
    }

    /** Returns a hash of all that a saved search knows by its place in a list. */
    private Integer shape() {
        List<String> names = new ArrayList<>();
        planner.known.forEach(task -> names.add(task.site().node().key()));
        planner.imaginable.forEach(variable -> names.add(variable.type() + " " + variable.name()));
        return names.hashCode();
    }
}
