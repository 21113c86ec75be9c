package dev.wits.schema.declaration;

import dev.wits.program.Parameter;
import dev.wits.program.expression.Variable;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a behaviour declares. {@link Project#bodyOf} has what it does.
 *
 * @param blackboard the variables of its blackboard, by name
 * @param own its own variables
 * @param whole false if its blackboard could not be found, so that it may have more variables than these
 */
public record BehaviorDeclaration(
        String name,
        Element element,
        Map<String, Variable> blackboard,
        List<Variable> own,
        List<Parameter> parameters,
        boolean whole) {

    /** Returns everything that its expressions can read, by name. Its own names hide the blackboard's. */
    public Map<String, Variable> variables() {
        Map<String, Variable> all = new LinkedHashMap<>();
        own.forEach(variable -> all.put(variable.name(), variable));
        parameters.forEach(parameter -> all.put(parameter.name(), parameter.variable()));
        return new LayeredVariables(blackboard, all);
    }

    /** Returns the variables of its blackboard. */
    public List<Variable> shared() {
        return List.copyOf(blackboard.values());
    }
}
