package dev.wits.schema.project;

import dev.wits.schema.expression.Signature;
import dev.wits.schema.value.ValueType;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.stream.IntStream;

/** An action, condition, control or event type, from a palette or from the project's own files. */
public record Declared(String name, Element element, List<Parameter> parameters) {
    public boolean isInstant() {
        return element.value("Instant").equalsIgnoreCase("true");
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

    /** Returns a function's signature. */
    Signature signature(ValueType result) {
        int required = IntStream.range(0, parameters.size())
                .filter(i -> parameters.get(i).attribute().required())
                .map(i -> i + 1)
                .max()
                .orElse(0);
        return new Signature(
                name, result, parameters.stream().map(Parameter::variable).toList(), required);
    }
}
