package dev.wits.testkit.preview;

import dev.wits.program.FactQuery;
import dev.wits.program.catalogue.AttributeType.Range;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts what the designer supposes into expressions, in place of variables and whatever else only a game would know. On
 * a map, distances and properties come from the figures; without one they are inputs too.
 */
final class InputSubstitution {
    /** Says that {@code candidate} is that of a picker which is really run. */
    static final String LIVE = "";

    private static final String NOBODY = "nobody";

    private final PreviewInputs inputs;
    private final @Nullable PreviewWorld map;
    private final boolean usesSandbox;

    /** The targets that are supposed to be there, which need an entity each if there is no map. */
    final Set<String> present = new LinkedHashSet<>();

    /** The names of the regions that the map must have. */
    final Set<String> regions = new LinkedHashSet<>();

    InputSubstitution(PreviewInputs inputs, @Nullable PreviewWorld map, boolean usesSandbox) {
        this.inputs = inputs;
        this.map = map;
        this.usesSandbox = usesSandbox;
    }

    /**
     * Rewrites an expression.
     *
     * @param candidate what to call the candidate, or {@link #LIVE}
     * @param range the values that matter where it stands, if that is known
     */
    Expr in(Expr expr, String candidate, @Nullable Range range) {
        if (expr instanceof Expr.Read read) {
            return variable(read.variable(), range);
        }
        if (expr instanceof Expr.EventField field) {
            return supposed("event." + field.name(), field.type(), null, range);
        }
        if (expr instanceof Expr.Property property) {
            return property(property, candidate, range);
        }
        if (expr instanceof Expr.Call call) {
            // The sandbox's one function asks for a line of sight, which a map can answer.
            return map != null && usesSandbox && call.function().name().equals(MapBindings.WALL_BETWEEN)
                    ? new Expr.Call(call.function(), operands(call, candidate), call.span())
                    : supposed(nameOf(call, candidate), call.type(), null, range);
        }
        return expr instanceof Expr.Apply apply ? applied(apply, candidate, range) : expr;
    }

    /** Returns the entity that a name stands for, or null. */
    Expr target(String name) {
        if (map != null) {
            List<String> names = Stream.concat(
                            map.entities().stream().skip(1).map(PreviewBody::name), Stream.of(NOBODY))
                    .distinct()
                    .toList();
            Object chosen = inputs.ask(PreviewInput.text(name, names.contains(name) ? name : names.get(0), names));
            return chosen.equals(NOBODY) ? PlaceholderNodes.nobody() : PlaceholderNodes.entity((String) chosen);
        }
        if (!isThere(name)) {
            return PlaceholderNodes.nobody();
        }
        present.add(name);
        return PlaceholderNodes.entity(name);
    }

    boolean isThere(String target) {
        return target.equals("self")
                || inputs.ask(PreviewInput.flag(target + " is there", true)).equals(true);
    }

    /** Has the map show a region. */
    void needRegion(Expr name) {
        if (name instanceof Expr.Constant constant && constant.value() instanceof String region) {
            regions.add(region);
        }
    }

    PreviewInput distance(String from, String to, Range range) {
        String name = from.equals("self") || to.equals("self")
                ? "distance to " + (to.equals("self") ? from : to)
                : "distance from " + from + " to " + to;
        return PreviewInputs.of(name, ValueType.FLOAT, null, range).in(inputs.space.nameOf("m"));
    }

    private Expr variable(Variable variable, @Nullable Range range) {
        Object byDefault = variable.initial() instanceof Expr.Constant constant ? constant.value() : null;
        ValueType type = variable.type();
        if (type.isList() || type.kind() == ValueType.Kind.VECTOR) {
            return variable.initial();
        }
        Range aroundDefault =
                byDefault instanceof Number number && number.doubleValue() != 0 ? upTo(2 * number.doubleValue()) : null;
        return supposed(variable.name(), type, byDefault, range == null ? aroundDefault : range);
    }

    private Expr supposed(String name, ValueType type, @Nullable Object byDefault, @Nullable Range range) {
        if (type.kind() == ValueType.Kind.TARGET) {
            return target(name);
        }
        if (type.isList() || type.kind() == ValueType.Kind.VECTOR) {
            return Expr.Constant.zero(type);
        }
        if (type.isObject()) {
            String named = (String) inputs.ask(PreviewInput.text(name, "", List.of()));
            return named.isEmpty()
                    ? Expr.Constant.zero(type)
                    : new Expr.Apply(Operation.OBJECT, List.of(PlaceholderNodes.text(named)), type, Expr.Span.NONE, 1);
        }
        Object value = inputs.ask(PreviewInputs.of(name, type, byDefault, range == null ? PreviewInputs.USUAL : range));
        return new Expr.Constant(type, value, Expr.Span.NONE);
    }

    private Expr property(Expr.Property property, String candidate, @Nullable Range range) {
        Expr owner = in(property.owner(), candidate, null);
        // A figure on the map has only numbers, switches and texts of its own.
        boolean isBeyondFigures =
                property.builtIn() == null && (property.type().isObject() || ValueType.TARGET.accepts(property.type()));
        boolean isSupposed = isBeyondFigures || (map == null && property.type().kind() != ValueType.Kind.VECTOR);
        if (isSupposed && !isMissing(owner)) {
            return supposed(nameOf(property, candidate), property.type(), null, range);
        }
        if (map != null && property.builtIn() == null && !isBeyondFigures) {
            inputs.need(PreviewInputs.of(
                            property.name(), property.type(), null, range == null ? PreviewInputs.USUAL : range)
                    .forEachFigure());
        }
        return new Expr.Property(
                owner, property.name(), property.builtIn(), property.safe(), property.type(), property.span());
    }

    /** What is asked of a missing target is left for the runtime to answer, with a fault or a null. */
    private static boolean isMissing(Expr target) {
        return target instanceof Expr.Property property
                ? isMissing(property.owner())
                : target instanceof Expr.Constant constant && constant.value() == null;
    }

    private Expr applied(Expr.Apply apply, String candidate, @Nullable Range range) {
        Operation operation = apply.operation();
        if (operation == Operation.CANDIDATE && !candidate.equals(LIVE)) {
            return target(candidate);
        }
        if (Set.of(Operation.IN_STATE, Operation.TIME, Operation.TIME_IN_STATE, Operation.EVENT_NAME)
                        .contains(operation)
                || operation.readsFacts()
                || (map == null && operation == Operation.ENTITY)) {
            return supposed(nameOf(apply, candidate), apply.type(), null, range);
        }
        List<Expr> operands = operands(apply, candidate);
        if (operation == Operation.IN_REGION && map != null) {
            needRegion(operands.get(1));
        } else if (operation == Operation.IN_REGION && !isMissing(operands.get(0))) {
            String name = nameOf(apply.operands().get(0), candidate) + " is in "
                    + nameOf(apply.operands().get(1), candidate);
            return supposed(name, ValueType.BOOL, null, null);
        }
        if (map == null
                && operation == Operation.DISTANCE
                && operands.stream().noneMatch(InputSubstitution::isMissing)) {
            List<String> ends = apply.operands().stream()
                    .map(end -> nameOf(end, candidate).replace(".position", ""))
                    .toList();
            return PlaceholderNodes.number(
                    inputs.number(distance(ends.get(0), ends.get(1), range == null ? PreviewInputs.USUAL : range)));
        }
        return new Expr.Apply(operation, operands, apply.type(), apply.span(), apply.depth());
    }

    /** A number that something is compared with or divided by tells which of its values are worth trying. */
    private List<Expr> operands(Expr parent, String candidate) {
        Range range = null;
        if (parent instanceof Expr.Apply apply
                && (apply.type().equals(ValueType.BOOL) || apply.operation() == Operation.DIVIDE)) {
            for (Expr operand : parent.operands()) {
                if (operand instanceof Expr.Constant constant
                        && constant.value() instanceof Number number
                        && number.doubleValue() != 0) {
                    range = upTo(number.doubleValue() * (apply.operation() == Operation.DIVIDE ? 1 : 2));
                }
            }
        }
        List<Expr> operands = new ArrayList<>();
        for (Expr operand : parent.operands()) {
            operands.add(in(operand, candidate, range));
        }
        return operands;
    }

    private static Range upTo(double end) {
        return new Range(Math.min(0, end), Math.max(0, end));
    }

    /** Spells an expression well enough to label an input. */
    static String nameOf(Expr expr, String candidate) {
        String operands = expr.operands().stream()
                .map(operand -> nameOf(operand, candidate))
                .collect(Collectors.joining(", "));
        if (expr instanceof Expr.Read read) {
            return read.variable().name();
        }
        if (expr instanceof Expr.Constant constant) {
            return constant.value() instanceof Number number
                    ? Numbers.text(number.doubleValue())
                    : String.valueOf(constant.value());
        }
        if (expr instanceof Expr.EventField field) {
            return "event." + field.name();
        }
        if (expr instanceof Expr.Property property) {
            return operands + "." + property.name();
        }
        if (expr instanceof Expr.Call call) {
            return call.function().name() + "(" + operands + ")";
        }
        if (!(expr instanceof Expr.Apply apply)) {
            return "…";
        }
        FactQuery query = FactQuery.of(apply).orElse(null);
        if (query != null) {
            StringBuilder call = new StringBuilder(apply.operation().spelling() + "(" + query.kind());
            query.given().forEach((name, value) -> call.append(", " + name + ": " + nameOf(value, candidate)));
            return call + (query.givesValue() ? ")." + query.wanted() : ")");
        }
        String operation = apply.operation().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        return switch (apply.operation()) {
            case CANDIDATE -> candidate.equals(LIVE) ? operation : candidate;
            case ENTITY -> operands;
            case IN_STATE -> operation + " " + operands;
            default -> operands.isEmpty() ? operation : operation + "(" + operands + ")";
        };
    }
}
