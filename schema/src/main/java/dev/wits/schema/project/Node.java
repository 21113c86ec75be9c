package dev.wits.schema.project;

import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.catalogue.Variant;
import dev.wits.schema.expression.Expr;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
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
public record Node(
        ElementType type,
        Element element,
        Map<String, Expr> values,
        Map<String, Expr> arguments,
        List<Node> children,
        List<Node> parts) {

    public boolean is(ElementType wanted) {
        return type.equals(wanted);
    }

    /** Returns an attribute as given, or else its default, if it has one. */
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

    /** Returns an attribute that is required or has a default. */
    public Expr value(String attribute) {
        return find(attribute).orElseThrow(() -> new IllegalStateException(type + " has no " + attribute));
    }

    /** Returns a text, a name or a word, or "" if there is none. */
    public String text(String attribute) {
        return find(attribute).map(Node::textOf).orElse("");
    }

    /** Returns an attribute of its built-in {@code Type} as given, or else its default, if it has one. */
    public Optional<Expr> findArgument(Variant variant, String attribute) {
        return Optional.ofNullable(arguments.get(attribute))
                .or(() -> variant.parameters().stream()
                        .filter(described -> described.name().equals(attribute))
                        .findFirst()
                        .flatMap(AttributeReader::defaultOf));
    }

    /** Returns the text of a word or a literal, or "". */
    public static String textOf(Expr value) {
        if (value instanceof Expr.Word word) {
            return word.word();
        }
        return value instanceof Expr.Constant constant && constant.value() instanceof String text ? text : "";
    }

    public boolean flag(String attribute) {
        return value(attribute) instanceof Expr.Constant constant && Objects.equals(constant.value(), true);
    }

    /** Returns a number that is fixed when the file loads; a duration is in seconds. */
    public double number(String attribute) {
        if (value(attribute) instanceof Expr.Constant constant && constant.value() instanceof Number number) {
            return number.doubleValue();
        }
        throw new IllegalStateException(attribute + " of " + type + " is not a fixed number");
    }

    public List<Node> parts(ElementType wanted) {
        return parts.stream().filter(part -> part.is(wanted)).toList();
    }

    /** Returns what it gives a parameter, or else the parameter's default. */
    public Expr argumentFor(Parameter parameter) {
        return arguments.getOrDefault(parameter.name(), parameter.variable().initial());
    }

    /** Visits every part of its own attributes and arguments. */
    public void forEachExpr(Consumer<Expr> visitor) {
        new TreeMap<>(values).values().forEach(expr -> visit(expr, visitor));
        arguments.values().forEach(expr -> visit(expr, visitor));
    }

    private static void visit(Expr expr, Consumer<Expr> visitor) {
        visitor.accept(expr);
        expr.operands().forEach(operand -> visit(operand, visitor));
    }

    /** Visits it and everything inside it, parents first. */
    public void forEach(Consumer<Node> visitor) {
        visitor.accept(this);
        parts.forEach(part -> part.forEach(visitor));
        children.forEach(child -> child.forEach(visitor));
    }
}
