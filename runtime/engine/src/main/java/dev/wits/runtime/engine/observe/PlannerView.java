package dev.wits.runtime.engine.observe;

import dev.wits.program.CompiledNode;
import dev.wits.runtime.engine.LiveAgent;
import java.util.List;

/** A planner, as tools see it. */
public interface PlannerView {
    /**
     * One line of a plan: a step, or the branch or goal that the deeper lines after it are for.
     *
     * @param values those of the planner's variables that a step names, as text
     */
    record Line(CompiledNode node, int depth, Kind kind, String values, Stage stage) {}

    /** What a line is. */
    enum Kind {
        HEADING,
        STEP,
        CHANGE
    }

    /** How far a line has got. */
    enum Stage {
        DONE,
        RUNNING,
        WAITING
    }

    /** Returns its latest plan, which it keeps after it ends. There is none if its latest search failed. */
    List<Line> outline(LiveAgent agent);
}
