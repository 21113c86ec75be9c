package dev.wits.schema.interchange;

import dev.wits.schema.catalogue.AttributeType;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;

/** Writes a behaviour file as JSON: an object for each element, in written order, with the catalogue's spelling. */
public final class JsonForm {
    private final BiPredicate<Element, ElementType> keeps;
    private final BiFunction<Element, Attribute, Optional<String>> values;

    /** Makes one that writes only the elements that it {@code keeps}, and the attributes that have {@code values}. */
    JsonForm(BiPredicate<Element, ElementType> keeps, BiFunction<Element, Attribute, Optional<String>> values) {
        this.keeps = keeps;
        this.values = values;
    }

    /** Writes a file, given its outermost element. XML comments and other namespaces are left out. */
    public static String text(Element root) {
        JsonForm whole = new JsonForm((element, type) -> true, (element, attribute) -> Optional.of(attribute.value()));
        return Json.write(whole.object(root, Catalogue.typeOf(root), List.of()));
    }

    private Map<String, Object> object(Element element, Optional<ElementType> type, List<AttributeType> fromParent) {
        Map<String, Object> object =
                Json.object("element", type.map(ElementType::name).orElse(element.tag()));
        List<AttributeType> known =
                new ArrayList<>(type.map(ElementType::attributes).orElse(List.of()));
        known.addAll(fromParent);
        Map<String, String> attributes = new LinkedHashMap<>();
        for (Attribute attribute : element.attributes()) {
            if (!attribute.isForeign()) {
                values.apply(element, attribute)
                        .ifPresent(value -> attributes.put(spelling(attribute, element, known), value));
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

    List<Object> childrenOf(Element element, Optional<ElementType> type) {
        List<AttributeType> forChildren = type.map(ElementType::childAttributes).orElse(List.of());
        List<Object> children = new ArrayList<>();
        for (Element child : element.children()) {
            Optional<ElementType> childType = type.flatMap(parent -> Catalogue.typeOf(child, parent));
            if (!child.isForeign()
                    && childType.map(found -> keeps.test(child, found)).orElse(true)) {
                children.add(object(child, childType, forChildren));
            }
        }
        return children;
    }
}
