package dev.wits.debug.testcapture;

import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.replay.Keyframes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The variables of an agent that a test can set, and their values when it last looked. */
final class VariableTracker {
    /** The blackboard variables that a test cannot name. */
    final List<LinkedVariable> inner;

    private final LiveAgent agent;
    private final List<LinkedVariable> settable = new ArrayList<>();
    private final Map<LinkedVariable, @Nullable Object> values = new HashMap<>();

    VariableTracker(LiveAgent agent) {
        this.agent = agent;
        this.inner = Keyframes.innerVariables(agent.program());
        agent.program().frame().variables().forEach((variable, value) -> {
            if (value instanceof LinkedVariable linked && variable.home() != Variable.Home.IN_PARAMETER) {
                settable.add(linked);
            }
        });
        Stream.concat(settable.stream(), inner.stream()).forEach(this::hasChanged);
    }

    boolean canSet(LinkedVariable linked) {
        return settable.contains(linked);
    }

    /** Returns those that have changed since it last looked, with their values. */
    Map<String, @Nullable Object> changes() {
        Map<String, @Nullable Object> changed = new LinkedHashMap<>();
        for (LinkedVariable linked : settable) {
            if (hasChanged(linked)) {
                changed.put(linked.name(), values.get(linked));
            }
        }
        return changed;
    }

    /** Returns the name of an inner variable that has changed since it last looked. */
    Optional<String> innerChange() {
        String name = null;
        for (LinkedVariable linked : inner) {
            name = hasChanged(linked) ? linked.name() : name;
        }
        return Optional.ofNullable(name);
    }

    private boolean hasChanged(LinkedVariable linked) {
        Object value = ListElements.of(linked, agent);
        return !ListElements.same(values.put(linked, value), value);
    }

    /** Returns the blackboard's variables that are not at their defaults. */
    Map<String, @Nullable Object> blackboard() {
        Map<String, @Nullable Object> found = new LinkedHashMap<>();
        agent.program().frame().variables().forEach((variable, value) -> {
            Object item = ListElements.of(value, agent);
            boolean usual =
                    variable.initial() instanceof Expr.Constant initial && ListElements.same(initial.value(), item);
            if (Keyframes.isOnABlackboard(variable) && !usual) {
                found.put(variable.name(), item);
            }
        });
        return found;
    }

    Map<String, @Nullable Object> arguments() {
        Map<String, @Nullable Object> found = new LinkedHashMap<>();
        for (Variable parameter : Keyframes.plainParameters(agent.program())) {
            found.put(parameter.name(), ListElements.of(agent.program().frame().valueOf(parameter), agent));
        }
        return found;
    }
}
