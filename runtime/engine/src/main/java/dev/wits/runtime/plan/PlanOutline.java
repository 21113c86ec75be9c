package dev.wits.runtime.plan;

import dev.wits.program.catalogue.PlanNodes;
import dev.wits.runtime.engine.observe.PlannerView.Kind;
import dev.wits.runtime.engine.observe.PlannerView.Line;
import dev.wits.runtime.engine.observe.PlannerView.Stage;
import dev.wits.runtime.engine.state.VariableChange;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Lays a plan out in lines, for tools. */
final class PlanOutline {
    private PlanOutline() {}

    static List<Line> of(List<PlanEntry> plan, int position, boolean running, Function<PlanEntry, String> arguments) {
        List<Line> lines = new ArrayList<>();
        List<PlanPath> active = running && position < plan.size() ? headingsOf(plan.get(position)) : List.of();
        List<PlanPath> before = List.of();
        for (int i = 0; i < plan.size(); i++) {
            PlanEntry entry = plan.get(i);
            Stage stage = i < position ? Stage.DONE : i == position && running ? Stage.RUNNING : Stage.WAITING;
            List<PlanPath> headings = headingsOf(entry);
            for (int depth = 0; depth < headings.size(); depth++) {
                PlanPath heading = headings.get(depth);
                if (!before.contains(heading)) {
                    Stage own = active.contains(heading) ? Stage.RUNNING : stage;
                    lines.add(new Line(heading.part.site().node(), depth, Kind.HEADING, "", own));
                }
            }
            Kind kind = entry.step() instanceof VariableChange ? Kind.CHANGE : Kind.STEP;
            lines.add(new Line(entry.step().site().node(), headings.size(), kind, arguments.apply(entry), stage));
            before = headings;
        }
        return lines;
    }

    private static List<PlanPath> headingsOf(PlanEntry entry) {
        return entry.descent().fromRoot().stream()
                .filter(descent -> descent.part instanceof PlannerPart part
                        && (part.source.is(PlanNodes.BRANCH) || part.source.is(PlanNodes.GOAL)))
                .toList();
    }
}
