package dev.wits.debug.watch;

import dev.wits.program.expression.Variable;
import dev.wits.protocol.message.VariableState;
import dev.wits.protocol.message.VariableWrite;
import dev.wits.runtime.engine.CallFrame;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.job.LinkedJob;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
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

    private final LiveAgent agent;
    private final WriteTracker writes;
    private final List<Watched> all = new ArrayList<>();
    private final Set<CallFrame> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Value> shared = new HashSet<>();
    private final Set<LinkedJob> seenJobs = new HashSet<>();

    /** One value, and what was last reported of it. */
    private static final class Watched {
        final String name;
        final String scope;
        final Value value;

        /** The node that must be running for it to exist, if it belongs to a called behaviour. */
        final @Nullable Task within;

        @Nullable
        Object reading;

        @Nullable
        VariableState sent;

        Watched(String name, String scope, Value value, @Nullable Task within) {
            this.name = name;
            this.scope = scope;
            this.value = value;
            this.within = within;
        }
    }

    VariableWatcher(LiveAgent agent, SourceMap sourceMap, WriteTracker writes) {
        this.agent = agent;
        this.writes = writes;
        addLoadedJobs();
        agent.program().jobs().samples.forEach(sample -> addFrames(sample, false));
        agent.program()
                .facts()
                .forEach(table -> all.add(new Watched(table.name(), scopeOf(table.home()), table, null)));
        BodyProperties.position(agent, sourceMap).forEach(this::addProperty);
        BodyProperties.declared(agent, sourceMap).forEach(this::addProperty);
    }

    private void addLoadedJobs() {
        agent.program().jobs().anyLoaded(agent, VariableWatcher::addIfNew, this);
    }

    private static boolean addIfNew(LinkedJob job, LiveAgent agent, VariableWatcher watcher) {
        if (watcher.seenJobs.add(job)) {
            watcher.addFrames(job, true);
        }
        return false;
    }

    /** Of a job that has yet to run, the agent has only the blackboard's variables. */
    private void addFrames(LinkedJob job, boolean withOwn) {
        job.nodes.stream().filter(node -> seen.add(node.site().frame())).forEach(root -> addFrame(root, withOwn));
    }

    private void addFrame(Task root, boolean withOwn) {
        CallFrame frame = root.site().frame();
        for (Variable variable : frame.behavior().variables().values()) {
            Value value = frame.variables().get(variable);
            boolean own =
                    variable.home() == Variable.Home.LOCAL || variable.home().isParameter();
            if (value != null && (own ? withOwn : shared.add(value))) {
                boolean called = own && frame.caller() != null;
                String name = (called ? frame.behavior().name() + "." : "") + variable.name();
                all.add(new Watched(name, scopeOf(variable.home()), value, called ? root : null));
            }
        }
    }

    private void addProperty(String name, Value value) {
        all.add(new Watched(name, "Body", value, null));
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
        addLoadedJobs();
        return all.stream()
                .filter(watched -> watched.name.equals(name) && exists(watched))
                .map(watched -> watched.value)
                .findFirst();
    }

    /** Adds what has changed since the last call. A behaviour that is called from two places has each name twice. */
    void report(List<VariableState> changed, List<String> gone) {
        addLoadedJobs();
        for (Watched watched : all) {
            if (!exists(watched) && watched.sent != null) {
                watched.sent = null;
                gone.add(watched.name);
                all.stream()
                        .filter(twin -> twin.name.equals(watched.name) && exists(twin))
                        .forEach(twin -> twin.sent = null);
            }
        }
        for (Watched watched : all) {
            if (exists(watched)) {
                read(watched, changed);
            }
        }
    }

    private boolean exists(Watched watched) {
        Task root = watched.within;
        return root == null || (root.site().frame().job().isLoaded(agent) && root.isRunning(agent));
    }

    private void read(Watched watched, List<VariableState> changed) {
        WriteTracker.Latest latest = watched.value instanceof LinkedVariable cell ? writes.latest(agent, cell) : null;
        Object reading = latest == null ? BodyProperties.read(watched.value, agent) : latest.value();
        VariableWrite write = latest == null ? null : latest.write();
        if (watched.sent == null
                || !Objects.equals(reading, watched.reading)
                || !Objects.equals(write, watched.sent.write())) {
            watched.reading = reading;
            watched.sent = new VariableState(
                    watched.name,
                    watched.value.type().name(),
                    watched.scope,
                    ValueText.show(watched.value, agent),
                    write);
            changed.add(watched.sent);
        }
    }
}
