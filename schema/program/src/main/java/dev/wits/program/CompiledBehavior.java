package dev.wits.program;

import dev.wits.program.expression.Variable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A behaviour, or a named target or consideration, with the variables that it can read.
 *
 * @param blackboard the variables of its blackboard, by name
 * @param own its own variables
 */
public record CompiledBehavior(
        String name,
        CompiledNode definition,
        Map<String, Variable> blackboard,
        List<Variable> own,
        List<Parameter> parameters) {
    /** Returns its own variables, and then its parameters. Their names hide the blackboard's. */
    public List<Variable> locals() {
        return Stream.concat(own.stream(), parameters.stream().map(Parameter::variable))
                .toList();
    }

    /** Returns everything that its expressions can read, by name. */
    public Map<String, Variable> variables() {
        Map<String, Variable> all = new LinkedHashMap<>(blackboard);
        locals().forEach(local -> all.put(local.name(), local));
        return all;
    }
}
