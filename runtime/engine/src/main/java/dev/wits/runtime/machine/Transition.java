package dev.wits.runtime.machine;

import dev.wits.program.CompiledNode;
import dev.wits.program.StateChart;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.StartDraws;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.state.ActiveStates;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.tree.NodeContext;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A linked transition. */
final class Transition {
    /** The sort is stable, so equals stay in written order. */
    static final Comparator<Transition> HIGHEST_FIRST = Comparator.comparingInt(
                    (Transition transition) -> transition.priority)
            .reversed();

    final int source;
    final int priority;
    final int[] targets;

    /** The state that stays active while all inside it is left. It means nothing without targets. */
    final int domain;

    final Task[] actions;

    final NodeSite site;

    private final ActiveStates configuration;
    private final String[] events;
    private final boolean hearsAll;
    private final int on;
    private final @Nullable Value when;
    private final @Nullable Value after;

    /** The agent's int that says a timed transition has fired since its state was entered. */
    private final int fired;

    Transition(CompiledNode node, StateChart.State<CompiledNode> from, NodeContext machine, StartDraws draws) {
        configuration = machine.configuration();
        List<StateChart.State<CompiledNode>> to = State.namedBy(configuration.chart(), node, "To");
        source = from.index();
        priority = (int) node.number("Priority");
        targets = State.indexes(to.stream());
        domain = domainOf(from, to, node.flag("Internal")).index();
        actions = machine.nodesIn(node).toArray(Task[]::new);
        site = machine.siteOf(node);
        events = node.list("Event", String.class).toArray(String[]::new);
        hearsAll = node.list("Event", String.class).contains("*");
        on = switch (node.text("On")) {
            case "Success" -> State.Work.SUCCEEDED;
            case "Failure" -> State.Work.FAILED;
            default -> State.Work.RUNNING;
        };
        when = node.find("When").map(test -> machine.link(test, node, draws)).orElse(null);
        after = node.find("After").map(time -> machine.link(time, node, draws)).orElse(null);
        fired = after == null ? -1 : machine.allocator().of(node).count("fired");
    }

    private static StateChart.State<CompiledNode> domainOf(
            StateChart.State<CompiledNode> source, List<StateChart.State<CompiledNode>> targets, boolean internal) {
        if (internal && !source.isParallel() && targets.stream().allMatch(source::holds)) {
            return source;
        }
        StateChart.State<CompiledNode> domain = source.parent();
        while (domain.isParallel() || !targets.stream().allMatch(domain::holds)) {
            domain = domain.parent();
        }
        return domain;
    }

    boolean isTimed() {
        return after != null;
    }

    boolean isEventless() {
        return events.length == 0 && on == State.Work.RUNNING;
    }

    /** Returns whether an event fires it or, with none, whether it needs none and its time has come. */
    boolean isEnabled(LiveAgent agent, @Nullable Event event) {
        boolean triggered = event == null ? isEventless() : listensFor(event);
        return triggered && guardHolds(agent);
    }

    boolean isEnabledBy(LiveAgent agent, int progress) {
        return on == progress && guardHolds(agent);
    }

    boolean listensFor(Event event) {
        for (String name : events) {
            if (event.matches(name)) {
                return true;
            }
        }
        return hearsAll;
    }

    private boolean guardHolds(LiveAgent agent) {
        try {
            boolean due = after == null
                    || (agent.ints[fired] == 0 && configuration.timeIn(agent, source) >= after.micros(agent));
            if (due && (when == null || when.bool(agent))) {
                return true;
            }
            Notify.heldBack(agent, site, due ? "When" : "After");
            return false;
        } catch (Throwable thrown) {
            agent.report(site.node(), thrown);
            Notify.heldBack(agent, site, when == null ? "After" : "When");
            return false;
        }
    }

    void setFired(LiveAgent agent, boolean value) {
        if (after != null) {
            agent.ints[fired] = value ? 1 : 0;
        }
    }
}
