package dev.wits.workspace.form;

import dev.wits.schema.catalogue.AttributeType;
import dev.wits.schema.catalogue.AttributeType.Form;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.catalogue.TreeNodes;
import dev.wits.schema.expression.Variable;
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
        Optional<ElementType> type = Catalogue.typeOf(element);
        List<AttributeType> own =
                new ArrayList<>(type.map(ElementType::attributes).orElse(List.of()));
        element.parent().flatMap(Catalogue::typeOf).ifPresent(parent -> own.addAll(parent.childAttributes()));
        List<Field> fields = new ArrayList<>();
        for (AttributeType attribute : own) {
            String value = written(element, attribute.name());
            fields.add(new Field(attribute, Origin.CATALOGUE, value, choices(attribute, element, declarations)));
        }
        for (AttributeType parameter :
                type.map(known -> declarations.parametersOf(element, known)).orElse(List.of())) {
            String name = parameter.name();
            String value = ValueEdits.argumentOf(element, name)
                    .map(Element::text)
                    .orElseGet(() -> ValueEdits.needsArgument(element, name) ? "" : written(element, name));
            fields.add(new Field(parameter, Origin.PARAMETER, value, choices(parameter, element, declarations)));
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

    private static List<String> choices(AttributeType attribute, Element element, Declarations declarations) {
        List<String> choices = new ArrayList<>(attribute.words());
        choices.addAll(declarations.names(attribute.namespace()));
        if (attribute.type().equals(ValueType.BOOL) && attribute.form() == Form.VALUE) {
            choices.addAll(List.of("true", "false"));
        }
        if (attribute.type().equals(ValueType.BEHAVIOR)) {
            declarations.behaviors().forEach(behavior -> choices.add(behavior.name()));
        }
        for (Variable variable : declarations.scopeAt(element).variables().values()) {
            boolean braced = attribute.form() == Form.OUTPUT
                    || (attribute.form() == Form.VALUE && attribute.type().equals(ValueType.TARGET));
            if (attribute.form() == Form.VARIABLE) {
                choices.add(variable.name());
            } else if (braced && attribute.type().accepts(variable.type())) {
                choices.add("{" + variable.name() + "}");
            }
        }
        return List.copyOf(choices);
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
