package dev.wits.runtime.machine;

import dev.wits.program.CompiledNode;
import dev.wits.program.StateChart;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.StartDraws;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.event.LoopEvents;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.StateFlags;
import dev.wits.runtime.tree.NodeContext;
import dev.wits.runtime.tree.Sensors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A linked state, final state or history, or the machine itself. */
final class State {
    final int index;
    final int end;
    final int parent;
    final String name;
    final NodeSite site;
    final int[] children;
    final int[] histories;
    final boolean parallel;
    final boolean isFinal;
    final boolean isHistory;
    final boolean deep;
    final String doneEvent;

    /** Where it goes when nothing says otherwise: a state's {@code Initial}, or a history's {@code To}. */
    final int[] fallback;

    /** What runs when it does go there. */
    final Task[] onFallback;

    final Task[] onEnter;
    final Task[] onExit;
    final @Nullable Work body;
    final @Nullable Sensors sensors;
    final @Nullable StateFlags remembered;
    final StartDraws draws = new StartDraws();
    final Transition[] transitions;

    /** Those of its transitions that have an {@code After}. */
    final Transition[] timed;

    /**
     * A state's {@code Do}.
     *
     * @param progress the agent's int that holds one of the constants
     * @param eventsPassed the agent's int that counts this tick's events which came before the state was entered
     * @param hurried if it repeats, the agent's int that says its next round is not to wait for the next tick; else -1
     */
    record Work(Task task, LoopEvents loopEvents, int progress, int eventsPassed, int hurried) {
        static final int RUNNING = 0;
        static final int SUCCEEDED = 1;
        static final int FAILED = 2;

        /** It has ended, and its {@code On} transitions have had their turn. If it repeats, it is between rounds. */
        static final int SPENT = 3;

        boolean repeats() {
            return hurried >= 0;
        }
    }

    State(StateChart.State<CompiledNode> state, StateChart<CompiledNode> chart, NodeContext machine) {
        CompiledNode node = state.node();
        StateAllocator allocator = machine.allocator().of(node);
        index = state.index();
        end = state.end();
        parent = state.parent().index();
        name = state.name();
        site = machine.siteOf(node);
        children = indexes(state.children().stream());
        histories = indexes(chart.states().subList(index + 1, end).stream()
                .filter(inner -> inner.isHistory() && inner.parent().equals(state)));
        parallel = state.isParallel();
        isFinal = node.is(MachineParts.FINAL);
        isHistory = state.isHistory();
        deep = isHistory && node.flag("Deep");
        doneEvent = "done.state." + name;
        fallback = indexes(fallbackOf(state, chart).stream());
        onFallback = tasks(isHistory ? machine.nodesIn(node) : machine.nodesIn(node, MachineParts.ON_INITIAL));
        onEnter = tasks(machine.nodesIn(node, MachineParts.ON_ENTER));
        onExit = tasks(machine.nodesIn(node, Parts.ON_EXIT));
        sensors = (Sensors)
                machine.nodesIn(node, Parts.SENSORS).stream().findFirst().orElse(null);
        boolean repeats = node.parts(MachineParts.DO).stream()
                .anyMatch(work -> work.find("Repeat").isPresent() && work.flag("Repeat"));
        body = machine.nodesIn(node, MachineParts.DO).stream()
                .map(task -> new Work(
                        task,
                        machine.loopEvents(task),
                        allocator.count("progress"),
                        allocator.count("eventsPassed"),
                        repeats ? allocator.count("hurried") : -1))
                .findFirst()
                .orElse(null);
        remembered = isHistory
                ? allocator.states(
                        "remembered",
                        chart.states().subList(parent, state.parent().end()))
                : null;
        transitions = node.parts(MachineParts.TRANSITION).stream()
                .map(transition -> new Transition(transition, state, machine, draws))
                .sorted(Transition.HIGHEST_FIRST)
                .toArray(Transition[]::new);
        timed = Arrays.stream(transitions).filter(Transition::isTimed).toArray(Transition[]::new);
    }

    private static List<StateChart.State<CompiledNode>> fallbackOf(
            StateChart.State<CompiledNode> state, StateChart<CompiledNode> chart) {
        StateChart.State<CompiledNode> owner = state.isHistory() ? state.parent() : state;
        List<StateChart.State<CompiledNode>> named = namedBy(chart, state.node(), state.isHistory() ? "To" : "Initial");
        if (named.isEmpty() && state.isHistory()) {
            named = namedBy(chart, owner.node(), "Initial").stream()
                    .filter(target -> !target.isHistory())
                    .toList();
        }
        if (!named.isEmpty()) {
            return named;
        }
        return owner.isParallel()
                ? owner.children()
                : owner.children().stream().limit(1).toList();
    }

    /** Returns the states that a setting lists, or none if there is no such setting. */
    static List<StateChart.State<CompiledNode>> namedBy(
            StateChart<CompiledNode> chart, CompiledNode node, String setting) {
        return node.find(setting).isEmpty()
                ? List.of()
                : node.list(setting, Integer.class).stream()
                        .map(chart.states()::get)
                        .toList();
    }

    static int[] indexes(Stream<StateChart.State<CompiledNode>> states) {
        return states.mapToInt(StateChart.State::index).toArray();
    }

    private static Task[] tasks(List<Task> tasks) {
        return tasks.toArray(Task[]::new);
    }

    boolean isLeaf() {
        return children.length == 0;
    }

    boolean holds(int other) {
        return other > index && other < end;
    }
}
