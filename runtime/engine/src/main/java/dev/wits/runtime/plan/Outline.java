package dev.wits.runtime.plan;

import dev.wits.program.catalogue.PlanNodes;
import dev.wits.runtime.engine.Change;
import dev.wits.runtime.engine.Planned.Kind;
import dev.wits.runtime.engine.Planned.Line;
import dev.wits.runtime.engine.Planned.Stage;
import java.util.ArrayList;
import java.util.List;

/** Lays a plan out in lines, for tools. */
final class Outline {
    private Outline() {}

    static List<Line> of(List<Entry> plan, int position, boolean running, Arguments arguments) {
        List<Line> lines = new ArrayList<>();
        List<Descent> active = running && position < plan.size() ? headingsOf(plan.get(position)) : List.of();
        List<Descent> before = List.of();
        for (int i = 0; i < plan.size(); i++) {
            Entry entry = plan.get(i);
            Stage stage = i < position ? Stage.DONE : i == position && running ? Stage.RUNNING : Stage.WAITING;
            List<Descent> headings = headingsOf(entry);
            for (int depth = 0; depth < headings.size(); depth++) {
                Descent heading = headings.get(depth);
                if (!before.contains(heading)) {
                    lines.add(new Line(
                            heading.part.site().node(),
                            depth,
                            Kind.HEADING,
                            "",
                            active.contains(heading) ? Stage.RUNNING : stage));
                }
            }
            Kind kind = entry.step() instanceof Change ? Kind.CHANGE : Kind.STEP;
            lines.add(new Line(entry.step().site().node(), headings.size(), kind, arguments.show(entry), stage));
            before = headings;
        }
        return lines;
    }

    private static List<Descent> headingsOf(Entry entry) {
        return entry.descent().fromRoot().stream()
                .filter(descent -> descent.part instanceof Part part
                        && (part.source.is(PlanNodes.BRANCH) || part.source.is(PlanNodes.GOAL)))
                .toList();
    }
}
