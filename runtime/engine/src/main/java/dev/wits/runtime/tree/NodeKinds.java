package dev.wits.runtime.tree;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.Task;
import java.util.Map;
import java.util.function.Function;

/** Which class runs each tree node of the catalogue. */
public final class NodeKinds {
    private static final Map<ElementType, Function<Blueprint, Task>> KINDS = Map.ofEntries(
            entry(TreeNodes.SEQUENCE, node -> inOrder(node, Status.SUCCESS)),
            entry(TreeNodes.SELECTOR, node -> inOrder(node, Status.FAILURE)),
            entry(TreeNodes.CHOOSE, Choose::new),
            entry(TreeNodes.PARALLEL, Parallel::new),
            entry(TreeNodes.ROTATE, Rotate::new),
            entry(TreeNodes.RANDOM, RandomChild::new),
            entry(TreeNodes.INVERT, node -> new Recast(node, Status.FAILURE, Status.SUCCESS)),
            entry(TreeNodes.ALWAYS_SUCCEED, node -> new Recast(node, Status.SUCCESS, Status.SUCCESS)),
            entry(TreeNodes.ALWAYS_FAIL, node -> new Recast(node, Status.FAILURE, Status.FAILURE)),
            entry(TreeNodes.REPEAT, node -> new Loop(node, "Count", Status.SUCCESS)),
            entry(TreeNodes.RETRY, node -> new Loop(node, "Attempts", Status.FAILURE)),
            entry(TreeNodes.TIMEOUT, node -> new Timer(node, Status.FAILURE)),
            entry(TreeNodes.WAIT, node -> new Timer(node, Status.SUCCESS)),
            entry(TreeNodes.COOLDOWN, Cooldown::new),
            entry(TreeNodes.ONCE, Once::new),
            entry(TreeNodes.SEMAPHORE, Semaphore::new),
            entry(TreeNodes.SERVICE, Service::new),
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
            entry(TreeNodes.BREAKPOINT, Breakpoint::new),
            entry(TreeNodes.TRAP, Trap::new));

    private NodeKinds() {}

    public static Task make(Blueprint node) {
        return requireNonNull(KINDS.get(node.source().type())).apply(node);
    }

    private static Task condition(Blueprint node) {
        return node.source().find("That").isPresent() ? new Condition(node) : new GameCondition(node);
    }

    private static Task inOrder(Blueprint node, Status goOn) {
        return node.source().flag("Reactive") ? new ReactiveInOrder(node, goOn) : new InOrder(node, goOn);
    }
}
