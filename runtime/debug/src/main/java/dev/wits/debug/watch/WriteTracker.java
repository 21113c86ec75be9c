package dev.wits.debug.watch;

import dev.wits.protocol.message.VariableWrite;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.StateOwner;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Remembers who last changed each variable of the watched agents, their teams and the world. */
final class WriteTracker {
    private static final long IMAGINED = -1;

    private final Map<StateOwner, Map<LinkedVariable, Latest>> byHolder = new HashMap<>();

    /**
     * A variable's latest known value.
     *
     * @param write null if nobody was seen to write it
     * @param tick since when it has had that value
     * @param rewrite the first that gave it the value it had already, if nobody was seen to change it
     */
    record Latest(
            @Nullable Object value,
            @Nullable VariableWrite write,
            long tick,
            @Nullable Rewrite rewrite) {
        Latest(@Nullable Object value, @Nullable VariableWrite write, long tick) {
            this(value, write, tick, null);
        }

        /** Returns the write to look at, for someone who expected another value. */
        @Nullable
        VariableWrite lead() {
            return rewrite == null ? write : rewrite.write();
        }

        String story() {
            if (tick == IMAGINED) {
                return "as the plan so far would have it";
            }
            if (write != null) {
                return "set by " + write.by() + " at tick " + tick;
            }
            String since = tick == 0 ? "as it was from the start" : "unchanged since tick " + tick;
            return rewrite == null
                    ? since
                    : since + ", though " + rewrite.write().by() + " has set it to `" + rewrite.expression() + "`";
        }
    }

    /** A write that changed nothing. */
    record Rewrite(VariableWrite write, String expression) {}

    /** A variable that never changes has no writer to blame, so the node that was meant to change it is the best lead. */
    void noteRewrite(LiveAgent agent, LinkedVariable variable, Supplier<Rewrite> rewrite) {
        Latest latest = latest(agent, variable);
        if (latest.lead() == null) {
            of(agent, variable).put(variable, new Latest(latest.value(), null, latest.tick(), rewrite.get()));
        }
    }

    void note(LiveAgent agent, LinkedVariable variable, VariableWrite write) {
        of(agent, variable).put(variable, new Latest(ListElements.of(variable, agent), write, write.tick()));
    }

    /** An unwatched agent can change a shared variable, and an entity can vanish. Then the last writer seen is not to blame. */
    Latest latest(LiveAgent agent, LinkedVariable variable) {
        Map<LinkedVariable, Latest> known = of(agent, variable);
        Latest latest = known.get(variable);
        Object value = ListElements.of(variable, agent);
        if (latest == null || !Objects.equals(latest.value(), value)) {
            if (latest != null && agent.simulation().imagining) {
                return new Latest(value, null, IMAGINED);
            }
            latest = new Latest(value, null, agent.simulation().ticks());
            known.put(variable, latest);
        }
        return latest;
    }

    void forget(LiveAgent agent) {
        byHolder.remove(agent);
    }

    void forgetAll() {
        byHolder.clear();
    }

    private Map<LinkedVariable, Latest> of(LiveAgent agent, LinkedVariable variable) {
        return byHolder.computeIfAbsent(agent.owner(variable.home()), unused -> new HashMap<>());
    }
}
