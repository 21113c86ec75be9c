package dev.wits.debug.watch;

import dev.wits.debug.testcapture.TickRecorders;
import dev.wits.program.CompiledNode;
import dev.wits.program.ScoreUse;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.protocol.message.AgentUpdate;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.VariableWrite;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Reports;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.DataObserver;
import dev.wits.runtime.engine.observe.NodeObserver;
import dev.wits.runtime.engine.observe.PlanObserver;
import dev.wits.runtime.engine.observe.Rejection;
import dev.wits.runtime.engine.observe.ScoringObserver;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Passes what each watched agent does to its watch. */
public final class AgentWatches implements DataObserver, NodeObserver, PlanObserver, ScoringObserver {
    final TickRecorders tapes = new TickRecorders(this::watches);

    private final WatchedAgents roster;
    private final WriteTracker writes = new WriteTracker();
    private final Map<LiveAgent, AgentWatch> byAgent = new HashMap<>();
    private SourceMap sourceMap;
    private boolean debuggerWrites;

    AgentWatches(WatchedAgents roster, SourceMap sourceMap) {
        this.roster = roster;
        this.sourceMap = sourceMap;
    }

    SourceMap sourceMap() {
        return sourceMap;
    }

    void startOver(SourceMap next) {
        sourceMap = next;
        Map<LiveAgent, AgentWatch> before = new HashMap<>(byAgent);
        byAgent.clear();
        writes.forgetAll();
        before.forEach((agent, old) -> {
            if (agent.entity().exists()) {
                of(agent).goOnFrom(old);
            }
        });
    }

    /** Returns what has changed in each watched agent, and forgets the others. */
    List<AgentUpdate> news() {
        for (LiveAgent agent : List.copyOf(byAgent.keySet())) {
            if (!watches(agent) || !agent.entity().exists()) {
                byAgent.remove(agent);
                writes.forget(agent);
            }
        }
        tapes.forgetTheUnwatched();
        List<AgentUpdate> minds = new ArrayList<>();
        for (LiveAgent agent : roster.watched()) {
            if (agent.entity().exists()) {
                minds.add(of(agent).news(tapes.take(agent)));
            }
        }
        return minds;
    }

    /** Returns the key of the node that an agent is in the middle of, or null if there is none or it is not watched. */
    @Nullable
    String nodeAtWork(LiveAgent agent) {
        Task node = watches(agent) ? of(agent).stack.innermost() : null;
        return node == null ? null : sourceMap.keyOf(node.site().node());
    }

    /** Finds a variable by the name that frames give it. */
    public Optional<Value> variable(LiveAgent agent, String name) {
        return of(agent).variables.find(name);
    }

    /** Does something whose changes to variables are the debugger's. */
    public <T> T asDebugger(Supplier<T> change) {
        debuggerWrites = true;
        try {
            return change.get();
        } finally {
            debuggerWrites = false;
        }
    }

    /** Says why a trap that the game is about to stop at is false. */
    public String whyFalse(LiveAgent agent, Task trap) {
        return of(agent)
                .whyFalse(trap.site(), "That")
                .map(cause -> cause.text() + ".")
                .orElse("");
    }

    /** Says that the result which a node is about to give is the debugger's. */
    public void forced(LiveAgent agent, Task node) {
        if (watches(agent)) {
            of(agent).explain(node.site().node(), "The debugger forced this result");
            tapes.spoil(agent, "the debugger forced a result");
        }
    }

    private AgentWatch of(LiveAgent agent) {
        AgentWatch watch = byAgent.get(agent);
        if (watch == null || !watch.program.equals(agent.program())) {
            watch = new AgentWatch(agent, sourceMap, writes);
            byAgent.put(agent, watch);
        }
        return watch;
    }

    @Override
    public boolean watches(LiveAgent agent) {
        return roster.watched().contains(agent);
    }

    @Override
    public void starting(LiveAgent agent, Task node) {
        AgentWatch watch = of(agent);
        watch.start(node.site());
        watch.entries.starting(node);
    }

    @Override
    public @Nullable Status ticking(LiveAgent agent, Task node) {
        AgentWatch watch = of(agent);
        watch.wake();
        watch.stack.enter(node);
        return null;
    }

    @Override
    public void ticked(LiveAgent agent, Task node, Status status) {
        AgentWatch watch = of(agent);
        watch.stack.leave(node);
        watch.entries.ticked(node, status == Status.RUNNING);
        watch.settleExcuse(node, status == Status.FAILURE);
        if (status != Status.RUNNING) {
            watch.end(node.site(), status == Status.SUCCESS ? NodeState.Status.SUCCESS : NodeState.Status.FAILURE);
        }
    }

    @Override
    public void aborted(LiveAgent agent, Task node) {
        of(agent).end(node.site(), NodeState.Status.ABORTED);
    }

    @Override
    public void suspended(LiveAgent agent, Task node) {
        of(agent).suspend(node);
    }

    @Override
    public void woken(LiveAgent agent, Task node) {
        of(agent).goOn(node);
    }

    @Override
    public void heldBack(LiveAgent agent, NodeSite site, String attribute) {
        of(agent).heldBack(site, attribute);
    }

    @Override
    public void excused(LiveAgent agent, String reason) {
        of(agent).excuse(reason);
    }

    /** A trap's own clause says more than its fault does. */
    @Override
    public void tripped(LiveAgent agent, CompiledNode element, Throwable thrown) {
        if (element.type().typeNamespace() == Namespace.CONSIDERATION) {
            of(agent).decisions.tripped(element);
        } else if (!element.is(TreeNodes.TRAP)) {
            of(agent).explain(element, "It had a fault: " + Reports.explain(thrown));
        }
    }

    @Override
    public void entered(LiveAgent agent, NodeSite state, int index) {
        if (!SourceMap.isMachine(state)) {
            of(agent).start(state);
        }
        of(agent).entries.entered(state);
    }

    @Override
    public void left(LiveAgent agent, NodeSite part) {
        if (!SourceMap.isMachine(part)) {
            of(agent).end(part, NodeState.Status.ENDED);
        }
    }

    @Override
    public void taking(LiveAgent agent, NodeSite part) {
        if (part.node().is(MachineParts.TRANSITION)) {
            of(agent).end(part, NodeState.Status.SUCCESS);
            of(agent).entries.taking(part);
        } else {
            of(agent).start(part);
        }
    }

    @Override
    public void changed(LiveAgent agent, LinkedVariable variable) {
        Task node = debuggerWrites ? null : of(agent).stack.innermost();
        String key = node == null ? null : sourceMap.keyOf(node.site().node());
        String by = node != null ? sourceMap.label(node.site().node()) : debuggerWrites ? "the debugger" : "the game";
        boolean shared = node != null && !agent.owner(variable.home()).equals(agent);
        String writer = shared ? agent.name() + "'s " + by : by;
        long tick = agent.simulation().ticks();
        writes.note(agent, variable, new VariableWrite(writer, key, tick));
    }

    @Override
    public void planning(LiveAgent agent, Task planner, boolean goesOn) {
        of(agent).searches.begin(planner, agent.simulation().ticks(), goesOn);
    }

    @Override
    public void rejected(LiveAgent agent, NodeSite part, NodeSite culprit, Rejection why) {
        of(agent).reject(part, culprit, why);
    }

    @Override
    public void deciding(LiveAgent agent, Task selector) {
        of(agent).decisions.begin(selector.site().node());
    }

    @Override
    public void gathering(LiveAgent agent, NodeSite picker) {
        of(agent).decisions.begin(picker.node());
    }

    @Override
    public void scored(LiveAgent agent, CompiledNode consideration, double input, double share, double score) {
        of(agent).decisions.scored(consideration, input, share, score);
    }

    @Override
    public void joined(LiveAgent agent, CompiledNode consideration, ScoreUse use, double amount) {
        of(agent).decisions.joined(consideration, amount);
    }

    @Override
    public void combined(
            LiveAgent agent, CompiledNode outermost, @Nullable CompiledNode whole, CompiledNode part, boolean faulted) {
        of(agent).decisions.combined(outermost, whole, part, faulted);
    }

    @Override
    public void tried(LiveAgent agent, CompiledNode target, boolean found) {
        of(agent).decisions.tried(target, found);
    }

    @Override
    public void ruledOut(LiveAgent agent, CompiledNode filter, MutableTarget candidate) {
        of(agent).ruledOut(filter, candidate);
    }

    @Override
    public void weighed(
            LiveAgent agent, CompiledNode owner, @Nullable MutableTarget candidate, double score, double rank) {
        of(agent).takeExcuse();
        of(agent).decisions.weighed(owner, candidate, score, rank);
    }

    @Override
    public void chose(LiveAgent agent, NodeSite option, @Nullable MutableTarget candidate) {
        of(agent).decisions.chose(option.node(), candidate);
    }

    @Override
    public void picked(LiveAgent agent, CompiledNode picker, MutableTarget winner) {
        of(agent).decisions.chose(picker, winner);
    }
}
