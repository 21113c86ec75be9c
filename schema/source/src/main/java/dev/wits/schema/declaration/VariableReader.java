package dev.wits.schema.declaration;

import dev.wits.program.Parameter;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.catalogue.AttributeType.Range;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.expression.Variable.Home;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.NameType;
import dev.wits.program.value.ValueType;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Lexer;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** Reads {@code Variable} and {@code Parameter} declarations. */
record VariableReader(Findings findings, Scope scope, Map<String, ValueType> valueTypes) {

    static ValueType readEnum(Element element, Findings findings) {
        List<String> values = NameLists.names(element.value("Values"));
        Set<String> distinct = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (String value : values) {
            if (!Lexer.isName(value) || !distinct.add(value)) {
                String problem = Spelling.quote(value) + " is repeated, or is not a name";
                findings.add(
                        element.error("Values", problem + "; use letters, digits and _, and commas between values"));
            }
        }
        checkTypeName(element, findings);
        return ValueType.enumOf(element.value("Name"), values);
    }

    static ValueType readObjectType(Element element, Findings findings) {
        checkTypeName(element, findings);
        if (!Lexer.isName(element.value("Name"))) {
            findings.add(element.error("Name", "this is not a class's name; use letters, digits and _"));
        }
        return ValueType.objectOf(element.value("Name"));
    }

    private static void checkTypeName(Element element, Findings findings) {
        if (ValueType.named(element.value("Name")).isPresent()) {
            findings.add(element.error("Name", "a built-in type has this name; choose another"));
        }
    }

    /** Finds an enum or a built-in type, in any letter case. */
    static Optional<ValueType> find(String name, Map<String, ValueType> valueTypes) {
        boolean mayBeList = name.endsWith("[]");
        for (ValueType type : valueTypes.values()) {
            if (type.name().equalsIgnoreCase(name)) {
                return Optional.of(type);
            }
            if (mayBeList && type.list().name().equalsIgnoreCase(name)) {
                return Optional.of(type.list());
            }
        }
        return ValueType.named(name).or(() -> NameType.valueTypeOf(name));
    }

    /** Returns a declaration's type. A wrong one, reported elsewhere, counts as the nearest, to spare its users. */
    static ValueType typeOf(Element declaration, Map<String, ValueType> valueTypes) {
        String name = declaration.value("Type");
        return find(name, valueTypes).or(() -> ValueType.guess(name)).orElse(ValueType.FLOAT);
    }

    List<Variable> shared(Element blackboard) {
        return declared(blackboard, "Variable", element -> variable(element, sharedHome(element)));
    }

    List<Variable> own(Element behavior) {
        return declared(behavior, "Variable", element -> variable(element, Home.LOCAL));
    }

    List<Parameter> parameters(Element owner) {
        return declared(owner, "Parameter", this::parameter);
    }

    static Home sharedHome(Element element) {
        return switch (element.value("Scope").toLowerCase(Locale.ROOT)) {
            case "team" -> Home.TEAM;
            case "world" -> Home.WORLD;
            default -> Home.AGENT;
        };
    }

    /** Reads an owner's declarations of one kind, without those that repeat a name. */
    private <T> List<T> declared(Element owner, String tag, Function<Element, T> read) {
        Map<String, Element> byName = new LinkedHashMap<>();
        Map<String, Element> parameters = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Element element : owner.children()) {
            String name = element.value("Name");
            if (name.isEmpty() || !(element.is("Variable") || element.is("Parameter"))) {
                continue;
            }
            // Parameters are given as attributes, which match in any letter case.
            Element first = element.is("Parameter") ? parameters.putIfAbsent(name, element) : null;
            if (first == null) {
                first = byName.putIfAbsent(name, element);
            }
            if (first != null) {
                findings.add(element.error(
                        "Name",
                        Spelling.quote(name) + " is already declared on line "
                                + first.location().line() + "; rename one of them"));
            }
        }
        return byName.values().stream()
                .filter(element -> element.is(tag))
                .map(read)
                .toList();
    }

    private Variable variable(Element element, Home home) {
        String name = element.value("Name");
        if (!Lexer.isName(name)) {
            findings.add(element.error(
                    "Name",
                    "an expression could not refer to " + Spelling.quote(name)
                            + "; use letters, digits and _, starting with a letter"));
        }
        ValueType type = typeOf(element, valueTypes);
        return new DeclaredVariable(name, type, home, initial(element, type, home), element);
    }

    private Expr initial(Element element, ValueType type, Home home) {
        Attribute given = element.attribute("Default").orElse(null);
        if (given != null
                && !given.value().isEmpty()
                && find(element.value("Type"), valueTypes).isPresent()) {
            try {
                return home == Home.IN_PARAMETER
                        ? Expressions.literalOrRange(given.value(), type, scope)
                        : Expressions.literal(given.value(), type, scope);
            } catch (BadValue bad) {
                findings.add(given.locationOf(bad.index()), bad);
            }
        }
        return Expr.Constant.zero(type);
    }

    private Parameter parameter(Element element) {
        boolean output = element.value("Direction").toLowerCase(Locale.ROOT).endsWith("out");
        Variable variable = variable(element, output ? Home.OUT_PARAMETER : Home.IN_PARAMETER);
        NameType names = variable.type().itemOrSelf().equals(ValueType.STRING)
                ? NameType.in(element.value("Type")).orElse(null)
                : null;
        Form form = output ? Form.OUTPUT : Form.VALUE;
        AttributeType attribute = AttributeType.of(variable.name(), form, variable.type(), element.value("Help"))
                .byDefault(element.value("Default"))
                .in(element.value("Unit"))
                .naming(names)
                .between(element.number("Min", Range.ANY.min()), element.number("Max", Range.ANY.max()));
        Variable scaled = new DeclaredVariable(
                variable.name(),
                variable.type(),
                variable.home(),
                attribute.scale(variable.initial(), scope.space()),
                element);
        return new Parameter(
                (element.flag("Required") ? attribute.needed() : attribute).scaledTo(scope.space()), scaled);
    }
}
