package dev.wits.runtime.tree.decorator;

import dev.wits.program.catalogue.Parts;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.tree.NodeContext;

/** Runs its {@code Every} nodes on start, and at a steady rate while its child runs. */
public final class Service extends Task {
    private final Task[] every;
    private final Value interval;
    private final int due;

    public Service(NodeContext node) {
        super(node.basis());
        this.every = node.nodesIn(node.source(), Parts.EVERY).toArray(Task[]::new);
        this.interval = node.value("Interval");
        this.due = node.allocator().time("due");
    }

    @Override
    protected void start(LiveAgent agent) {
        agent.longs[due] = agent.now();
    }

    @Override
    protected Status run(LiveAgent agent) {
        long now = agent.now();
        if (now >= agent.longs[due]) {
            runAll(every, agent);
            long step = interval.micros(agent);
            long next = agent.longs[due] + step;
            // After a long tick it takes up the rate again, without making up for what it missed.
            agent.longs[due] = next > now ? next : now + step;
        }
        return children[0].tick(agent);
    }

    @Override
    protected void postpone(LiveAgent agent, long micros) {
        agent.longs[due] += micros;
    }
}
