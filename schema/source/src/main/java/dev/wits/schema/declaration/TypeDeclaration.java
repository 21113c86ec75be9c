package dev.wits.schema.declaration;

import dev.wits.program.Parameter;
import dev.wits.schema.xml.Element;
import java.util.List;

/** An action, condition, control or event type, from a palette or from the project's own files. */
public record TypeDeclaration(String name, Element element, List<Parameter> parameters) {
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
}
