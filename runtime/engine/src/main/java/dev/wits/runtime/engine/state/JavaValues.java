package dev.wits.runtime.engine.state;

import static java.util.Objects.requireNonNull;

import dev.wits.program.text.Spelling;
import dev.wits.program.value.Point;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.Target;
import dev.wits.runtime.Vector;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.LiveSimulation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns what a game hands over as plain Java objects into values as {@link ListElements} holds them.
 *
 * @param subject what is being given a value, for the {@link IllegalArgumentException} that a misfit gets
 */
public record JavaValues(LiveSimulation simulation, String subject) {
    private static final double NANOS_PER_SECOND = 1e9;

    public @Nullable Object toItem(ValueType type, @Nullable Object value) {
        if (value == null && type.zero() == null) {
            return null;
        }
        return switch (type.kind()) {
            case BOOL -> as(Boolean.class, value, type, "a Boolean");
            case INT -> whole(type, value);
            case FLOAT -> number(type, value);
            case STRING -> text(type, value);
            case VECTOR -> place(as(Vector.class, value, type, "a Vector, such as Vector.of(x, y, z)"));
            case TARGET -> target(type, value);
            case OBJECT -> object(type, value);
            case LIST -> toList(type, as(Collection.class, value, type, "a List"));
        };
    }

    private int whole(ValueType type, @Nullable Object value) {
        if (value instanceof Long wide && wide == wide.intValue()) {
            return wide.intValue();
        }
        return value instanceof Short || value instanceof Byte
                ? ((Number) value).intValue()
                : as(Integer.class, value, type, "an Integer");
    }

    private double number(ValueType type, @Nullable Object value) {
        if (value instanceof Float narrow) {
            return finite(Floats.widen(narrow));
        }
        return value instanceof Duration duration && type.equals(ValueType.DURATION)
                ? duration.getSeconds() + duration.getNano() / NANOS_PER_SECOND
                : finite(as(Number.class, value, type, "a number").doubleValue());
    }

    private double finite(double number) {
        if (!Double.isFinite(number)) {
            throw new IllegalArgumentException(subject + " must be finite, and cannot be " + number);
        }
        return number;
    }

    private String text(ValueType type, @Nullable Object value) {
        String text = value instanceof Enum<?> constant && type.isEnum()
                ? constant.name()
                : as(String.class, value, type, "a String");
        if (type.isEnum()) {
            return type.valueNamed(text)
                    .or(() -> type.valueNamed(text.replace("_", "")))
                    .orElseThrow(() -> unknown(text, type.values()));
        }
        Set<String> behaviors =
                simulation.programs().loaded().program().behaviors().keySet();
        if (type.equals(ValueType.BEHAVIOR) && !behaviors.contains(text)) {
            throw unknown(text, behaviors);
        }
        return text;
    }

    private IllegalArgumentException unknown(String text, Collection<String> known) {
        return new IllegalArgumentException(subject + " cannot be " + Spelling.quote(text) + "; "
                + Spelling.advice(text, known, Spelling.oneOf(known, "check its name")));
    }

    private Point place(Vector vector) {
        return new Point(finite(vector.x()), finite(vector.y()), finite(vector.z()));
    }

    private Object target(ValueType type, @Nullable Object value) {
        Object meant = value;
        if (value instanceof Agent agent) {
            meant = agent.entity();
        } else if (value instanceof Body body) {
            meant = simulation.entityOf(body);
        } else if (value instanceof Target target && target.entity() != null) {
            meant = target.entity();
        }
        if (meant == null || (meant instanceof LiveEntity entity && entity.simulation != simulation)) {
            throw new IllegalArgumentException(
                    subject + " is given something that is not in this simulation; add it first");
        }
        return meant instanceof LiveEntity
                ? meant
                : place(as(Vector.class, meant, type, "an Entity, a Body or a Vector"));
    }

    private @Nullable GameObject object(ValueType type, @Nullable Object value) {
        Class<?> wanted =
                requireNonNull(simulation.programs().objectClass(type.name())).type();
        return GameObject.of(type, as(wanted, value, type, "one of " + wanted));
    }

    public List<?> toList(ValueType type, Collection<?> given) {
        List<@Nullable Object> items = new ArrayList<>(given.size());
        for (Object item : given) {
            items.add(new JavaValues(simulation, "Each item of " + subject).toItem(type.item(), item));
        }

        return Collections.unmodifiableList(items);
    }

    private <T> T as(Class<T> wanted, @Nullable Object value, ValueType type, String remedy) {
        if (!wanted.isInstance(value)) {
            String given = value == null
                    ? "null"
                    : "the " + value.getClass().getSimpleName() + " " + Spelling.quote(value.toString());
            throw new IllegalArgumentException(
                    subject + " is " + type.withArticle() + ", and cannot be " + given + "; give " + remedy);
        }
        return wanted.cast(value);
    }
}
