package dev.wits.schema.check;

import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.expression.Expr;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.text.Finding;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An element whose attributes have been read and typed. In a project without errors, whatever the catalogue requires
 * is there.
 *
 * @param values the element's own attributes that were given, by the catalogue's names
 * @param arguments the parameters that were given, by their declared names
 * @param children the tree nodes inside it, without the disabled ones
 * @param parts the other elements inside it
 */
public record CheckedNode(
        ElementType type,
        Element element,
        Map<String, Expr> values,
        Map<String, Expr> arguments,
        List<CheckedNode> children,
        List<CheckedNode> parts)
        implements TypedNode<CheckedNode> {

    @Override
    public Optional<Expr> find(String attribute) {
        return Optional.ofNullable(values.get(attribute)).or(() -> defaultAmong(type.attributes(), attribute));
    }

    /** Returns an attribute of its built-in {@code Type} as given, or else its default, if it has one. */
    public Optional<Expr> findArgument(BuiltInType variant, String attribute) {
        return Optional.ofNullable(arguments.get(attribute)).or(() -> defaultAmong(variant.parameters(), attribute));
    }

    private static Optional<Expr> defaultAmong(List<AttributeType> attributes, String name) {
        return AttributeType.find(attributes, name).flatMap(CheckedNode::defaultOf);
    }

    /** Returns what applies where an attribute is left out, if anything does. */
    public static Optional<Expr> defaultOf(AttributeType attribute) {
        String text = attribute.defaultText();
        if (text.isEmpty()) {
            return Optional.empty();
        }
        if (attribute.matchWord(text).isPresent()) {
            return Optional.of(new Expr.Word(text, Expr.Span.NONE));
        }
        try {
            return Optional.of(Expressions.literal(text, attribute.type(), Scope.EMPTY));
        } catch (BadValue e) {
            throw new IllegalStateException("The catalogue's default for " + attribute.name() + " is wrong", e);
        }
    }

    /** Tells whether an attribute is written, even if it could not be read. */
    boolean isWritten(String attribute) {
        return element.hasAttribute(attribute);
    }

    Finding error(String message) {
        return element.error(message);
    }

    Finding error(String attribute, String message) {
        return element.error(attribute, message);
    }

    Finding warning(String message) {
        return element.warning(message);
    }

    Finding warning(String attribute, String message) {
        return element.warning(attribute, message);
    }
}
