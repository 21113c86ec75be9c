package dev.wits.runtime.tree.composite;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.event.LoopEvents;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.Constant;
import dev.wits.runtime.tree.NodeContext;
import java.util.Arrays;

/** Runs all its children, until enough succeed or fail. */
public final class Parallel extends Task {
    private final Value toSucceed;
    private final Value toFail;
    private final boolean restarts;
    private final int successes;
    private final int failures;
    private final int underWay;

    /** One for each child, if they restart. */
    private final LoopEvents[] rounds;

    public Parallel(NodeContext node) {
        super(node.basis());
        this.toSucceed = threshold(node, "Succeed", children.length);
        this.toFail = threshold(node, "Fail", Math.max(1, children.length));
        this.restarts = node.source().flag("Restart");
        this.successes = node.allocator().count("successes");
        this.failures = node.allocator().count("failures");
        this.underWay = node.allocator().count("underWay");
        this.rounds =
                restarts ? Arrays.stream(children).map(node::loopEvents).toArray(LoopEvents[]::new) : new LoopEvents[0];
        if (!restarts) {
            // The counts do not say which children have ended.
            node.allocator().requireSame("children", childElements());
        }
    }

    private static Value threshold(NodeContext node, String attribute, int all) {
        return switch (node.source().text(attribute)) {
            case "All" -> new Constant(ValueType.INT, all);
            case "Any" -> new Constant(ValueType.INT, 1);
            default -> node.value(attribute);
        };
    }

    @Override
    protected void start(LiveAgent agent) {
        agent.ints[underWay] = 0;
    }

    @Override
    protected Status run(LiveAgent agent) {
        // Children that restart have no lasting result, so they are counted anew on each tick.
        boolean tickAll = restarts || agent.ints[underWay] == 0;
        agent.ints[underWay] = 1;
        if (tickAll) {
            agent.ints[successes] = 0;
            agent.ints[failures] = 0;
        }
        Status status = children.length == 0 ? verdict(agent) : tickChildren(agent, tickAll);
        if (status != Status.RUNNING) {
            abortChildren(agent);
        }
        return status;
    }

    private Status tickChildren(LiveAgent agent, boolean tickAll) {
        // Each branch is offered the same events, whatever its siblings took.
        int passedBefore = agent.eventsPassed();
        int passedAfter = passedBefore;
        Status status = Status.RUNNING;
        for (int i = 0; i < children.length && status == Status.RUNNING; i++) {
            if (tickAll || children[i].isRunning(agent)) {
                agent.passEvents(passedBefore);
                status = restarts && rounds[i].open(agent)
                        ? tickInRounds(agent, i)
                        : count(agent, children[i].tick(agent));
                passedAfter = Math.max(passedAfter, agent.eventsPassed());
            }
        }
        agent.passEvents(passedAfter);
        return status;
    }

    /** Runs a child again for as long as events are left for it. Only its last result counts, unless one decides. */
    private Status tickInRounds(LiveAgent agent, int child) {
        try {
            Status result = children[child].tick(agent);
            Status status = count(agent, result);
            while (status == Status.RUNNING && result != Status.RUNNING && rounds[child].beginExtraRound(agent)) {
                agent.ints[result == Status.SUCCESS ? successes : failures]--;
                result = children[child].tick(agent);
                status = count(agent, result);
            }
            return status;
        } finally {
            rounds[child].close(agent, true);
        }
    }

    /** Counts a child's result, and returns the verdict. */
    private Status count(LiveAgent agent, Status result) {
        if (result != Status.RUNNING) {
            agent.ints[result == Status.SUCCESS ? successes : failures]++;
        }
        return verdict(agent);
    }

    private Status verdict(LiveAgent agent) {
        int needed = toSucceed.whole(agent);
        if (agent.ints[successes] >= needed) {
            return Status.SUCCESS;
        }
        int possible = restarts ? children.length : children.length - agent.ints[failures];
        return possible < needed || agent.ints[failures] >= toFail.whole(agent) ? Status.FAILURE : Status.RUNNING;
    }
}
