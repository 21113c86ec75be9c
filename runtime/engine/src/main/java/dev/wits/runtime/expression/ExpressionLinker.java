package dev.wits.runtime.expression;

import dev.wits.program.DeclaredType;
import dev.wits.program.FactQuery;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.expression.Signature;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LinkedBehaviors;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.StartDraws;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Turns checked expressions into values, for one place in one use of a behaviour.
 *
 * @param randomDurations decides when a range is drawn from
 */
public record ExpressionLinker(
        NodeSite site,
        LinkedBehaviors library,
        GameExpressions game,
        Function<Expr.RandomDuration, Value> randomDurations) {
    private static final Value ZERO = new Constant(ValueType.INT, 0);
    private static final Value ONE = new Constant(ValueType.INT, 1);

    /** Makes a linker whose random durations are drawn whenever they are read. */
    public ExpressionLinker(NodeSite site, LinkedBehaviors library, GameExpressions game) {
        this(site, library, game, range -> BuiltInNames.seconds(agent -> StartDraws.from(range, agent)));
    }

    /** Links an expression that stands where a type is needed, and gives it that type. */
    public Value link(Expr expr, ValueType type) {
        Value value = link(expr);
        if (value.type().equals(type)) {
            return value;
        }
        return value instanceof Constant constant ? new Constant(type, constant.value()) : Logic.widened(type, value);
    }

    public Value link(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return new Constant(constant.type(), constant.value());
        }
        if (expr instanceof Expr.Read read) {
            return site.frame().valueOf(read.variable());
        }
        if (expr instanceof Expr.Apply apply) {
            if (apply.operation().readsFacts()) {
                return facts(apply);
            }
            List<Value> operands = new ArrayList<>();
            for (Expr operand : apply.operands()) {
                operands.add(link(operand));
            }
            return apply(apply.operation(), apply.type(), operands);
        }
        if (expr instanceof Expr.Call call) {
            return call(call);
        }
        if (expr instanceof Expr.Property property) {
            BodyReader reader = property.builtIn() == null ? game.property(property.name()) : BodyReader.NONE;
            return new PropertyRead(property, link(property.owner()), reader);
        }
        if (expr instanceof Expr.EventField field) {
            return new EventField(field, library.events().fieldNumber(field.name(), field.type()));
        }
        if (expr instanceof Expr.RandomDuration range) {
            return randomDurations.apply(range);
        }
        return new Constant(ValueType.STRING, ((Expr.Word) expr).word());
    }

    private Value facts(Expr expr) {
        FactQuery query = FactQuery.of(expr).orElseThrow();
        DeclaredType kind = library.palette().type(Namespace.FACT, query.kind()).orElseThrow();
        List<Value> given = query.given().values().stream().map(this::link).toList();
        return FactRead.of(expr.type(), query, kind, site.frame().facts().apply(kind), given);
    }

    /** The game's code may declare the function otherwise than the palette that a bundle knew. */
    private Value call(Expr.Call call) {
        Optional<DeclaredType> provided =
                library.palette().type(Namespace.FUNCTION, call.function().name());
        Signature function = provided.map(DeclaredType::signature).orElse(call.function());
        Map<String, Value> arguments = new LinkedHashMap<>();
        Iterator<Expr> given = call.operands().iterator();
        for (Variable parameter : function.parameters()) {
            arguments.put(
                    parameter.name(), link(given.hasNext() ? given.next() : parameter.initial(), parameter.type()));
        }
        return game.function(function, arguments);
    }

    private Value apply(Operation operation, ValueType type, List<Value> in) {
        boolean vector = type.equals(ValueType.VECTOR);
        return switch (operation) {
            case CHOOSE -> Logic.choice(type, in.get(0), in.get(1), in.get(2));
            case OR -> Logic.or(in.get(0), in.get(1));
            case AND -> Logic.and(in.get(0), in.get(1));
            case NOT -> in.get(0) instanceof Bounds bounds ? bounds.negated() : Logic.not(in.get(0));
            case EQUAL, NOT_EQUAL, LESS, AT_MOST, GREATER, AT_LEAST -> comparison(operation, in.get(0), in.get(1));
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, MIN, MAX, POW ->
                vector
                        ? onVectors(operation, in.get(0), in.get(1))
                        : new Arithmetic(operation, type, in.get(0), in.get(1));
            case NEGATE, ABS ->
                vector
                        ? Geometry.scaled(in.get(0), new Constant(ValueType.INT, -1), ONE)
                        : Arithmetic.of(operation, type, in.get(0));
            case CLAMP -> Arithmetic.clamp(type, in.get(0), in.get(1), in.get(2));
            case TO_FLOAT -> Conversions.toFloat(in.get(0), in.size() > 1 ? in.get(1) : null);
            case TO_INT -> Conversions.toInt(in.get(0));
            case TO_TEXT -> Conversions.toText(in.get(0), in.get(1));
            case DISTANCE -> Geometry.distance(in.get(0), in.get(1));
            case VECTOR -> vector(in);
            case LIST -> Lists.of(type, in);
            case INDEX -> Lists.item(type, in.get(0), in.get(1));
            case APPEND -> Lists.plus(type, in.get(0), in.get(1));
            case WITHOUT -> Lists.minus(type, in.get(0), in.get(1));
            case SIZE -> Lists.size(in.get(0));
            case CONTAINS -> Lists.contains(in.get(0), in.get(1));
            case JOIN -> BuiltInNames.joined(in);
            case ENTITY -> BuiltInNames.entity(in.get(0));
            case OBJECT -> new NamedObject(type, in.get(0), game.objectClass(type.name()));
            case IN_STATE -> StateQueries.inState(String.valueOf(((Constant) in.get(0)).value()), site);
            case HAS_FACT, COUNT_FACTS, FACT_VALUE -> throw new IllegalStateException("Facts are linked by name");
            case IN_REGION -> new RegionCheck(in.get(0), in.get(1));
            case TIME_IN_STATE -> StateQueries.timeInState(site);
            case CANDIDATE -> site.candidate().orElse(new Constant(ValueType.TARGET, null));
            case EVENT_NAME -> BuiltInNames.eventName();
            case SELF -> BuiltInNames.self();
            case TIME -> BuiltInNames.seconds(agent -> agent.simulation().time());
            case DELTA_TIME -> BuiltInNames.seconds(LiveAgent::deltaTime);
        };
    }

    private static Value comparison(Operation operation, Value left, Value right) {
        boolean numbers = left.type().isNumber() && right.type().isNumber();
        return numbers && left instanceof LinkedVariable variable && right instanceof Constant limit
                ? Bounds.of(operation, variable, limit.number())
                : new Comparison(operation, left, right);
    }

    private static Value onVectors(Operation operation, Value left, Value right) {
        return switch (operation) {
            case ADD -> Geometry.sum(left, 1, right);
            case SUBTRACT -> Geometry.sum(left, -1, right);
            case DIVIDE -> Geometry.scaled(left, ONE, right);
            default -> left.type().isNumber() ? Geometry.scaled(right, left, ONE) : Geometry.scaled(left, right, ONE);
        };
    }

    /** Two numbers are a place on the ground. */
    private Value vector(List<Value> in) {
        if (in.size() > 2) {
            return Geometry.vector(in.get(0), in.get(1), in.get(2));
        }
        return library.loaded().program().space().yIsUp()
                ? Geometry.vector(in.get(0), ZERO, in.get(1))
                : Geometry.vector(in.get(0), in.get(1), ZERO);
    }
}
