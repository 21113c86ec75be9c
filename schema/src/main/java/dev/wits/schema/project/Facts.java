package dev.wits.schema.project;

import dev.wits.schema.catalogue.AttributeType;
import dev.wits.schema.catalogue.AttributeType.Form;
import dev.wits.schema.catalogue.PlanNodes;
import dev.wits.schema.expression.Expr;
import dev.wits.schema.expression.Variable;
import dev.wits.schema.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What a kind of fact's declaration gives rise to. */
final class Facts {
    private Facts() {}

    /** Makes the list that holds the facts, each as a list of values. Its name has their types, so that a save never mixes two shapes. */
    static Variable tableOf(Declared fact) {
        String name = fact.parameters().stream()
                .map(parameter -> parameter.type().name())
                .collect(Collectors.joining(", ", fact.name() + "(", ")"));
        ValueType type = ValueType.STRING.list();
        return new Variable(
                name, type, VariableReader.sharedHome(fact.element()), Expr.Constant.zero(type), fact.element());
    }

    /** Returns the attributes of a node that matches facts, of which any may be left out. */
    static List<AttributeType> pattern(Declared fact, boolean withOutputs) {
        List<AttributeType> attributes = new ArrayList<>();
        for (Parameter parameter : fact.parameters()) {
            attributes.add(AttributeType.of(
                    parameter.name(), Form.VALUE, parameter.type(), "The value that it must have; any if left out."));
            if (withOutputs) {
                attributes.add(AttributeType.of(
                        parameter.name() + PlanNodes.INTO,
                        Form.OUTPUT,
                        parameter.type(),
                        "The variable that gets its " + parameter.name() + "."));
            }
        }
        return attributes;
    }
}
