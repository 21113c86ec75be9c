package dev.wits.runtime.tree;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Variable.Home;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.save.SharedMemoryNames;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.Constant;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** A number that outlasts a node's run: the agent's own for that node, or one shared by {@code Key} and {@code Scope}. */
public final class NodeMemory {
    private final SharedMemoryNames names;
    private final Home scope;
    private final ToIntFunction<LiveAgent> keys;
    private final boolean own;

    public NodeMemory(NodeContext node) {
        CompiledNode source = node.source();
        Value key = node.optionalValue("Key");
        names = node.library().memories();
        scope = Home.valueOf(source.text("Scope").toUpperCase(Locale.ROOT));
        own = key == null && scope == Home.AGENT;
        StateAllocator allocator = node.allocator();
        String kind = source.type().name() + " " + source.text("Scope");
        if (own) {
            int index = source.is(TreeNodes.COOLDOWN) ? allocator.time("ready") : allocator.bits("memory");
            keys = agent -> index;
        } else if (key == null || key instanceof Constant) {
            int number = names.numberOf(
                    kind + (key instanceof Constant fixed ? " key " + fixed.value() : " at " + source.key()));
            keys = agent -> number;
        } else {
            // Remembering each key that it has seen spares a tick from building the whole name.
            Map<String, Integer> seen = new ConcurrentHashMap<>();
            Function<String, Integer> number = text -> names.numberOf(kind + " key " + text);
            keys = agent -> seen.computeIfAbsent(key.show(agent), number);
        }
    }

    /** Evaluates the key. A node keeps it from start to stop, since the expression may change meanwhile. */
    public int key(LiveAgent agent) {
        return keys.applyAsInt(agent);
    }

    /** Reserves an int for a node to keep its key in, or a negative number. A save holds the key's name. */
    public int reserveKey(StateAllocator allocator) {
        int index = allocator.layout().ints(1);
        allocator.keep("key", agent -> saveKey(agent.ints[index]), (agent, saved) -> restoreKey(agent, index, saved));
        return index;
    }

    private Object saveKey(int key) {
        if (key < 0) {
            return key;
        }
        return own ? "own" : scope.name() + names.nameOf(key);
    }

    private boolean restoreKey(LiveAgent agent, int index, Object saved) {
        String prefix = own ? "own" : scope.name();
        if (saved instanceof String name && name.startsWith(prefix)) {
            agent.ints[index] = own ? key(agent) : names.numberOf(name.substring(prefix.length()));
            return true;
        }
        agent.ints[index] = -1;
        return saved instanceof Integer;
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
        if (isSharedBetweenAgents() && agent.simulation().capture.isListening()) {
            agent.simulation().capture.tell(inputObserver -> inputObserver.recalled(key, value, changed));
        }
    }
}
