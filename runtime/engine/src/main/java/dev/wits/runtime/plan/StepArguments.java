package dev.wits.runtime.plan;

import dev.wits.program.CompiledNode;
import dev.wits.program.Planning;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.Point;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.ListElements;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An HTN planner's own variables, which each step of a plan has values of its own for. */
public final class StepArguments {
    public static final StepArguments NONE = new StepArguments(List.of(), List.of());

    private final List<Variable> variables;
    private final LinkedVariable[] cells;

    /** For each step, which of the variables it names. */
    private final Map<Task, int[]> named = new HashMap<>();

    public StepArguments(List<Variable> variables, List<LinkedVariable> cells) {
        this.variables = variables;
        this.cells = cells.toArray(LinkedVariable[]::new);
    }

    public void noteStep(Task step, CompiledNode source) {
        named.put(
                step,
                Planning.namedIn(source).stream()
                        .mapToInt(variables::indexOf)
                        .filter(i -> i >= 0)
                        .sorted()
                        .toArray());
    }

    /** Returns what a save knows them by. */
    List<String> declarations() {
        return variables.stream()
                .map(variable -> variable.type() + " " + variable.name())
                .toList();
    }

    public void pretendDefaults(UndoLog undoLog) {
        for (int i = 0; i < cells.length; i++) {
            undoLog.pretend(cells[i], ((Expr.Constant) variables.get(i).initial()).value());
        }
    }

    public List<@Nullable Object> read(LiveAgent agent) {
        List<@Nullable Object> values = new ArrayList<>(cells.length);
        for (LinkedVariable cell : cells) {
            values.add(cell.item(agent));
        }
        return values;
    }

    public void pretend(LiveAgent agent, List<@Nullable Object> values) {
        for (int i = 0; i < cells.length; i++) {
            cells[i].pretend(agent, values.get(i));
        }
    }

    /** Gives a step its arguments. One that the plan does not change keeps what an earlier step has put in it. */
    void give(LiveAgent agent, PlanEntry entry, @Nullable PlanEntry previous) {
        for (int i = 0; i < cells.length; i++) {
            if (previous == null
                    || !ListElements.same(
                            previous.values().get(i), entry.values().get(i))) {
                cells[i].put(agent, entry.values().get(i));
            }
        }
    }

    /** Tells whether two entries would do the same. */
    boolean same(PlanEntry one, PlanEntry other) {
        return one.step().equals(other.step())
                && namedBy(one)
                        .allMatch(i -> ListElements.same(
                                one.values().get(i), other.values().get(i)));
    }

    String show(PlanEntry entry) {
        return namedBy(entry)
                .mapToObj(
                        i -> variables.get(i).name() + " " + show(entry.values().get(i)))
                .collect(Collectors.joining(", "));
    }

    private static String show(@Nullable Object value) {
        return value instanceof Point place
                ? String.format(Locale.ROOT, "(%.1f, %.1f)", place.x(), place.y())
                : String.valueOf(value);
    }

    private IntStream namedBy(PlanEntry entry) {
        return Arrays.stream(named.getOrDefault(entry.step(), new int[0]));
    }
}
