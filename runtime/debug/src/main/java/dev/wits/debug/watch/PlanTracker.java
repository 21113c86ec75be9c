package dev.wits.debug.watch;

import dev.wits.program.CompiledNode;
import dev.wits.protocol.message.Plan;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.PlannerView;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** What the planners of one agent passed over in their latest searches. */
final class PlanTracker {
    private static final int MOST_REJECTED = 64;

    private final SourceMap sourceMap;
    private final Map<Task, Latest> byPlanner = new LinkedHashMap<>();
    private Latest current = new Latest(0, new LinkedHashMap<>());

    private record Latest(long tick, Map<CompiledNode, Plan.Rejected> rejected) {}

    PlanTracker(SourceMap sourceMap) {
        this.sourceMap = sourceMap;
    }

    /** A search that goes on keeps what it has passed over, but for its own pause. */
    void begin(Task planner, long tick, boolean goesOn) {
        Latest before = goesOn ? byPlanner.get(planner) : null;
        current = new Latest(tick, before == null ? new LinkedHashMap<>() : before.rejected());
        current.rejected().remove(planner.site().node());
        byPlanner.put(planner, current);
    }

    /** Later reasons mostly follow from the first, as the search backs out. */
    void reject(CompiledNode part, CompiledNode culprit, Supplier<String> why) {
        Map<CompiledNode, Plan.Rejected> rejected = current.rejected();
        if (rejected.size() < MOST_REJECTED && !rejected.containsKey(part)) {
            rejected.put(part, new Plan.Rejected(sourceMap.keyOf(part), sourceMap.keyOf(culprit), why.get()));
        }
    }

    /** Gives the plan of each planner that has been seen to search or run. */
    void report(LiveAgent agent, BiConsumer<NodeSite, Plan> plans) {
        byPlanner.keySet().removeIf(planner -> !planner.site().frame().job().isLoaded(agent));
        byPlanner.forEach((planner, latest) -> plans.accept(
                planner.site(),
                new Plan(
                        latest.tick(),
                        ((PlannerView) planner)
                                .outline(agent).stream().map(this::lineOf).toList(),
                        List.copyOf(latest.rejected().values()))));
    }

    private Plan.Line lineOf(PlannerView.Line line) {
        boolean isHeading = line.kind() == PlannerView.Kind.HEADING;
        Plan.Stage stage = Plan.Stage.valueOf(line.stage().name());
        return new Plan.Line(sourceMap.keyOf(line.node()), line.depth(), isHeading, line.values(), stage);
    }
}
