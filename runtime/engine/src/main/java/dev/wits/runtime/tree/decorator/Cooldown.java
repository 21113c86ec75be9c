package dev.wits.runtime.tree.decorator;

import dev.wits.runtime.Ending;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.tree.NodeContext;
import dev.wits.runtime.tree.NodeMemory;

/** Fails until some time after its child last ended. Its memory is the time when it is ready again. */
public final class Cooldown extends Task {
    private static final int CHILD_NOT_STARTED = -1;

    private final Value duration;
    private final NodeMemory readyAt;
    private final int key;
    private final int pause;

    public Cooldown(NodeContext node) {
        super(node.basis());
        this.duration = node.value("Duration");
        this.readyAt = new NodeMemory(node);
        this.key = readyAt.reserveKey(node.allocator());
        this.pause = node.allocator().bits("pause");
    }

    @Override
    protected void start(LiveAgent agent) {
        agent.ints[key] = CHILD_NOT_STARTED;
    }

    @Override
    protected Status run(LiveAgent agent) {
        if (agent.ints[key] != CHILD_NOT_STARTED) {
            return children[0].tick(agent);
        }
        int current = readyAt.key(agent);
        if (agent.now() < readyAt.get(agent, current) || !children[0].guardsHold(agent)) {
            return Status.FAILURE;
        }
        agent.longs[pause] = duration.micros(agent);
        agent.ints[key] = current;
        return children[0].tickPastGuards(agent);
    }

    @Override
    protected void stop(LiveAgent agent, Ending ending) {
        if (agent.ints[key] != CHILD_NOT_STARTED) {
            readyAt.set(agent, agent.ints[key], agent.now() + agent.longs[pause]);
        }
    }
}
