package dev.wits.debug.watch;

import dev.wits.program.CompiledNode;
import dev.wits.protocol.message.Plan;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Planned;
import dev.wits.runtime.engine.Site;
import dev.wits.runtime.engine.Task;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** What the planners of one agent passed over in their latest searches. */
final class Searches {
    private static final int MOST_REJECTED = 64;

    private final Atlas atlas;
    private final Map<Task, Latest> byPlanner = new LinkedHashMap<>();
    private Latest current = new Latest(0, new LinkedHashMap<>());

    private record Latest(long tick, Map<CompiledNode, Plan.Rejected> rejected) {}

    Searches(Atlas atlas) {
        this.atlas = atlas;
    }

    void begin(Task planner, long tick) {
        current = new Latest(tick, new LinkedHashMap<>());
        byPlanner.put(planner, current);
    }

    /** Later reasons mostly follow from the first, as the search backs out. */
    void reject(CompiledNode part, CompiledNode culprit, Supplier<String> why) {
        if (current.rejected().size() < MOST_REJECTED) {
            current.rejected()
                    .computeIfAbsent(
                            part, unused -> new Plan.Rejected(atlas.keyOf(part), atlas.keyOf(culprit), why.get()));
        }
    }

    /** Gives the plan of each planner that has been seen to search or run. */
    void report(LiveAgent agent, BiConsumer<Site, Plan> plans) {
        byPlanner.forEach((planner, latest) -> plans.accept(
                planner.site(),
                new Plan(
                        latest.tick(),
                        ((Planned) planner)
                                .outline(agent).stream().map(this::lineOf).toList(),
                        List.copyOf(latest.rejected().values()))));
    }

    private Plan.Line lineOf(Planned.Line line) {
        return new Plan.Line(
                atlas.keyOf(line.node()),
                line.depth(),
                line.kind() == Planned.Kind.HEADING,
                line.values(),
                Plan.Stage.valueOf(line.stage().name()));
    }
}
