package dev.wits.runtime.plan.htn;

import dev.wits.program.CompiledNode;
import dev.wits.program.Planning;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.runtime.engine.Task;
import java.util.List;
import java.util.Map;

/**
 * A node of an HTN planner, and what it is to a search.
 *
 * @param inside a method's branches, a task's arguments, or what is in a branch or an any-order
 */
record HtnNode(Kind kind, Task node, List<HtnNode> inside) {
    /** What a search does with one. */
    enum Kind {
        METHOD,
        BRANCH,
        TASK,
        ANY_ORDER,
        CONTINUE,
        FIND,
        CHECK,
        BINDING,
        CHANGE,
        STEP
    }

    private static final Map<ElementType, Kind> BY_TYPE = Map.of(
            PlanNodes.METHOD, Kind.METHOD,
            PlanNodes.BRANCH, Kind.BRANCH,
            PlanNodes.TASK, Kind.TASK,
            PlanNodes.ANY_ORDER, Kind.ANY_ORDER,
            PlanNodes.CONTINUE, Kind.CONTINUE,
            PlanNodes.FIND_FACT, Kind.FIND);

    static Kind kindOf(CompiledNode node) {
        if (Planning.isChange(node)) {
            return Planning.isBinding(node) ? Kind.BINDING : Kind.CHANGE;
        }
        return BY_TYPE.getOrDefault(node.type(), Planning.isCheck(node) ? Kind.CHECK : Kind.STEP);
    }
}
