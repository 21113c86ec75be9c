package dev.wits.diagram.form;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the arguments that an element gives, whichever way they are written. */
final class Arguments {
    private Arguments() {}

    /** Returns them by name, in written order. */
    static Map<String, String> of(Element element) {
        List<AttributeType> own =
                Catalogue.typeOf(element).map(ElementType::attributes).orElse(List.of());
        Map<String, String> given = new LinkedHashMap<>();
        for (Attribute attribute : element.attributes()) {
            if (!attribute.isForeign() && own.stream().noneMatch(type -> attribute.is(type.name()))) {
                given.put(attribute.name(), attribute.value().strip());
            }
        }
        element.children(Parts.ARGUMENT.name()).forEach(argument -> given.put(argument.value("Name"), argument.text()));
        return given;
    }
}
