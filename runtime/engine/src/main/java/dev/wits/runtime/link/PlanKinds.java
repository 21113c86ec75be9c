package dev.wits.runtime.link;

import static java.util.Map.entry;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.plan.ChangeFacts;
import dev.wits.runtime.plan.FindFact;
import dev.wits.runtime.plan.PlannerPart;
import dev.wits.runtime.plan.goap.Goal;
import dev.wits.runtime.plan.goap.Goap;
import dev.wits.runtime.plan.goap.GoapStep;
import dev.wits.runtime.plan.htn.Htn;
import dev.wits.runtime.tree.NodeContext;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Which class stands for each planner, and for each of their nodes. */
public final class PlanKinds {
    private static final Map<ElementType, Function<NodeContext, Task>> KINDS = Map.ofEntries(
            entry(Definitions.HTN, Htn::new),
            entry(Definitions.GOAP, Goap::new),
            entry(PlanNodes.METHOD, PlannerPart::new),
            entry(PlanNodes.BRANCH, PlannerPart::new),
            entry(PlanNodes.TASK, PlannerPart::new),
            entry(PlanNodes.ANY_ORDER, PlannerPart::new),
            entry(PlanNodes.CONTINUE, PlannerPart::new),
            entry(PlanNodes.GOAL, Goal::new),
            entry(PlanNodes.STEP, GoapStep::new),
            entry(PlanNodes.ADD_FACT, ChangeFacts::new),
            entry(PlanNodes.REMOVE_FACT, ChangeFacts::new),
            entry(PlanNodes.FIND_FACT, FindFact::new));

    private PlanKinds() {}

    /** Makes nothing for any other node. */
    public static Optional<Task> make(NodeContext node) {
        return Optional.ofNullable(KINDS.get(node.source().type())).map(kind -> kind.apply(node));
    }
}
