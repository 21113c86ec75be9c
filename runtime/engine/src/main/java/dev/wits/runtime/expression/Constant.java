package dev.wits.runtime.expression;

import static java.util.Objects.requireNonNull;

import dev.wits.program.value.Point;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.GameObject;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A literal. */
public final class Constant extends Value {
    private final @Nullable Object value;
    private final double number;

    public Constant(ValueType type, @Nullable Object value) {
        super(type);
        this.value = value;
        this.number = numberOf(value);
    }

    /** Returns a number's value, a Bool's as 1 or 0, and 0 for anything else. */
    public static double numberOf(@Nullable Object value) {
        return value instanceof Number given ? given.doubleValue() : Objects.equals(value, true) ? 1 : 0;
    }

    /** Returns the value, held as {@link ValueType.Kind} describes. */
    public @Nullable Object value() {
        return value;
    }

    /** Returns the numbers of some values, or null unless all are constants. */
    public static double @Nullable [] numbersOf(Value... values) {
        return Arrays.stream(values).allMatch(Constant.class::isInstance)
                ? Arrays.stream(values)
                        .mapToDouble(value -> ((Constant) value).number)
                        .toArray()
                : null;
    }

    /** Returns a number's value, or a Bool's as 1 or 0. */
    public double number() {
        return number;
    }

    @Override
    public boolean bool(LiveAgent agent) {
        return number != 0;
    }

    @Override
    public int whole(LiveAgent agent) {
        return (int) number;
    }

    @Override
    public double number(LiveAgent agent) {
        return number;
    }

    @Override
    public @Nullable String text(LiveAgent agent) {
        return (String) value;
    }

    @Override
    public @Nullable MutableTarget spot(LiveAgent agent) {
        return value instanceof Point point ? agent.scratch().at(point.x(), point.y(), point.z()) : null;
    }

    @Override
    public List<?> items(LiveAgent agent) {
        return (List<?>) requireNonNull(value);
    }

    @Override
    public @Nullable Object object(LiveAgent agent) {
        return GameObject.in(value);
    }
}
