package dev.wits.runtime.tree;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.Value;
import java.util.Arrays;

/**
 * Runs another behaviour, which the linker has expanded as its child. Where an expression chooses the behaviour, each
 * one that it could name is a child. A behaviour's {@link Sensors} are the child after it.
 */
public final class Run extends OneChild {
    private static final FaultException NOT_LINKED = new FaultException("Behavior is null, or names a behaviour that"
            + " is already running here or that no file gives as a Behavior value; set it to another");

    private final Value behavior;
    private final String[] names;

    public Run(NodeContext node) {
        super(node);
        this.behavior = node.value("Behavior");
        this.names = Arrays.stream(children)
                .map(child -> child.site().frame().behavior().name())
                .toArray(String[]::new);
    }

    @Override
    public int choose(LiveAgent agent) {
        String wanted = behavior.text(agent);
        for (int i = 0; i < names.length; i++) {
            if (names[i].equals(wanted)) {
                return i;
            }
        }
        throw NOT_LINKED;
    }

    @Override
    protected Status run(LiveAgent agent) {
        int root = agent.ints[chosen];
        return root + 1 < children.length && children[root + 1] instanceof Sensors sensors
                ? sensors.tickWith(agent, children[root])
                : super.run(agent);
    }
}
