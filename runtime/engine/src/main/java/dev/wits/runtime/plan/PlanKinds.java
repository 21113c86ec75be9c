package dev.wits.runtime.plan;

import static java.util.Map.entry;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.tree.Blueprint;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Which class stands for each planner, and for each of their nodes. */
public final class PlanKinds {
    private static final Map<ElementType, Function<Blueprint, Task>> KINDS = Map.ofEntries(
            entry(Definitions.HTN, Htn::new),
            entry(Definitions.GOAP, Goap::new),
            entry(PlanNodes.METHOD, Part::new),
            entry(PlanNodes.BRANCH, Part::new),
            entry(PlanNodes.TASK, Part::new),
            entry(PlanNodes.ANY_ORDER, Part::new),
            entry(PlanNodes.CONTINUE, Part::new),
            entry(PlanNodes.GOAL, Goal::new),
            entry(PlanNodes.STEP, Step::new),
            entry(PlanNodes.ADD_FACT, ChangeFacts::new),
            entry(PlanNodes.REMOVE_FACT, ChangeFacts::new),
            entry(PlanNodes.FIND_FACT, FindFact::new));

    private PlanKinds() {}

    /** Makes nothing for any other node. */
    public static Optional<Task> make(Blueprint node) {
        return Optional.ofNullable(KINDS.get(node.source().type())).map(kind -> kind.apply(node));
    }
}
