package dev.wits.debug.session;

import dev.wits.protocol.message.NodeState;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.Program;
import dev.wits.runtime.engine.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Remembers how the nodes of watched agents last ended, which the agents themselves do not. */
final class Results {
    private final LiveSimulation simulation;
    private final NodeKeys keys;
    private final Map<LiveAgent, Notes> byAgent = new HashMap<>();

    private final class Notes {
        final Program program;
        final long begun = simulation.ticks();
        final NodeState.@Nullable Status[] statuses;
        final long[] ticks;

        Notes(Program program) {
            this.program = program;
            this.statuses = new NodeState.Status[program.nodes().size()];
            this.ticks = new long[statuses.length];
        }
    }

    Results(LiveSimulation simulation, NodeKeys keys) {
        this.simulation = simulation;
        this.keys = keys;
    }

    void note(LiveAgent agent, Task node, NodeState.Status status) {
        Notes notes = notesOf(agent);
        notes.statuses[node.index()] = status;
        notes.ticks[node.index()] = simulation.ticks();
    }

    /** Returns the nodes that run or have a result, parents first. */
    List<NodeState> of(LiveAgent agent) {
        Notes notes = notesOf(agent);
        List<NodeState> states = new ArrayList<>();
        for (Task node : notes.program.nodes()) {
            NodeState.Status noted = notes.statuses[node.index()];
            // Notes have gaps from when the agent was not watched, so only the node can say whether it runs.
            NodeState.Status status =
                    node.isRunning(agent) ? NodeState.Status.RUNNING : noted == NodeState.Status.RUNNING ? null : noted;
            if (status != null) {
                long tick = status == noted ? notes.ticks[node.index()] : notes.begun;
                states.add(new NodeState(keys.keyOf(node), keys.callsOf(node), status, tick));
            }
        }
        return states;
    }

    void forgetDespawned() {
        byAgent.keySet().removeIf(agent -> !agent.entity().exists());
    }

    private Notes notesOf(LiveAgent agent) {
        Notes notes = byAgent.get(agent);
        if (notes == null || !notes.program.equals(agent.program())) {
            notes = new Notes(agent.program());
            byAgent.put(agent, notes);
        }
        return notes;
    }
}
