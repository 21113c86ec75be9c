package dev.wits.schema.interchange;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a behaviour file as JSON: an object for each element, in written order, with the catalogue's spelling. */
public final class JsonForm {

    private JsonForm() {}

    /** Writes a file, given its outermost element. XML comments and other namespaces are left out. */
    public static String text(Element root) {

        return Json.write(object(root, root.type(), List.of()));
    }

    private static Map<String, Object> object(
            Element element, Optional<ElementType> type, List<AttributeType> fromParent) {
        Map<String, Object> object =
                Json.object("element", type.map(ElementType::name).orElse(element.tag()));
        List<AttributeType> known =
                new ArrayList<>(type.map(ElementType::attributes).orElse(List.of()));
        known.addAll(fromParent);
        Map<String, String> attributes = new LinkedHashMap<>();
        for (Attribute attribute : element.attributes()) {
            if (!attribute.isForeign()) {
                attributes.put(spelling(attribute, element, known), attribute.value());
            }
        }
        object.put("attributes", attributes);
        if (!element.text().isEmpty()) {
            object.put("text", element.text());
        }
        List<Object> children = childrenOf(element, type);
        if (!children.isEmpty()) {
            object.put("children", children);
        }
        return object;
    }

    /** One that is given twice, in two spellings, stays two, for the checker to refuse. */
    private static String spelling(Attribute attribute, Element element, List<AttributeType> known) {
        return known.stream()
                .map(AttributeType::name)
                .filter(attribute::is)
                .filter(spelt -> element.attributes().stream()
                                .filter(other -> other.is(spelt))
                                .count()
                        == 1)
                .findFirst()
                .orElse(attribute.name());
    }

    private static List<Object> childrenOf(Element element, Optional<ElementType> type) {
        List<AttributeType> forChildren = type.map(ElementType::childAttributes).orElse(List.of());
        List<Object> children = new ArrayList<>();
        for (Element child : element.children()) {
            Optional<ElementType> childType = type.flatMap(parent -> child.typeIn(parent));
            if (!child.isForeign()) {
                children.add(object(child, childType, forChildren));
            }
        }
        return children;
    }
}
