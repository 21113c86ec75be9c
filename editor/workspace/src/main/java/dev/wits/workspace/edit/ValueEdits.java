package dev.wits.workspace.edit;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.text.Markup;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Edit.Result;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Edits to attributes, arguments and comments. They write what they are given: judging it is the checker's job. */
public final class ValueEdits {
    private static final Pattern XML_NAME = Pattern.compile("[A-Za-z_][\\w.-]*");

    private ValueEdits() {}

    /** Sets an attribute, or removes it if the value is empty. */
    public static Edit set(Address element, String name, String value) {
        return Edit.of("Set " + name, element, (document, found) -> setAttribute(document, found, name, value));
    }

    /**
     * Gives a node a parameter, or removes it if the value is empty. It stays in the form it has; a new one is an
     * attribute unless its name cannot be one.
     */
    public static Edit setArgument(Address node, String name, String value) {
        return Edit.of("Set " + name, node, (document, element) -> {
            Optional<Element> argument = element.argument(name);
            boolean yields = element.yieldsToParameter(name);
            if (argument.isEmpty() && (yields || !needsArgument(element, name))) {
                return setAttribute(document, element, name, value);
            }
            if (yields && value.isEmpty() && element.hasAttribute(name)) {
                throw new EditRefused("The event's " + name + " needs a value for as long as the Send has its own.");
            }
            Document edited = document;
            if (argument.isPresent()) {
                edited = value.isEmpty()
                        ? Splices.remove(document, argument.get()).document()
                        : withText(document, argument.get(), value);
            } else if (!value.isEmpty()) {
                edited = withArgument(document, element, name, value);
            }
            return new Result(edited, element.start());
        });
    }

    /** Sets an attribute that now gives a parameter of its name, which moves to an {@code Argument}. */
    public static Edit setBesideParameter(Address node, String name, String value) {
        return Edit.of("Set " + name, node, (document, element) -> {
            if (value.isEmpty()) {
                return new Result(document, element.start());
            }
            Attribute parameter = element.attribute(name)
                    .orElseThrow(() -> new EditRefused(
                            "The event has a parameter that is also called " + name + ". Give that a value first."));
            return set(node, name, value).applyTo(withArgument(document, element, parameter.name(), parameter.value()));
        });
    }

    /** Sets something that the element's type does not describe, in the form that it has in the file. */
    public static Edit setAsWritten(Address element, String name, String value) {
        return Edit.deciding("Set " + name, element, (document, found) -> {
            boolean isArgument = found.argument(name).isPresent();
            return isArgument ? setArgument(element, name, value) : set(element, name, value);
        });
    }

    /** Returns whether a parameter's name clashes with one of the node's own attributes, or is no XML name. */
    public static boolean needsArgument(Element node, String name) {

        return !XML_NAME.matcher(name).matches()
                || node.type().flatMap(type -> type.attribute(name)).isPresent()
                || AttributeType.find(node.attributesFromParent(), name).isPresent();
    }

    /** Adds a note after an element's other notes. */
    public static Edit addComment(Address element, String text) {
        return DefinitionEdits.addAfter(
                "Add comment", element, ElementTemplate.of(Parts.COMMENT).holding(text), Parts.COMMENT);
    }

    public static Edit setComment(Address comment, String text) {
        return Edit.of("Edit comment", comment, (file, old) -> new Result(withText(file, old, text), old.start()));
    }

    /** Does as {@link #set} for elements of one file, given last first. However many they are, it is read again only once. */
    public static Edit setAll(List<Address> lastFirst, String name, String value) {
        return Edit.of("Set " + name, lastFirst.get(lastFirst.size() - 1), (document, first) -> {
            StringBuilder text = new StringBuilder(document.text());
            for (Address element : lastFirst) {
                spliceFor(document, Edit.locate(element, document), name, value)
                        .ifPresent(splice -> text.replace(splice.start(), splice.end(), splice.text()));
            }
            return new Result(document.replace(0, document.text().length(), text.toString()), first.start());
        });
    }

    private record Splice(int start, int end, String text) {}

    private static Result setAttribute(Document document, Element element, String name, String value) {
        Document edited = spliceFor(document, element, name, value)
                .map(splice -> document.replace(splice.start(), splice.end(), splice.text()))
                .orElse(document);
        return new Result(edited, element.start());
    }

    private static Optional<Splice> spliceFor(Document document, Element element, String name, String value) {
        Attribute old = element.attribute(name).orElse(null);
        if (old == null && !value.isEmpty()) {
            int at = XmlStyle.endOfAttributes(element);
            return Optional.of(
                    new Splice(at, at, XmlStyle.around(document, element).attribute(name, value)));
        } else if (old != null && value.isEmpty()) {
            return Optional.of(new Splice(Whitespace.spaceBefore(document.text(), old.start()), old.end(), ""));
        } else if (old != null && !old.value().equals(value)) {
            return Optional.of(
                    new Splice(old.valueStart(), old.valueEnd(), Markup.attribute(value, XmlStyle.quoteOf(old))));
        }
        return Optional.empty();
    }

    private static Document withText(Document document, Element element, String text) {
        String xml = XmlStyle.around(document, element).text(text);
        if (element.isSelfClosing()) {
            return Splices.opened(document, element, xml);
        }
        if (!element.children().isEmpty()) {
            throw new EditRefused(element + " holds other elements, which would be lost; change it as text.");
        }
        int start = element.locationInText(0).offset();
        return document.replace(
                start, Math.max(start, Whitespace.spaceBefore(document.text(), element.contentEnd())), xml);
    }

    private static Document withArgument(Document document, Element node, String name, String value) {
        ElementTemplate argument =
                ElementTemplate.of(Parts.ARGUMENT).with("Name", name).holding(value);
        return Splices.amongParts(document, node, argument, Parts.COMMENT, Parts.ARGUMENT)
                .document();
    }

    /** Changes what an {@code Expect} says. An empty value is kept, since it expects that nothing happened. */
    public static Edit setExpected(Address step, String attribute, String value) {
        return Edit.of("Expect what happened", step, (document, expect) -> {
            Attribute old = expect.attribute(attribute)
                    .orElseThrow(() -> new EditRefused("That step has changed. Run the test again."));
            return value.isEmpty()
                    ? new Result(document.replace(old.valueStart(), old.valueEnd(), ""), expect.start())
                    : set(step, attribute, value).applyTo(document);
        });
    }
}
