package dev.wits.runtime.game.annotated;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.PropertyType;
import dev.wits.runtime.Target;
import dev.wits.runtime.Vector;
import dev.wits.runtime.engine.state.Floats;
import dev.wits.runtime.expression.BodyReader;
import dev.wits.runtime.game.EnumChoices;
import dev.wits.runtime.game.GameTypes;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A field or a method as a property of bodies. */
final class AnnotatedProperty {
    private static final Pattern GETTER = Pattern.compile("(?:get|is)(\\p{Lu})(.*)");
    private static final Map<Class<?>, ValueType> NUMBERS = Map.of(
            boolean.class, ValueType.BOOL,
            int.class, ValueType.INT,
            float.class, ValueType.FLOAT,
            double.class, ValueType.FLOAT);

    private AnnotatedProperty() {}

    static void add(Member member, PropertyType property, @Nullable Object receiver, GameTypes types) {
        MethodHandle read = readerOf(member, receiver);
        String name = property.value().isEmpty() ? nameOf(member) : property.value();
        Class<?> result = read.type().returnType();
        ValueType number = NUMBERS.get(result);
        if (number != null) {
            // This cast, unlike asType, makes a boolean 1 or 0.
            MethodHandle ofBody = read.asType(MethodType.methodType(result, Body.class));
            MethodHandle exact =
                    MethodHandles.explicitCastArguments(ofBody, ofBody.type().changeReturnType(double.class));
            ToDoubleFunction<Body> value = result == float.class
                    ? body -> Floats.widen((float) number(exact, body))
                    : body -> number(exact, body);
            types.addProperty(number, property.help(), BodyReader.ofNumber(name, value));
            return;
        }
        MethodHandle exact = read.asType(MethodType.methodType(Object.class, Body.class));
        Function<Body, @Nullable Object> value = body -> object(exact, body);
        if (result == String.class) {
            types.addProperty(
                    ValueType.STRING, property.help(), BodyReader.ofText(name, body -> (String) value.apply(body)));
        } else if (result.isEnum()) {
            EnumChoices<?> choices = choicesOf(result);
            types.addProperty(
                    choices.type(),
                    property.help(),
                    BodyReader.ofText(name, body -> choices.wordOf(value.apply(body))));
        } else if (types.hasObjectType(result)) {
            types.addProperty(types.objectTypeOf(result), property.help(), BodyReader.ofObject(name, value));
        } else if (Body.class.isAssignableFrom(result)
                || Target.class.isAssignableFrom(result)
                || result == Entity.class) {
            types.addProperty(ValueType.TARGET, property.help(), BodyReader.ofTarget(name, value));
        } else if (Vector.class.isAssignableFrom(result)) {
            types.addProperty(
                    ValueType.VECTOR, property.help(), BodyReader.ofVector(name, body -> (Vector) value.apply(body)));
        } else {
            throw new IllegalArgumentException(
                    "a property cannot be " + result.getSimpleName() + "; give a boolean, an int,"
                            + " a float, a double, a String, an enum, a Vector, a Target, an Entity or a Body, or declare its class"
                            + " first with objectType");
        }
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // The caller has seen that it is an enum.
    private static EnumChoices<?> choicesOf(Class<?> kind) {
        return new EnumChoices(kind);
    }

    /** Returns a handle that takes the body, and nothing else. */
    private static MethodHandle readerOf(Member member, @Nullable Object receiver) {
        MethodHandle read = member instanceof Field field ? Handles.of(field) : Handles.of((Method) member);
        if (receiver != null && !Modifier.isStatic(member.getModifiers())) {
            read = read.bindTo(receiver);
        }
        if (read.type().parameterCount() != 1
                || !AnnotatedMethod.canBeABody(read.type().parameterType(0))) {
            throw new IllegalArgumentException(
                    "a property is read from a body; make it a field of a Body, a method of one"
                            + " without parameters, or a static method that takes only the body");
        }
        return read;
    }

    /** As in JavaBeans, a name that begins with two capitals keeps them: getHP is HP. */
    private static String nameOf(Member member) {
        Matcher getter = GETTER.matcher(member.getName());
        if (!(member instanceof Method && getter.matches())) {
            return member.getName();
        }
        String rest = getter.group(2);
        boolean isAcronym = !rest.isEmpty() && Character.isUpperCase(rest.charAt(0));
        return (isAcronym ? getter.group(1) : getter.group(1).toLowerCase(Locale.ROOT)) + rest;
    }

    private static double number(MethodHandle read, Body body) {
        try {
            return (double) read.invokeExact(body);
        } catch (Throwable thrown) {
            throw Handles.unchecked(thrown);
        }
    }

    private static @Nullable Object object(MethodHandle read, Body body) {
        try {
            return (Object) read.invokeExact(body);
        } catch (Throwable thrown) {
            throw Handles.unchecked(thrown);
        }
    }
}
