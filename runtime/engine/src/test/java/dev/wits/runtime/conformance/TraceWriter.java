package dev.wits.runtime.conformance;

import dev.wits.program.CompiledNode;
import dev.wits.program.value.Numbers;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Fault;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.job.TraceNumbers;
import dev.wits.runtime.engine.observe.DataObserver;
import dev.wits.runtime.engine.observe.NodeObserver;
import dev.wits.runtime.engine.observe.ScoringObserver;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.MutableTarget;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes the lines of a trace, as docs/compiled-form.md lists them. */
final class TraceWriter implements NodeObserver, ScoringObserver, DataObserver {
    final List<String> lines = new ArrayList<>();

    /** Those of the program that is traced. */
    final List<CompiledNode> definitions = new ArrayList<>();

    /** The nodes that have been seen to do something. */
    final Set<CompiledNode> exercised = new HashSet<>();

    /** What was thrown, other than the engine's own faults. */
    final List<Throwable> thrown = new ArrayList<>();

    void write(Agent agent, String what) {
        lines.add(agent.simulation().ticks() + " " + agent.name() + " " + what);
    }

    /** A fault's remedy follows a semicolon, and each engine may word that for its own users. */
    void fault(Fault fault) {
        fault.cause().ifPresent(thrown::add);
        String cause = fault.cause().isPresent()
                ? "the game's code threw"
                : fault.message().split("; ", 2)[0];
        write(fault.agent(), "fault " + fault.nodePath() + ": " + cause);
    }

    @Override
    public void ticked(LiveAgent agent, Task node, Status status) {
        exercised.add(node.site().node());
        result(agent, node, status.name());
    }

    @Override
    public void refused(LiveAgent agent, Task node) {
        result(agent, node, "REFUSED");
    }

    @Override
    public void aborted(LiveAgent agent, Task node) {
        result(agent, node, "ABORTED");
    }

    private void result(LiveAgent agent, Task node, String word) {
        write(
                agent,
                word + " " + TraceNumbers.of(node) + " " + node.site().node().label());
    }

    @Override
    public void entered(LiveAgent agent, NodeSite state, int index) {
        exercised.add(state.node());
        write(agent, "ENTERED " + index + " " + state.node().label());
    }

    @Override
    public void changed(LiveAgent agent, LinkedVariable variable) {
        write(agent, "set " + variable.name() + " = " + variable.show(agent));
    }

    @Override
    public void scored(LiveAgent agent, CompiledNode consideration, double input, double share, double score) {
        exercised.add(consideration);
        write(
                agent,
                "score " + consideration.label() + " " + Numbers.floatText(input) + " " + Numbers.floatText(score));
    }

    @Override
    public void weighed(LiveAgent agent, CompiledNode owner, MutableTarget candidate, double score, double rank) {
        exercised.add(owner);
        write(
                agent,
                "weigh " + owner.label() + " " + candidate + " " + Numbers.floatText(score) + " "
                        + Numbers.floatText(rank));
    }

    @Override
    public void taking(LiveAgent agent, NodeSite part) {
        exercised.add(part.node());
    }

    @Override
    public void ruledOut(LiveAgent agent, CompiledNode filter, MutableTarget candidate) {
        exercised.add(filter);
    }
}
