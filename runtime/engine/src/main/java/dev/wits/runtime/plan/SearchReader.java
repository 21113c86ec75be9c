package dev.wits.runtime.plan;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.save.SaveFormat;
import dev.wits.runtime.engine.state.LinkedVariable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a paused search, and what a {@link SearchWriter} made of its references. */
public final class SearchReader {
    private final Planner planner;
    private final Map<?, ?> saved;
    private final List<PlanPath> paths;

    SearchReader(Planner planner, Map<?, ?> saved) {
        this.planner = planner;
        this.saved = saved;
        paths = ChainTable.read(list("paths"), (outer, fields) -> new PlanPath(task(fields.get(0)), outer));
    }

    public boolean has(String name) {
        return saved.containsKey(name);
    }

    public <T> T get(String name, Class<T> type) {
        return SaveFormat.get(saved, name, type);
    }

    public List<?> list(String name) {
        return get(name, List.class);
    }

    public Task task(Object number) {
        return planner.known.get((Integer) number);
    }

    public LinkedVariable variable(Object number) {
        return planner.imaginable.get((Integer) number);
    }

    public @Nullable PlanPath path(Object number) {
        return ChainTable.at(paths, number);
    }

    public static List<@Nullable Object> values(Object saved) {
        return new ArrayList<>((List<?>) saved);
    }

    public List<PlanEntry> entries(String name) {
        List<PlanEntry> entries = new ArrayList<>();
        for (Object each : list(name)) {
            List<?> fields = (List<?>) each;
            entries.add(new PlanEntry(task(fields.get(0)), values(fields.get(1)), requireNonNull(path(fields.get(2)))));
        }
        return entries;
    }
}
