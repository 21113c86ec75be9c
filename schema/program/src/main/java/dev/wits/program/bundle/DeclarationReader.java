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
import java.util.stream.Stream;

/** Reads a bundle's types and variables. */
final class DeclarationReader {
    static final Set<Home> SHARED = Set.of(Home.AGENT, Home.TEAM, Home.WORLD);
    static final Set<Home> LOCAL = Set.of(Home.LOCAL, Home.IN_PARAMETER, Home.OUT_PARAMETER);

    private static final Set<Home> PARAMETERS = Set.of(Home.IN_PARAMETER, Home.OUT_PARAMETER);
    private static final EnumSpelling<Home> HOMES = new EnumSpelling<>(Home.values());
    private static final EnumSpelling<Namespace> KINDS = new EnumSpelling<>(
            Stream.of(Namespace.values()).filter(Namespace::holdsTypes).toArray(Namespace[]::new));

    private final ConstantReader constants;
    private final ExpressionReader defaults;

    DeclarationReader(ConstantReader constants) {
        this.constants = constants;
        this.defaults = new ExpressionReader(constants, new Palette(List.of(), Map.of()));
    }

    Palette palette(JsonObject bundle) throws BadBundle {
        Map<String, DeclaredType> types = new LinkedHashMap<>();
        for (JsonObject json : bundle.list("types", JsonObject.class)) {
            DeclaredType type = type(json);
            json.declare(types, type.namespace().noun() + " " + type.name(), type);
        }
        JsonObject json = bundle.object("properties");
        Map<String, ValueType> properties = new LinkedHashMap<>();
        for (String name : json.names()) {
            properties.put(name, constants.declaredType(json, name));
        }
        return new Palette(types.values(), properties);
    }

    private DeclaredType type(JsonObject json) throws BadBundle {
        Namespace kind = KINDS.read(json.text("kind"), json);
        Map<String, Parameter> parameters = new LinkedHashMap<>();
        for (JsonObject item : json.list("parameters", JsonObject.class)) {
            Parameter parameter =
                    Parameter.of(variable(item, PARAMETERS), item.get("required", Boolean.class), range(item));
            item.declare(parameters, parameter.name(), parameter);
        }
        return new DeclaredType(
                kind,
                json.text("name"),
                List.copyOf(parameters.values()),
                kind == Namespace.FUNCTION ? constants.declaredType(json, "result") : ValueType.NULL,
                kind == Namespace.ACTION && json.get("instant", Boolean.class),
                kind == Namespace.CONTROL && json.get("decorator", Boolean.class),
                kind == Namespace.FACT ? home(json, SHARED) : Home.AGENT);
    }

    /** Reads what more a behaviour says of those of its variables that are parameters. */
    List<Parameter> parameters(JsonObject behavior, List<Variable> variables) throws BadBundle {
        List<JsonObject> written = behavior.list("variables", JsonObject.class);
        List<Parameter> parameters = new ArrayList<>();
        for (int i = 0; i < variables.size(); i++) {
            JsonObject json = written.get(i);
            if (variables.get(i).home().isParameter()) {
                boolean required = json.has("required") && json.get("required", Boolean.class);
                parameters.add(Parameter.of(variables.get(i), required, range(json)));
            }
        }
        return List.copyOf(parameters);
    }

    private static Range range(JsonObject json) throws BadBundle {
        return new Range(bound(json, "min", Range.ANY.min()), bound(json, "max", Range.ANY.max()));
    }

    private static double bound(JsonObject json, String name, double otherwise) throws BadBundle {
        return json.has(name) ? ConstantReader.number(json.get(name), json) : otherwise;
    }

    /** Reads the variables of a blackboard or a behaviour, by name. */
    Map<String, Variable> variables(JsonObject owner, Set<Home> homes) throws BadBundle {
        Map<String, Variable> variables = new LinkedHashMap<>();
        for (JsonObject json : owner.list("variables", JsonObject.class)) {
            Variable variable = variable(json, homes);
            json.declare(variables, variable.name(), variable);
        }
        return Collections.unmodifiableMap(variables);
    }

    private Variable variable(JsonObject json, Set<Home> homes) throws BadBundle {
        ValueType type = constants.declaredType(json, "type");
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
