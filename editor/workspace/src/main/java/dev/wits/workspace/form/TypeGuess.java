package dev.wits.workspace.form;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.DeclaredVariable;
import dev.wits.schema.declaration.ForEachTypes;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Element;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Guesses the type of a variable that is used but not declared, by trying which types its use makes sense with. */
record TypeGuess(Element element, FormField field, String text) {
    /** Each further unknown name multiplies the work by the number of types. */
    private static final int MOST_UNKNOWNS = 3;

    private static final List<ValueType> USUAL = List.of(
            ValueType.FLOAT, ValueType.BOOL, ValueType.TARGET, ValueType.VECTOR, ValueType.STRING, ValueType.INT);

    static ValueType of(String name, Element element, FormField field, Scope scope) {
        TypeGuess guess = new TypeGuess(element, field, field.value());
        if (field.origin() == FormField.Origin.SCRIPT) {
            return guess.inScript(name, scope);
        }
        if (field.type().form() == AttributeType.Form.VARIABLE
                && field.type().type().equals(ValueType.NULL)) {
            return element.is(TreeNodes.FOR_EACH) ? itemOf(element, scope) : holding(element.value("Value"), scope);
        }
        return guess.likely(name, scope).stream()
                .max(Comparator.comparingInt(type -> guess.progress(guess.with(name, type, scope), MOST_UNKNOWNS - 1)))
                .orElseThrow();
    }

    /** A literal list has no type of its own, so it is taken for the first that it can be read as. */
    private static ValueType itemOf(Element loop, Scope scope) {
        return new ForEachTypes(loop, scope)
                .item()
                .orElseGet(() -> Stream.of(
                                ValueType.INT, ValueType.FLOAT, ValueType.BOOL, ValueType.DURATION, ValueType.VECTOR)
                        .filter(type -> isLiteral(loop.value("In"), type.list(), scope))
                        .findFirst()
                        .orElse(ValueType.STRING));
    }

    private static boolean isLiteral(String text, ValueType type, Scope scope) {
        try {
            Expressions.literal(text, type, scope);
            return true;
        } catch (BadValue ofAnotherType) {
            return false;
        }
    }

    /** Returns the types worth trying, likeliest first. */
    private List<ValueType> likely(String name, Scope scope) {
        Set<ValueType> types = new LinkedHashSet<>();
        ValueType wanted = field.wantedType(element, scope);
        if (text.replaceAll("[{}\\s]", "").equals(name) && !wanted.equals(ValueType.NULL)) {
            types.add(wanted);
        }
        if (isFollowedBy(name, "[=!]=\\s*null\\b")) {
            types.add(ValueType.TARGET);
        }
        types.addAll(USUAL);
        types.addAll(scope.valueTypes().values());
        if (isFollowedBy(name, "\\[|\\.size\\b|\\.contains\\b")) {
            List.copyOf(types).stream().filter(type -> !type.isList()).forEach(type -> types.add(type.list()));
        }
        return List.copyOf(types);
    }

    /** Returns how far the text can be read before something is wrong, if its other unknowns get their best types. */
    private int progress(Scope scope, int unknownsLeft) {
        try {
            read(scope);
            return Integer.MAX_VALUE;
        } catch (BadValue bad) {
            if (!(bad.reason() instanceof FindingCause.UnknownName other && other.isVariable()) || unknownsLeft == 0) {
                return bad.index();
            }
            int furthest = 0;
            for (ValueType type : likely(other.name(), scope)) {
                if (furthest < Integer.MAX_VALUE) {
                    furthest = Math.max(furthest, progress(with(other.name(), type, scope), unknownsLeft - 1));
                }
            }
            return furthest;
        }
    }

    private Expr read(Scope scope) throws BadValue {
        ValueType wanted = field.wantedType(element, scope);
        return switch (field.type().form()) {
            case MESSAGE -> Expressions.message(text, scope);
            case VALUE -> Expressions.value(text, wanted, scope);
            default ->
                wanted.equals(ValueType.NULL) ? Expressions.parse(text, scope) : Expressions.parse(text, wanted, scope);
        };
    }

    private Scope with(String name, ValueType type, Scope scope) {
        Map<String, Variable> variables = new HashMap<>(scope.variables());
        variables.put(name, new DeclaredVariable(name, type, Variable.Home.AGENT, Expr.Constant.zero(type), element));
        return scope.withVariables(variables);
    }

    /** Groovy is too slow to try types with, so a script is judged by what stands beside the name. */
    private ValueType inScript(String name, Scope scope) {
        Matcher assigned = after(name, "=(?!=)([^;\\n]*)");
        if (assigned.find()) {
            return holding(assigned.group(1), scope);
        }
        if (isFollowedBy(name, "\\??\\.(?:x|y|z|length)\\b")) {
            return ValueType.VECTOR;
        }
        if (isFollowedBy(name, "\\??\\.|[=!]=\\s*null\\b")) {
            return ValueType.TARGET;
        }
        boolean isTested = Pattern.compile(
                        "(?:\\bif\\s*\\(|!|&&|\\|\\||\\breturn\\s)\\s*" + name + "\\s*(?:\\)|&&|\\|\\||$)")
                .matcher(text)
                .find();
        return isTested ? ValueType.BOOL : ValueType.FLOAT;
    }

    /** Returns the type for a variable that is given a value. A Float takes whatever number it is given later. */
    private static ValueType holding(String value, Scope scope) {
        try {
            ValueType type = Expressions.parse(value, scope).type();
            if (type.equals(ValueType.NULL.list())) {
                return ValueType.TARGET.list();
            }
            return type.equals(ValueType.NULL) ? ValueType.TARGET : type.equals(ValueType.INT) ? ValueType.FLOAT : type;
        } catch (BadValue unknown) {
            return value.strip().startsWith("!") ? ValueType.BOOL : ValueType.FLOAT;
        }
    }

    private boolean isFollowedBy(String name, String pattern) {
        return after(name, pattern).find();
    }

    private Matcher after(String name, String pattern) {
        return Pattern.compile("(?<![\\w.])" + Pattern.quote(name) + "\\s*(?:" + pattern + ")")
                .matcher(text);
    }
}
