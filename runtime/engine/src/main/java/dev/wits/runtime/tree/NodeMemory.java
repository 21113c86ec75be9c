package dev.wits.runtime.tree;

import dev.wits.program.expression.Variable.Home;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.save.SavedField;
import dev.wits.runtime.engine.save.SharedMemoryNames;
import dev.wits.runtime.engine.save.StateAllocator;
import java.util.function.ToIntFunction;

/** A number that outlasts a node's run: the agent's own for that node, or one shared by {@code Key} and {@code Scope}. */
public final class NodeMemory {
    private final Home scope;
    private final ToIntFunction<LiveAgent> keys;
    private final boolean own;

    private NodeMemory(Home scope, ToIntFunction<LiveAgent> keys, boolean own) {
        this.scope = scope;
        this.keys = keys;
        this.own = own;
    }

    /** Makes a memory that is one of the agent's longs. */
    public static NodeMemory own(int index) {
        return new NodeMemory(Home.AGENT, agent -> index, true);
    }

    /** Makes a memory whose key is the number of a place in each owner of the scope. */
    public static NodeMemory shared(Home scope, ToIntFunction<LiveAgent> keys) {
        return new NodeMemory(scope, keys, false);
    }

    /** Evaluates the key. A node keeps it from start to stop, since the expression may change meanwhile. */
    public int key(LiveAgent agent) {
        return keys.applyAsInt(agent);
    }

    /** Reserves an int for a node to keep its key in, or a negative number. A save holds the key's name. */
    public int reserveKey(StateAllocator allocator) {
        int index = allocator.layout().ints(1);
        allocator.keep(
                "key",
                SavedField.of(
                        agent -> agent.ints[index] < 0 ? (Object) agent.ints[index] : nameOf(agent, agent.ints[index]),
                        (agent, saved) -> {
                            if (saved instanceof String name && name.startsWith(own ? "own" : scope.name())) {
                                agent.ints[index] = own
                                        ? key(agent)
                                        : memories(agent)
                                                .numberOf(name.substring(
                                                        scope.name().length()));
                                return true;
                            }
                            agent.ints[index] = -1;
                            return saved instanceof Integer;
                        }));
        return index;
    }

    private String nameOf(LiveAgent agent, int key) {
        return own ? "own" : scope.name() + memories(agent).nameOf(key);
    }

    private static SharedMemoryNames memories(LiveAgent agent) {
        return agent.simulation().programs().memories();
    }

    public boolean isTheTeams() {
        return scope == Home.TEAM;
    }

    public boolean isSharedBetweenAgents() {
        return scope != Home.AGENT;
    }

    public long get(LiveAgent agent, int key) {
        if (own) {
            return agent.longs[key];
        }
        long value = agent.owner(scope).recall(key);
        tell(agent, key, value, false);
        return value;
    }

    public void set(LiveAgent agent, int key, long value) {
        if (own) {
            agent.longs[key] = value;
        } else {
            agent.owner(scope).remember(key, value);
            tell(agent, key, value, true);
        }
    }

    private void tell(LiveAgent agent, int key, long value, boolean changed) {
        if (isSharedBetweenAgents() && agent.simulation().capture().isListening()) {
            agent.simulation().capture().tell(inputObserver -> inputObserver.recalled(key, value, changed));
        }
    }
}
