package dev.wits.runtime.tree;

import dev.wits.runtime.engine.Layout;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.schema.expression.Variable.Home;
import java.util.function.ToIntFunction;

/** A number that outlasts a node's run: the agent's own for that node, or one shared by {@code Key} and {@code Scope}. */
public final class Memory {
    private final Home scope;
    private final ToIntFunction<LiveAgent> keys;
    private final boolean own;

    private Memory(Home scope, ToIntFunction<LiveAgent> keys, boolean own) {
        this.scope = scope;
        this.keys = keys;
        this.own = own;
    }

    public static Memory own(Layout layout) {
        int index = layout.oneLong();
        return new Memory(Home.AGENT, agent -> index, true);
    }

    /** Makes a memory whose key is the number of a place in each holder of the scope. */
    public static Memory shared(Home scope, ToIntFunction<LiveAgent> keys) {
        return new Memory(scope, keys, false);
    }

    /** Evaluates the key. A node keeps it from start to stop, since the expression may change meanwhile. */
    int key(LiveAgent agent) {
        return keys.applyAsInt(agent);
    }

    boolean isSharedBetweenAgents() {
        return scope != Home.AGENT;
    }

    long get(LiveAgent agent, int key) {
        return own ? agent.longs[key] : agent.holder(scope).recall(key);
    }

    void set(LiveAgent agent, int key, long value) {
        if (own) {
            agent.longs[key] = value;
        } else {
            agent.holder(scope).remember(key, value);
        }
    }
}
