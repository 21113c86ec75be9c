package dev.wits.groovy;

import dev.wits.program.FactQuery;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.Arithmetic;
import dev.wits.runtime.expression.Constant;
import dev.wits.runtime.expression.FactRead;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.text.Location;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Element;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** One run of one script for one agent. Nothing of it lasts but what it wrote to variables. */
final class ScriptRun {
    private static final int MOST_STEPS = 100_000;
    private static final int DEEPEST = 64;

    final LiveAgent agent;

    private final Script script;

    private final WorkMeter meter;

    /** What each variable held before the script first wrote it. */
    private final Map<LinkedVariable, @Nullable Object> before = new LinkedHashMap<>();

    private final Deque<Integer> callers = new ArrayDeque<>();
    private Supplier<TargetBase> targets = TargetBase::new;
    private int steps;
    private int offset;
    private int reached;

    /** What all the runs of one script share. */
    record Script(Element element, Scope scope, List<Expr> names, List<Value> values, TargetProperties properties) {}

    ScriptRun(LiveAgent agent, Script script, WorkMeter meter) {
        this.agent = agent;
        this.script = script;
        this.meter = meter;
        at(script.element.start());
    }

    /** Runs the script, and returns what its result means. */
    <T> T take(ScriptBase code, Function<@Nullable Object, T> meaning) {
        targets = code::$newTarget;
        try {
            return LibraryCalls.chargedTo(meter, () -> meaning.apply(code.runIn(this)));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError thrown) {
            before.forEach(this::store);
            Location where = script.element.source().at(reached);
            throw new FaultException("at line " + where.line() + ", column " + where.column() + ", " + explain(thrown));
        }
    }

    /** A fault is reported once for each wording, so none quotes a value that might change from tick to tick. */
    private static String explain(Throwable thrown) {
        if (thrown instanceof FaultException) {
            return String.valueOf(thrown.getMessage());
        } else if (thrown instanceof ArithmeticException) {
            return "a division by zero; check that the divisor is not 0 first";
        } else if (thrown instanceof NullPointerException) {
            return "a value is null; check that it is not null first";
        } else if (thrown instanceof IndexOutOfBoundsException || thrown instanceof NoSuchElementException) {
            return "a list or a text has no such item; check its size() first";
        } else if (thrown instanceof ClassCastException || thrown instanceof NumberFormatException) {
            return "a value is null or cannot be converted to the type that is needed; check it first";
        } else if (thrown instanceof UnsupportedOperationException) {
            return "this list cannot be changed in place; assign it a new one, as in list = list + item";
        } else if (thrown instanceof PatternSyntaxException) {
            return "this is not a regular expression; put a backslash before each bracket, dot, star or plus";
        } else if (thrown instanceof Error) {
            return "the script ran out of memory; look for a list or a text that grows without end";
        }
        return "the script threw " + thrown.getClass().getSimpleName() + "; check the values in this statement";
    }

    Space space() {
        return agent.simulation().space;
    }

    void at(int place) {
        offset = place;
        reached = place;
    }

    FaultException fault(int place, String message) {
        at(place);
        return new FaultException(message);
    }

    void step(int place) {
        meter.charge(1);
        if (++steps > MOST_STEPS) {
            throw fault(
                    place,
                    "the script looped or called more than 100,000 times in one tick, which is the limit; make sure that"
                            + " this ends, or return Running and go on next tick");
        }
    }

    void enter(int place) {
        step(place);
        if (callers.size() == DEEPEST) {
            throw fault(
                    place,
                    "calls are nested more than " + DEEPEST + " deep, which is the limit; make sure that this stops"
                            + " calling itself");
        }
        callers.push(offset);
    }

    /** A fault passes through here too, so the place that was reached stays until the caller is seen to go on. */
    void leave() {
        offset = callers.pop();
    }

    @Nullable
    Object read(int name) {
        return read(script.values.get(name));
    }

    /** Answers a call that reads facts, given the values that they must have. */
    @Nullable
    Object ask(int name, List<?> given) {
        reached = offset;
        FactQuery query = FactQuery.of(script.names.get(name)).orElseThrow();
        List<Value> values = new ArrayList<>();
        query.given()
                .forEach((parameter, declared) ->
                        values.add(asValue(given.get(values.size()), declared.type(), parameter)));
        FactRead read = ((FactRead) script.values.get(name)).about(values);
        meter.charge((double) read.facts(agent).size() * WorkMeter.ITEM);
        return read(read);
    }

    private Value asValue(@Nullable Object value, ValueType type, String parameter) {
        if (value instanceof String word && !type.equals(ValueType.STRING)) {
            requireKnown(word, type, parameter);
        }
        if (type.isList()) {
            return ListItems.written((List<?>) Objects.requireNonNull(value), type, agent);
        }
        return value instanceof ScriptPosition place ? place.asValue() : new Constant(type, value);
    }

    private @Nullable Object read(Value named) {
        reached = offset;
        Object value = evaluate(named);
        if (value instanceof List<?> copy) {
            meter.charge((double) copy.size() * WorkMeter.ITEM);
        }
        return value;
    }

    @Nullable
    Object property(ScriptPosition target, int number) {
        reached = offset;
        return evaluate(script.properties.of(target, number, agent));
    }

    @Nullable
    TargetBase target(@Nullable MutableTarget spot) {
        return spot == null ? null : targets.get().standingFor(spot, this);
    }

    private @Nullable Object evaluate(Value value) {
        return switch (value.type().kind()) {
            case BOOL, INT, FLOAT, STRING, OBJECT -> ListElements.of(value, agent);
            case LIST -> ListItems.read(value, this);
            case VECTOR -> {
                MutableTarget spot = value.vector(agent);
                yield new Vector(spot.x(), spot.y(), spot.z(), space());
            }
            case TARGET -> target(value.spot(agent));
        };
    }

    void write(int name, @Nullable Object value) {
        reached = offset;
        LinkedVariable cell = (LinkedVariable) script.values.get(name);
        if (value instanceof String word && !cell.type().equals(ValueType.STRING)) {
            requireKnown(word, cell.type(), cell.name());
        }
        if (value instanceof String text) {
            agent.simulation().valueLimits.admitText(text.length());
        } else if (value instanceof List<?> list) {
            meter.chargeFor(list);
            agent.simulation().valueLimits.admitList(list, List.of());
        }
        if (!before.containsKey(cell)) {
            before.put(cell, evaluate(cell));
        }
        store(cell, value);
    }

    private void requireKnown(String word, ValueType type, String taker) {
        try {
            Expressions.literal(word, type, script.scope);
        } catch (BadValue e) {
            throw new FaultException("this text does not name " + type.withArticle() + ", which " + taker
                    + " needs; check its spelling");
        }
    }

    private void store(LinkedVariable cell, @Nullable Object value) {
        if (cell.type().isList()) {
            cell.assign(agent, ListItems.written((List<?>) Objects.requireNonNull(value), cell.type(), agent));
        } else if (value instanceof Boolean bool) {
            cell.setBool(agent, bool);
        } else if (value instanceof Integer whole) {
            cell.setWhole(agent, whole);
        } else if (value instanceof Double number) {
            cell.setNumber(agent, Arithmetic.finite(number));
        } else if (value instanceof String text) {
            cell.setText(agent, text);
        } else {
            cell.assign(
                    agent,
                    value instanceof ScriptPosition place ? place.asValue() : new Constant(ValueType.NULL, null));
        }
    }
}
