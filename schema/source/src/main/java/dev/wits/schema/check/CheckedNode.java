package dev.wits.schema.check;

import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.expression.Expr;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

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
        Expr given = values.get(attribute);
        if (given != null) {
            return Optional.of(given);
        }
        return type.attributes().stream()
                .filter(described -> described.name().equals(attribute))
                .findFirst()
                .flatMap(AttributeReader::defaultOf);
    }

    /** Returns what applies where an attribute is left out, if anything does. */
    public static Optional<Expr> defaultOf(AttributeType attribute) {
        return AttributeReader.defaultOf(attribute);
    }

    /** Returns an attribute of its built-in {@code Type} as given, or else its default, if it has one. */
    public Optional<Expr> findArgument(BuiltInType variant, String attribute) {
        return Optional.ofNullable(arguments.get(attribute))
                .or(() -> variant.parameters().stream()
                        .filter(described -> described.name().equals(attribute))
                        .findFirst()
                        .flatMap(AttributeReader::defaultOf));
    }

    @Override
    public void forEach(Consumer<? super CheckedNode> visitor) {
        visitor.accept(this);
        parts.forEach(part -> part.forEach(visitor));
        children.forEach(child -> child.forEach(visitor));
    }
}
