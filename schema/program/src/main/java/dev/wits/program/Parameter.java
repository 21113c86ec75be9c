package dev.wits.program;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;

/**
 * A declared parameter, seen from both sides.
 *
 * @param attribute how a user of the declaration gives it
 * @param variable how the inside of the declaration reads it
 */
public record Parameter(AttributeType attribute, Variable variable) {
    /** Describes one that has no help for designers. */
    public static Parameter of(Variable variable, boolean required, AttributeType.Range range) {
        AttributeType.Form form =
                variable.home() == Variable.Home.OUT_PARAMETER ? AttributeType.Form.OUTPUT : AttributeType.Form.VALUE;
        AttributeType attribute =
                AttributeType.of(variable.name(), form, variable.type(), "").between(range.min(), range.max());
        return new Parameter(required ? attribute.needed() : attribute, variable);
    }

    /** Returns it with a default and a range that are in metres turned into a project's unit. */
    public Parameter scaledTo(Space space) {
        if (!space.scales(attribute.unit())) {
            return this;
        }
        Expr initial = attribute.scale(variable.initial(), space);
        return new Parameter(attribute.scaledTo(space), new Variable(name(), type(), variable.home(), initial));
    }

    public String name() {
        return variable.name();
    }

    public ValueType type() {
        return variable.type();
    }

    public boolean isOutput() {
        return variable.home() == Variable.Home.OUT_PARAMETER;
    }

    /** Tells whether it can be given a value or, if it is an output, stand for a variable. */
    public boolean takes(Expr value) {
        return attribute.takes(value)
                && (!isOutput() || (value instanceof Expr.Read && value.type().accepts(type())));
    }
}
