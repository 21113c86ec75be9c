package dev.wits.runtime.plan;

import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.LinkedVariable;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns what a paused search refers to into plain values, for a {@link SearchReader} to turn back. */
public final class SearchWriter {
    private final Planner planner;
    private final Map<Task, Integer> places = new HashMap<>();
    final ChainTable<PlanPath> paths;

    SearchWriter(Planner planner) {
        this.planner = planner;
        planner.known.forEach(task -> places.put(task, places.size()));
        paths = new ChainTable<>(path -> path.outer, path -> List.of(task(path.part)));
    }

    public int task(Task task) {
        return places.getOrDefault(task, -1);
    }

    public List<Integer> tasks(Collection<? extends Task> tasks) {
        return tasks.stream().map(this::task).toList();
    }

    public int variable(LinkedVariable variable) {
        return planner.imaginable.indexOf(variable);
    }

    public int path(@Nullable PlanPath path) {
        return paths.numberOf(path);
    }

    public List<?> entries(List<PlanEntry> entries) {
        return entries.stream()
                .map(entry -> List.of(task(entry.step()), entry.values(), path(entry.descent())))
                .toList();
    }
}
