package dev.wits.schema.project;

import dev.wits.schema.catalogue.AttributeType;
import dev.wits.schema.expression.Variable;
import dev.wits.schema.value.ValueType;

/**
 * A declared parameter, seen from both sides.
 *
 * @param attribute how a user of the declaration gives it
 * @param variable how the inside of the declaration reads it
 */
public record Parameter(AttributeType attribute, Variable variable) {
    public String name() {
        return variable.name();
    }

    public ValueType type() {
        return variable.type();
    }

    public boolean isOutput() {
        return variable.home() == Variable.Home.OUT_PARAMETER;
    }
}
