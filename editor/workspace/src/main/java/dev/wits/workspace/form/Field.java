package dev.wits.workspace.form;

import dev.wits.schema.catalogue.AttributeType;
import dev.wits.schema.catalogue.AttributeType.Form;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.catalogue.TreeNodes;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.value.ValueType;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ValueEdits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One thing that a designer can set on an element.
 *
 * @param value as written, or "" if it is left out
 * @param choices values worth offering; others may be typed
 */
public record Field(AttributeType type, Origin origin, String value, List<String> choices) {
    /** Why an element has a field. */
    public enum Origin {
        CATALOGUE,
        PARAMETER,
        /** It is written in the file but means nothing here. It is shown so that it can be cleared. */
        UNKNOWN
    }

    /** Lists an element's fields: its name, its own settings, its parameters, and then what all nodes have. */
    public static List<Field> allOf(Element element, Declarations declarations) {
        return allOf(element, declarations, Vocabulary.EMPTY);
    }

    /** Does the same, and also offers the events, sides, markers and so on that the project already uses. */
    public static List<Field> allOf(Element element, Diagnosis diagnosis) {
        return allOf(element, diagnosis.project().declarations(), diagnosis.vocabulary());
    }

    private static List<Field> allOf(Element element, Declarations declarations, Vocabulary vocabulary) {
        Choices choices = new Choices(element, declarations, vocabulary);
        Optional<ElementType> type = Catalogue.typeOf(element);
        List<AttributeType> own =
                new ArrayList<>(type.map(ElementType::attributes).orElse(List.of()));
        element.parent().flatMap(Catalogue::typeOf).ifPresent(parent -> own.addAll(parent.childAttributes()));
        List<Field> fields = new ArrayList<>();
        for (AttributeType attribute : own) {
            String value = written(element, attribute.name());
            fields.add(new Field(attribute, Origin.CATALOGUE, value, choices.of(attribute)));
        }
        for (AttributeType parameter :
                type.map(known -> declarations.parametersOf(element, known)).orElse(List.of())) {
            String name = parameter.name();
            String value = ValueEdits.argumentOf(element, name)
                    .map(Element::text)
                    .orElseGet(() -> ValueEdits.needsArgument(element, name) ? "" : written(element, name));
            fields.add(new Field(parameter, Origin.PARAMETER, value, choices.of(parameter)));
        }
        for (Attribute attribute : element.attributes()) {
            if (!attribute.isForeign() && fields.stream().noneMatch(field -> attribute.is(field.name()))) {
                AttributeType unknown =
                        AttributeType.of(attribute.name(), Form.TEXT, ValueType.STRING, "Clear it to remove it.");
                fields.add(new Field(unknown, Origin.UNKNOWN, attribute.value(), List.of()));
            }
        }
        fields.sort(Comparator.comparing(field -> TreeNodes.COMMON.indexOf(field.type()) > 0));
        return fields;
    }

    private static String written(Element element, String name) {
        return element.attribute(name).map(Attribute::value).orElse("");
    }

    public String name() {
        return type.name();
    }

    /** Returns the edit that gives it a value. An empty one leaves it out, so that its default applies. */
    public Edit set(Address element, String text) {
        return origin == Origin.PARAMETER
                ? ValueEdits.setArgument(element, name(), text)
                : ValueEdits.set(element, name(), text);
    }
}
