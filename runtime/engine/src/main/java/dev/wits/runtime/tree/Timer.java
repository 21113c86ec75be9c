package dev.wits.runtime.tree;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.Value;

/** {@code Wait} and {@code Timeout}: they expire on the first tick when the time since their start is up. */
public final class Timer extends Task {
    private final Status onExpiry;
    private final Value duration;
    private final int started;

    public Timer(NodeContext node, Status onExpiry) {
        super(node.basis());
        this.onExpiry = onExpiry;
        this.duration = node.value("Duration");
        this.started = node.allocator().time("started");
    }

    @Override
    protected void start(LiveAgent agent) {
        agent.longs[started] = agent.now();
    }

    @Override
    protected Status run(LiveAgent agent) {
        if (agent.now() - agent.longs[started] >= duration.micros(agent)) {
            abortChildren(agent);
            return onExpiry;
        }
        return children.length == 0 ? Status.RUNNING : children[0].tick(agent);
    }

    @Override
    protected void postpone(LiveAgent agent, long micros) {
        agent.longs[started] += micros;
    }
}
