package dev.wits.runtime.plan;

import dev.wits.program.CompiledNode;
import dev.wits.program.Planning;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.Point;
import dev.wits.runtime.engine.CallFrame;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An HTN planner's own variables, which each step of a plan has values of its own for. */
public final class StepArguments {
    public static final StepArguments NONE = new StepArguments(List.of(), variable -> null);

    private final List<Variable> variables;
    private final LinkedVariable[] linked;

    /** For each step, which of the variables it names. */
    private final Map<Task, int[]> named = new HashMap<>();

    private StepArguments(List<Variable> variables, Function<Variable, @Nullable Value> link) {
        this.variables = variables;
        this.linked = variables.stream().map(link).toArray(LinkedVariable[]::new);
    }

    public StepArguments(CallFrame frame) {
        this(frame.behavior().own(), frame::valueOf);
    }

    public void noteStep(Task step, CompiledNode source) {
        IntStream places = Planning.namedIn(source).stream().mapToInt(variables::indexOf);
        named.put(step, places.filter(i -> i >= 0).sorted().toArray());
    }

    List<LinkedVariable> linked() {
        return List.of(linked);
    }

    /** Returns what a save knows them by. */
    List<String> declarations() {
        return variables.stream()
                .map(variable -> variable.type() + " " + variable.name())
                .toList();
    }

    public void pretendDefaults(UndoLog undoLog) {
        for (int i = 0; i < linked.length; i++) {
            undoLog.pretend(linked[i], ((Expr.Constant) variables.get(i).initial()).value());
        }
    }

    public List<@Nullable Object> read(LiveAgent agent) {
        List<@Nullable Object> values = new ArrayList<>(linked.length);
        for (LinkedVariable variable : linked) {
            values.add(variable.item(agent));
        }
        return values;
    }

    public void pretend(LiveAgent agent, List<@Nullable Object> values) {
        for (int i = 0; i < linked.length; i++) {
            linked[i].pretend(agent, values.get(i));
        }
    }

    /** Gives a step its arguments. One that the plan does not change keeps what an earlier step has put in it. */
    void give(LiveAgent agent, PlanEntry entry, @Nullable PlanEntry previous) {
        for (int i = 0; i < linked.length; i++) {
            if (previous == null || !haveSameValue(previous, entry, i)) {
                linked[i].put(agent, entry.values().get(i));
            }
        }
    }

    boolean areTakenBy(Task step) {
        int[] taken = named.get(step);
        return taken != null && taken.length > 0;
    }

    /** Tells whether two entries would do the same. */
    boolean same(PlanEntry one, PlanEntry other) {
        return one.step().equals(other.step()) && namedBy(one).allMatch(i -> haveSameValue(one, other, i));
    }

    private static boolean haveSameValue(PlanEntry one, PlanEntry other, int variable) {
        return ListElements.same(one.values().get(variable), other.values().get(variable));
    }

    String show(PlanEntry entry, LiveAgent agent) {
        return namedBy(entry)
                .mapToObj(
                        i -> variables.get(i).name() + " " + show(entry.values().get(i), agent))
                .collect(Collectors.joining(", "));
    }

    private static String show(@Nullable Object value, LiveAgent agent) {
        if (!(value instanceof Point place)) {
            return ListElements.show(value, agent);
        }
        String z = agent.simulation().space.spellsZ(place.z()) ? String.format(Locale.ROOT, ", %.1f", place.z()) : "";
        return String.format(Locale.ROOT, "(%.1f, %.1f%s)", place.x(), place.y(), z);
    }

    private IntStream namedBy(PlanEntry entry) {
        return Arrays.stream(named.getOrDefault(entry.step(), new int[0]));
    }
}
