package dev.wits.schema.declaration;

import dev.wits.program.Parameter;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.catalogue.PlanNodes;
import java.util.ArrayList;
import java.util.List;

/** What a kind of fact's declaration gives rise to. */
final class FactDeclarations {
    private FactDeclarations() {}

    /** Returns the attributes of a node that matches facts, of which any may be left out. */
    static List<AttributeType> pattern(TypeDeclaration fact, boolean withOutputs) {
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
