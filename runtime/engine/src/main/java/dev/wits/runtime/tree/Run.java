package dev.wits.runtime.tree;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;

/** Runs another behaviour, which the linker has expanded as its child. Any {@link Sensors} are the child after that. */
public final class Run extends OneChild {
    public static final FaultException NO_BEHAVIOR =
            new FaultException("Behavior is null; set it to a behaviour, or guard the Run with a When");

    public Run(NodeContext node) {
        super(node);
    }

    @Override
    public int choose(LiveAgent agent) {
        if (children.length == 0) {
            throw NO_BEHAVIOR;
        }
        return 0;
    }

    @Override
    protected Status run(LiveAgent agent) {
        return Sensors.tickCalled(agent, children);
    }
}
