package dev.wits.runtime.link;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.machine.Machine;
import dev.wits.runtime.plan.ChangeFacts;
import dev.wits.runtime.plan.FindFact;
import dev.wits.runtime.plan.PlannerPart;
import dev.wits.runtime.plan.goap.Goal;
import dev.wits.runtime.plan.goap.Goap;
import dev.wits.runtime.plan.goap.GoapStep;
import dev.wits.runtime.plan.htn.Htn;
import dev.wits.runtime.scoring.Pick;
import dev.wits.runtime.scoring.Utility;
import dev.wits.runtime.tree.BreakpointNode;
import dev.wits.runtime.tree.Cancel;
import dev.wits.runtime.tree.Chance;
import dev.wits.runtime.tree.Condition;
import dev.wits.runtime.tree.GameAction;
import dev.wits.runtime.tree.GameCondition;
import dev.wits.runtime.tree.GameControl;
import dev.wits.runtime.tree.Log;
import dev.wits.runtime.tree.NodeContext;
import dev.wits.runtime.tree.Run;
import dev.wits.runtime.tree.Script;
import dev.wits.runtime.tree.Send;
import dev.wits.runtime.tree.Sensors;
import dev.wits.runtime.tree.SetVariable;
import dev.wits.runtime.tree.Timer;
import dev.wits.runtime.tree.Trap;
import dev.wits.runtime.tree.WaitFor;
import dev.wits.runtime.tree.composite.Choose;
import dev.wits.runtime.tree.composite.InOrder;
import dev.wits.runtime.tree.composite.Parallel;
import dev.wits.runtime.tree.composite.RandomChild;
import dev.wits.runtime.tree.composite.ReactiveInOrder;
import dev.wits.runtime.tree.composite.Rotate;
import dev.wits.runtime.tree.decorator.Cooldown;
import dev.wits.runtime.tree.decorator.ForEach;
import dev.wits.runtime.tree.decorator.Loop;
import dev.wits.runtime.tree.decorator.MapResult;
import dev.wits.runtime.tree.decorator.Once;
import dev.wits.runtime.tree.decorator.Resumable;
import dev.wits.runtime.tree.decorator.Semaphore;
import dev.wits.runtime.tree.decorator.Service;
import java.util.Map;
import java.util.function.Function;

/** Which class runs each node of the catalogue. */
public final class NodeKinds {
    private static final Map<ElementType, Function<NodeContext, Task>> KINDS = Map.ofEntries(
            entry(TreeNodes.SEQUENCE, node -> inOrder(node, Status.SUCCESS)),
            entry(TreeNodes.SELECTOR, node -> inOrder(node, Status.FAILURE)),
            entry(TreeNodes.CHOOSE, Choose::new),
            entry(TreeNodes.PARALLEL, Parallel::new),
            entry(TreeNodes.ROTATE, Rotate::new),
            entry(TreeNodes.RANDOM, RandomChild::new),
            entry(TreeNodes.INVERT, node -> new MapResult(node, Status.FAILURE, Status.SUCCESS)),
            entry(TreeNodes.ALWAYS_SUCCEED, node -> new MapResult(node, Status.SUCCESS, Status.SUCCESS)),
            entry(TreeNodes.ALWAYS_FAIL, node -> new MapResult(node, Status.FAILURE, Status.FAILURE)),
            entry(TreeNodes.REPEAT, node -> new Loop(node, "Count", Status.SUCCESS)),
            entry(TreeNodes.RETRY, node -> new Loop(node, "Attempts", Status.FAILURE)),
            entry(TreeNodes.FOR_EACH, ForEach::new),
            entry(TreeNodes.TIMEOUT, node -> new Timer(node, Status.FAILURE)),
            entry(TreeNodes.WAIT, node -> new Timer(node, Status.SUCCESS)),
            entry(TreeNodes.COOLDOWN, Cooldown::new),
            entry(TreeNodes.ONCE, Once::new),
            entry(TreeNodes.SEMAPHORE, Semaphore::new),
            entry(TreeNodes.SERVICE, Service::new),
            entry(TreeNodes.RESUMABLE, Resumable::new),
            entry(TreeNodes.WAIT_FOR, WaitFor::new),
            entry(TreeNodes.CONDITION, NodeKinds::condition),
            entry(TreeNodes.CHANCE, Chance::new),
            entry(TreeNodes.SET, SetVariable::new),
            entry(TreeNodes.SEND, Send::new),
            entry(TreeNodes.CANCEL, Cancel::new),
            entry(TreeNodes.RUN, Run::new),
            entry(TreeNodes.SCRIPT, Script::new),
            entry(TreeNodes.ACTION, GameAction::new),
            entry(TreeNodes.CONTROL, GameControl::new),
            entry(TreeNodes.LOG, Log::new),
            entry(TreeNodes.BREAKPOINT, BreakpointNode::new),
            entry(TreeNodes.TRAP, Trap::new),
            entry(TreeNodes.PICK, Pick::new),
            entry(Parts.SENSORS, Sensors::new),
            entry(Definitions.MACHINE, Machine::new),
            entry(Definitions.UTILITY, Utility::new),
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

    private NodeKinds() {}

    public static Task make(NodeContext node) {
        return requireNonNull(KINDS.get(node.source().type())).apply(node);
    }

    private static Task condition(NodeContext node) {
        return node.source().find("That").isPresent() ? new Condition(node) : new GameCondition(node);
    }

    private static Task inOrder(NodeContext node, Status goOn) {
        return node.source().flag("Reactive") ? new ReactiveInOrder(node, goOn) : new InOrder(node, goOn);
    }
}
