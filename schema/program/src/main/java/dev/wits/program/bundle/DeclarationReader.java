package dev.wits.program.bundle;

import dev.wits.program.DeclaredType;
import dev.wits.program.Palette;
import dev.wits.program.Parameter;
import dev.wits.program.catalogue.AttributeType.Range;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.expression.Variable.Home;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a bundle's types and variables. */
final class DeclarationReader {
    static final Set<Home> SHARED = Set.of(Home.AGENT, Home.TEAM, Home.WORLD);
    static final Set<Home> LOCAL = Set.of(Home.LOCAL, Home.IN_PARAMETER, Home.OUT_PARAMETER);

    private static final Set<Home> PARAMETERS = Set.of(Home.IN_PARAMETER, Home.OUT_PARAMETER);
    private static final EnumWords<Home> HOMES = new EnumWords<>(Home.values());
    private static final EnumWords<Namespace> KINDS = new EnumWords<>(Namespace.values());

    private final ConstantReader constants;
    private final ExpressionReader defaults;

    DeclarationReader(ConstantReader constants) {
        this.constants = constants;
        this.defaults = new ExpressionReader(constants);
    }

    Palette palette(JsonObject bundle) throws BadBundle {
        List<DeclaredType> types = new ArrayList<>();
        for (JsonObject type : bundle.list("types", JsonObject.class)) {
            types.add(type(type));
        }
        JsonObject json = bundle.object("properties");
        Map<String, ValueType> properties = new LinkedHashMap<>();
        for (String name : json.names()) {
            properties.put(name, constants.type(json.text(name), json));
        }
        return new Palette(types, properties);
    }

    private DeclaredType type(JsonObject json) throws BadBundle {
        json.allow(Set.of("kind", "name", "parameters", "result", "instant", "decorator", "home"));
        Namespace kind = KINDS.read(json.text("kind"), json);
        List<Parameter> parameters = new ArrayList<>();
        for (JsonObject parameter : json.list("parameters", JsonObject.class)) {
            Range range = new Range(
                    parameter.get("min", Double.class, Range.ANY.min()),
                    parameter.get("max", Double.class, Range.ANY.max()));
            parameters.add(
                    Parameter.of(variable(parameter, PARAMETERS), parameter.get("required", Boolean.class), range));
        }
        return new DeclaredType(
                kind,
                json.text("name"),
                List.copyOf(parameters),
                kind == Namespace.FUNCTION ? constants.type(json.text("result"), json) : ValueType.NULL,
                kind == Namespace.ACTION && json.get("instant", Boolean.class),
                kind == Namespace.CONTROL && json.get("decorator", Boolean.class),
                kind == Namespace.FACT ? home(json, SHARED) : Home.AGENT);
    }

    /** Reads the variables of a blackboard or a behaviour, by name. */
    Map<String, Variable> variables(JsonObject owner, Set<Home> homes) throws BadBundle {
        Map<String, Variable> variables = new LinkedHashMap<>();
        for (JsonObject json : owner.list("variables", JsonObject.class)) {
            Variable variable = variable(json, homes);
            if (variables.put(variable.name(), variable) != null) {
                throw json.damaged(Spelling.quote(variable.name()) + " is declared twice");
            }
        }
        return Collections.unmodifiableMap(variables);
    }

    private Variable variable(JsonObject json, Set<Home> homes) throws BadBundle {
        json.allow(Set.of("name", "type", "home", "initial", "required", "min", "max"));
        ValueType type = constants.type(json.text("type"), json);
        Home home = home(json, homes);
        Expr initial = defaults.read(json.get("initial"), json);
        boolean isFixed = initial instanceof Expr.Constant
                || (initial instanceof Expr.RandomDuration && home == Home.IN_PARAMETER);
        if (!isFixed || !type.accepts(initial.type())) {
            throw json.damaged("a variable's initial value does not fit");
        }
        return new Variable(json.text("name"), type, home, initial);
    }

    private static Home home(JsonObject json, Set<Home> allowed) throws BadBundle {
        Home home = HOMES.read(json.text("home"), json);
        if (!allowed.contains(home)) {
            throw json.damaged("this cannot have the home " + Spelling.quote(json.text("home")));
        }
        return home;
    }
}
