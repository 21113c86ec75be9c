package dev.wits.schema.declaration;

import dev.wits.program.Parameter;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;

/** An action, condition, control or event type, from a palette or from the project's own files. */
public record TypeDeclaration(String name, Element element, List<Parameter> parameters) {
    public boolean isInstant() {
        return element.flag("Instant");
    }

    /** Returns whether a control takes exactly one child. */
    public boolean isDecorator() {
        return element.value("Children").equalsIgnoreCase("One");
    }

    public String help() {
        return element.value("Help");
    }

    /** Returns its heading in the palette, or "". */
    public String group() {
        return element.value("Group");
    }

    /** Returns a template of its settings in plain words, such as "to {To} at {Speed}", or "". */
    public String summary() {
        return element.value("Summary");
    }

    /** Returns the attributes of a node that matches facts of this kind, of which any may be left out. */
    List<AttributeType> pattern(boolean withOutputs) {
        List<AttributeType> attributes = new ArrayList<>();
        for (Parameter each : parameters) {
            attributes.add(AttributeType.of(
                    each.name(), Form.VALUE, each.type(), "The value that it must have; any if left out."));
            if (withOutputs) {
                String help = "The variable that gets its " + each.name() + ".";
                attributes.add(AttributeType.of(each.name() + PlanNodes.INTO, Form.OUTPUT, each.type(), help));
            }
        }
        return attributes;
    }
}
