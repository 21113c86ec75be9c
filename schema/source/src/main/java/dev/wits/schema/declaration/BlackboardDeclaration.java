package dev.wits.schema.declaration;

import dev.wits.program.expression.Variable;
import dev.wits.schema.xml.Element;
import java.util.Map;

/**
 * A blackboard.
 *
 * @param variables its own and those it inherits, by name
 * @param whole false if it extends one that could not be found
 */
public record BlackboardDeclaration(String name, Element element, Map<String, Variable> variables, boolean whole) {}
