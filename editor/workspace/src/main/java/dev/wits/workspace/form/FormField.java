package dev.wits.workspace.form;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.NameType;
import dev.wits.program.value.ValueType;
import dev.wits.schema.check.CandidateScope;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.text.WrittenVariable;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ScriptEdits;
import dev.wits.workspace.edit.ValueEdits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One thing that a designer can set on an element.
 *
 * @param value as written, but a variable that is written to has no braces; "" if it is left out
 * @param choices values worth offering; others may be typed
 */
public record FormField(AttributeType type, Origin origin, String value, List<String> choices) {
    /** Describes a script's text, which is edited like any other field. */
    static final AttributeType SCRIPT =
            AttributeType.of(TreeNodes.SCRIPT.name(), Form.TEXT, ValueType.STRING, "Groovy.");

    public FormField {
        value = type.form().isWrittenTo() ? WrittenVariable.bare(value) : value;
    }

    /** Why an element has a field. */
    public enum Origin {
        CATALOGUE,
        PARAMETER,
        /** It is in the catalogue, but its attribute now gives a parameter of the same name. */
        DISPLACED,
        /** It is the text of a {@code Script} node. */
        SCRIPT,
        /** It is written in the file but means nothing here. It is shown so that it can be cleared. */
        UNKNOWN
    }

    /** Lists an element's fields: its name, its own settings, its parameters, and then what all nodes have. */
    public static List<FormField> allOf(Element element, Diagnosis diagnosis) {
        Declarations declarations = diagnosis.project().declarations();
        UsedNames vocabulary = diagnosis.vocabulary;
        FieldChoices choices = new FieldChoices(element, declarations, vocabulary, declarations.scopeAt(element));
        return allOf(element, declarations, choices::of);
    }

    static List<FormField> allOf(
            Element element, Declarations declarations, Function<AttributeType, List<String>> choices) {
        Optional<ElementType> type = element.type();
        List<AttributeType> own = new ArrayList<>(
                type.map(known -> declarations.attributesOf(element, known)).orElse(List.of()));
        own.addAll(element.attributesFromParent());
        List<FormField> fields = new ArrayList<>();
        for (AttributeType attribute : own) {
            String value = written(element, attribute.name());
            fields.add(new FormField(attribute, Origin.CATALOGUE, value, choices.apply(attribute)));
        }
        if (element.is(TreeNodes.SCRIPT)) {
            fields.add(new FormField(SCRIPT, Origin.SCRIPT, ScriptEdits.shown(element), List.of()));
        }
        List<AttributeType> parameters =
                type.map(known -> declarations.parametersOf(element, known)).orElse(List.of());
        Set<String> givenByTargets =
                CandidateScope.targetsOf(element, parameters).keySet();
        for (AttributeType parameter : parameters) {
            String name = parameter.name();
            String value = element.argument(name)
                    .map(Element::text)
                    .orElseGet(() -> isAnAttribute(element, name) ? written(element, name) : "");
            if (!value.isEmpty() || !givenByTargets.contains(name)) {
                fields.add(new FormField(parameter, Origin.PARAMETER, value, choices.apply(parameter)));
            }
        }
        for (AttributeType attribute : type.map(ElementType::attributes).orElse(List.of())) {
            if (AttributeType.find(own, attribute.name()).isEmpty()) {
                fields.add(new FormField(attribute, Origin.DISPLACED, "", choices.apply(attribute)));
            }
        }
        for (Element argument : element.children(Parts.ARGUMENT)) {
            String name = argument.value("Name");
            if (!name.isEmpty() && named(name, fields).isEmpty()) {
                fields.add(new FormField(unknown(name), Origin.UNKNOWN, argument.text(), List.of()));
            }
        }
        for (Attribute attribute : element.attributes()) {
            if (!attribute.isForeign() && fields.stream().noneMatch(field -> attribute.is(field.name()))) {
                fields.add(new FormField(unknown(attribute.name()), Origin.UNKNOWN, attribute.value(), List.of()));
            }
        }
        // Only a state's work can repeat.
        fields.removeIf(field -> element.is(MachineParts.DO)
                && !element.isIn(MachineParts.STATE)
                && field.value().isEmpty());
        fields.sort(Comparator.comparing(FormField::isCommon));
        return fields;
    }

    private static boolean isAnAttribute(Element element, String parameter) {
        return element.yieldsToParameter(parameter) || !ValueEdits.needsArgument(element, parameter);
    }

    private static AttributeType unknown(String name) {
        return AttributeType.of(name, Form.TEXT, ValueType.STRING, "Clear it to remove it.");
    }

    /** Finds one of some fields, in any letter case. */
    public static Optional<FormField> named(String name, List<FormField> fields) {
        return Spelling.find(name, fields, FormField::name);
    }

    private static String written(Element element, String name) {
        return element.attribute(name).map(Attribute::value).orElse("");
    }

    public String name() {
        return type.name();
    }

    /** Returns the type that its value must have, which is {@link ValueType#NULL} if that cannot be told yet. */
    public ValueType wantedType(Element element, Scope scope) {
        Variable assigned = type.form() == Form.ASSIGNMENT ? scope.variables().get(element.variable("Variable")) : null;
        return assigned == null ? type.type() : assigned.type();
    }

    /** Returns whether it is one of those, such as a guard, that all nodes have besides their name. */
    public boolean isCommon() {
        return TreeNodes.COMMON.indexOf(type) > 0;
    }

    /** Returns whether it names a marker, a route or a door, if its type says so or, for plain text, its name does. */
    public Optional<NameType> markerKind() {
        if (origin != Origin.PARAMETER || type.form() != Form.VALUE) {
            return Optional.empty();
        }
        return Stream.of(NameType.MARKER, NameType.ROUTE, NameType.DOOR)
                .filter(kind -> type.names() == null
                        ? type.type().equals(ValueType.STRING) && kind.name().equalsIgnoreCase(name())
                        : type.names() == kind)
                .findFirst();
    }

    /** Returns whether it is on or off. One that holds anything else is not, so that what was written is seen. */
    public boolean isSwitch() {
        return type.form() == Form.FIXED
                && type.type().equals(ValueType.BOOL)
                && value.strip().matches("(?i)true|false|");
    }

    /** Returns the edit that gives it a value. An empty one leaves it out, so that its default applies. */
    public Edit set(Address element, String typed) {
        String text = asWritten(typed);
        return switch (origin) {
            case CATALOGUE -> ValueEdits.set(element, name(), text);
            case PARAMETER -> ValueEdits.setArgument(element, name(), text);
            case DISPLACED -> ValueEdits.setBesideParameter(element, name(), text);
            case SCRIPT -> ScriptEdits.set(element, text);
            case UNKNOWN -> ValueEdits.setAsWritten(element, name(), text);
        };
    }

    String asWritten(String typed) {
        return type.form().isWrittenTo() ? WrittenVariable.bare(typed) : typed;
    }
}
