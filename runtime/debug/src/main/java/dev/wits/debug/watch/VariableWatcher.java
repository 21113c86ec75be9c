package dev.wits.debug.watch;

import dev.wits.program.expression.Variable;
import dev.wits.protocol.message.VariableState;
import dev.wits.protocol.message.VariableWrite;
import dev.wits.runtime.engine.CallFrame;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.Value;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.value.BadValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An agent's variables, those of each behaviour that it is running, and the properties of its body. */
final class VariableWatcher {
    private static final String UNREADABLE = "unreadable";

    private final LiveAgent agent;
    private final WriteTracker writes;
    private final List<Dial> dials = new ArrayList<>();

    /** One value, and what was last reported of it. */
    private static final class Dial {
        final String name;
        final String scope;
        final Value value;

        /** The node that must be running for it to exist, if it belongs to a called behaviour. */
        final @Nullable Task within;

        @Nullable
        Object reading;

        @Nullable
        VariableState sent;

        Dial(String name, String scope, Value value, @Nullable Task within) {
            this.name = name;
            this.scope = scope;
            this.value = value;
            this.within = within;
        }
    }

    VariableWatcher(LiveAgent agent, SourceMap sourceMap, WriteTracker writes) {
        this.agent = agent;
        this.writes = writes;
        Set<CallFrame> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Set<Value> shared = new HashSet<>();
        for (Task node : agent.program().nodes()) {
            if (seen.add(node.site().frame())) {
                addFrame(node, shared);
            }
        }
        agent.program().facts().forEach(table -> dials.add(new Dial(table.name(), scopeOf(table.home()), table, null)));
        sourceMap
                .programs()
                .palette()
                .properties()
                .keySet()
                .forEach(property -> addProperty("self." + property, sourceMap));
    }

    private void addFrame(Task root, Set<Value> shared) {
        CallFrame frame = root.site().frame();
        for (Variable variable : frame.behavior().variables().values()) {
            Value value = frame.variables().get(variable);
            boolean own =
                    variable.home() == Variable.Home.LOCAL || variable.home().isParameter();
            if (value != null && (own || shared.add(value))) {
                boolean called = own && frame.caller() != null;
                dials.add(new Dial(
                        (called ? frame.behavior().name() + "." : "") + variable.name(),
                        scopeOf(variable.home()),
                        value,
                        called ? root : null));
            }
        }
    }

    private void addProperty(String name, SourceMap sourceMap) {
        NodeSite top = agent.program().frame().top();
        try {
            Value value = sourceMap.programs().link(Expressions.parse(name, sourceMap.scopeAt(top.node())), top);
            ListElements.of(value, agent);
            dials.add(new Dial(name, "Body", value, null));
        } catch (BadValue | RuntimeException notOfThisBody) {
            // Not every body is of the class that has the property.
        }
    }

    private static String scopeOf(Variable.Home home) {
        return switch (home) {
            case AGENT -> "Agent";
            case TEAM -> "Team";
            case WORLD -> "World";
            case LOCAL -> "Local";
            case IN_PARAMETER, OUT_PARAMETER -> "Parameter";
        };
    }

    Optional<Value> find(String name) {
        return dials.stream()
                .filter(dial -> dial.name.equals(name) && exists(dial))
                .map(dial -> dial.value)
                .findFirst();
    }

    /** Adds what has changed since the last call. A behaviour that is called from two places has each name twice. */
    void report(List<VariableState> changed, List<String> gone) {
        for (Dial dial : dials) {
            if (!exists(dial) && dial.sent != null) {
                dial.sent = null;
                gone.add(dial.name);
                dials.stream()
                        .filter(twin -> twin.name.equals(dial.name) && exists(twin))
                        .forEach(twin -> twin.sent = null);
            }
        }
        for (Dial dial : dials) {
            if (exists(dial)) {
                read(dial, changed);
            }
        }
    }

    private boolean exists(Dial dial) {
        return dial.within == null || dial.within.isRunning(agent);
    }

    private void read(Dial dial, List<VariableState> changed) {
        WriteTracker.Latest latest = dial.value instanceof LinkedVariable cell ? writes.latest(agent, cell) : null;
        Object reading = latest == null ? readingOf(dial.value) : latest.value();
        VariableWrite write = latest == null ? null : latest.write();
        if (dial.sent == null || !Objects.equals(reading, dial.reading) || !Objects.equals(write, dial.sent.write())) {
            dial.reading = reading;
            dial.sent = new VariableState(
                    dial.name, dial.value.type().name(), dial.scope, ValueText.show(dial.value, agent), write);
            changed.add(dial.sent);
        }
    }

    private @Nullable Object readingOf(Value value) {
        try {
            return ListElements.of(value, agent);
        } catch (RuntimeException fault) {
            return UNREADABLE;
        }
    }
}
