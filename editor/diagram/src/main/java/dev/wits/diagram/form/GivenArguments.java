package dev.wits.diagram.form;

import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads the arguments that an element gives, whichever way they are written. */
final class GivenArguments {
    private GivenArguments() {}

    /** Returns them by name, in written order. */
    static Map<String, String> of(Element element) {

        Map<String, String> given = new LinkedHashMap<>();
        for (Attribute attribute : element.attributes()) {
            if (!attribute.isForeign()
                    && element.type()
                            .flatMap(type -> type.attribute(attribute.name()))
                            .isEmpty()) {
                given.put(attribute.name(), attribute.value().strip());
            }
        }
        element.children(Parts.ARGUMENT).forEach(argument -> given.put(argument.value("Name"), argument.text()));
        return given;
    }
}
