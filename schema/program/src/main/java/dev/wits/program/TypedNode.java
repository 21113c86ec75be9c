package dev.wits.program;

import dev.wits.program.catalogue.ElementType;
import dev.wits.program.expression.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A node whose settings are typed expressions: one that the checker has read, or one that the compiler has made. */
public interface TypedNode<N extends TypedNode<N>> {
    ElementType type();

    /** Returns its own settings, by the catalogue's names. */
    Map<String, Expr> values();

    /** Returns the parameters that it gives, by their declared names. */
    Map<String, Expr> arguments();

    /** Returns the tree nodes inside it. */
    List<N> children();

    /** Returns all else that is inside it, such as states or considerations. */
    List<N> parts();

    /** Returns a setting, or else its default, if it has one. */
    Optional<Expr> find(String setting);

    /** Visits it and everything inside it, parents first. */
    @SuppressWarnings("unchecked") // N is the class that implements this.
    default void forEach(Consumer<? super N> visitor) {
        visitor.accept((N) this);
        for (int i = 0; i < parts().size(); i++) {
            parts().get(i).forEach(visitor);
        }
        for (int i = 0; i < children().size(); i++) {
            children().get(i).forEach(visitor);
        }
    }

    /** Returns some definitions and everything inside them, parents first. */
    static <N extends TypedNode<N>> List<N> allIn(List<N> definitions) {
        List<N> all = new ArrayList<>();
        definitions.forEach(definition -> definition.forEach(all::add));
        return all;
    }

    default boolean is(ElementType wanted) {
        return type().equals(wanted);
    }

    /** Returns a setting that is required or has a default. */
    default Expr value(String setting) {
        return find(setting).orElseThrow(() -> new IllegalStateException(type() + " has no " + setting));
    }

    /** Returns a text, a name or a word, or "" if there is none. */
    default String text(String setting) {
        return find(setting).map(TypedNode::textOf).orElse("");
    }

    /** Returns the text of a word or a literal, or "". */
    static String textOf(Expr value) {
        if (value instanceof Expr.Word word) {
            return word.word();
        }
        return value instanceof Expr.Constant constant && constant.value() instanceof String text ? text : "";
    }

    default boolean flag(String setting) {
        return value(setting) instanceof Expr.Constant constant && Objects.equals(constant.value(), true);
    }

    /** Returns a number that is fixed when the file loads; a duration is in seconds. */
    default double number(String setting) {
        if (value(setting) instanceof Expr.Constant constant && constant.value() instanceof Number number) {
            return number.doubleValue();
        }
        throw new IllegalStateException(setting + " of " + type() + " is not a fixed number");
    }

    default List<N> parts(ElementType wanted) {
        return parts().stream().filter(part -> part.is(wanted)).toList();
    }

    /** Returns what it gives a parameter, or else the parameter's default. */
    default Expr argumentFor(Parameter parameter) {
        return arguments().getOrDefault(parameter.name(), parameter.variable().initial());
    }

    /** Visits every part of its own settings and arguments. */
    default void forEachExpr(Consumer<Expr> visitor) {
        new TreeMap<>(values()).values().forEach(expr -> expr.forEach(visitor));
        arguments().values().forEach(expr -> expr.forEach(visitor));
    }
}
