package dev.wits.runtime.game.annotated;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.BoolKey;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Entity;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.IntValue;
import dev.wits.runtime.ListKey;
import dev.wits.runtime.ListValue;
import dev.wits.runtime.ObjectKey;
import dev.wits.runtime.ObjectValue;
import dev.wits.runtime.Param;
import dev.wits.runtime.PerAgent;
import dev.wits.runtime.Saveable;
import dev.wits.runtime.Setup;
import dev.wits.runtime.StringKey;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetKey;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.Vector;
import dev.wits.runtime.VectorKey;
import dev.wits.runtime.VectorValue;
import dev.wits.runtime.game.GameTypes;
import dev.wits.runtime.game.NodeSetup;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A method's parameter or a record's component. Its Java type decides what it asks each node's {@link Setup} for. */
final class AnnotatedParameter {
    /** How to ask for each class of handle that says all there is to say about its type. */
    private static final Map<Class<?>, BiFunction<Setup, ParameterSettings, Object>> HANDLES = Map.ofEntries(
            Map.entry(BoolValue.class, (node, it) -> node.bool(it.name(), it.boolDefault())),
            Map.entry(IntValue.class, (node, it) -> node.integer(it.name(), it.intDefault())),
            Map.entry(
                    FloatValue.class,
                    (node, it) -> it.isDuration()
                            ? node.duration(it.name(), it.durationDefault())
                            : node.number(it.name(), it.floatDefault())),
            Map.entry(StringValue.class, (node, it) -> node.text(it.name(), it.textDefault())),
            Map.entry(
                    VectorValue.class,
                    (node, it) ->
                            it.hasDefault() ? node.vector(it.name(), it.vectorDefault()) : node.vector(it.name())),
            Map.entry(TargetValue.class, (node, it) -> node.target(it.name())),
            Map.entry(ListValue.class, (node, it) -> node.list(it.name(), it.itemType())),
            Map.entry(BoolKey.class, (node, it) -> node.boolOut(it.name())),
            Map.entry(IntKey.class, (node, it) -> node.integerOut(it.name())),
            Map.entry(FloatKey.class, (node, it) -> node.numberOut(it.name())),
            Map.entry(StringKey.class, (node, it) -> node.textOut(it.name())),
            Map.entry(VectorKey.class, (node, it) -> node.vectorOut(it.name())),
            Map.entry(TargetKey.class, (node, it) -> node.targetOut(it.name())),
            Map.entry(ListKey.class, (node, it) -> node.listOut(it.name(), it.itemType())));

    /** The handle that each plain type is read through. */
    private static final Map<Class<?>, Class<?>> PLAIN = Map.of(
            boolean.class, BoolValue.class,
            int.class, IntValue.class,
            float.class, FloatValue.class,
            double.class, FloatValue.class,
            String.class, StringValue.class,
            Vector.class, VectorValue.class,
            Target.class, TargetValue.class,
            Entity.class, TargetValue.class);

    private final Class<?> type;
    private final Type generic;
    private final boolean isState;
    private final ParameterSettings settings;
    private final GameTypes types;

    /** @param javaName its name in the source, or "" if the compiler has left that out */
    AnnotatedParameter(String javaName, Class<?> type, Type generic, AnnotatedElement annotated, GameTypes types) {
        Param param = annotated.getAnnotation(Param.class);
        this.type = type;
        this.generic = generic;
        this.types = types;
        this.isState = annotated.isAnnotationPresent(PerAgent.class);
        this.settings = new ParameterSettings(capitalized(javaName), param);
        if (isState && param != null) {
            throw new IllegalArgumentException("a parameter has both @PerAgent and @Param; keep one");
        }
        if (!isState && settings.name().isEmpty()) {
            throw new IllegalArgumentException(
                    "its " + type.getSimpleName() + " parameter has no name in the class file;"
                            + " mark it @Param(\"Name\"), or compile with javac -parameters");
        }
    }

    static String capitalized(String name) {
        return name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    /** Parameters are given as attributes, which match in any letter case. */
    static void requireDistinct(List<AnnotatedParameter> parameters) {
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (AnnotatedParameter parameter : parameters) {
            if (!parameter.isState && !names.add(parameter.settings.name())) {
                throw new IllegalArgumentException(
                        "two parameters are named " + parameter.settings.name() + "; rename one");
            }
        }
    }

    /** Lets a node's action go on after a restore, if a save holds all the state that its parameters have. */
    static void resumeIfSaved(List<AnnotatedParameter> parameters, Setup node) {
        if (parameters.stream().allMatch(AnnotatedParameter::isSaved)) {
            ((NodeSetup) node).resumeByItself();
        }
    }

    private boolean isSaved() {
        return !isState
                || type == IntKey.class
                || type == FloatKey.class
                || Saveable.class.isAssignableFrom(type == Function.class ? typeArgument(1) : type);
    }

    /** Returns what makes a record's component at a node. */
    Function<Setup, ?> handle() {
        Function<Setup, ?> handle = asHandle();
        if (handle == null) {
            throw new IllegalArgumentException(settings.name() + " is " + type.getSimpleName()
                    + ", but one record serves all agents, whose values differ; make it " + handleFor(type)
                    + ", or annotate a method");
        }
        return handle;
    }

    private static String handleFor(Class<?> plain) {
        if (plain.isEnum()) {
            return "Function<Agent, " + plain.getSimpleName() + ">";
        }
        Class<?> handle = Body.class.isAssignableFrom(plain) ? TargetValue.class : PLAIN.get(plain);
        return handle == null ? "a handle, such as FloatValue, ListValue or ObjectValue" : handle.getSimpleName();
    }

    private @Nullable Function<Setup, ?> asHandle() {
        if (isState) {
            if (type == IntKey.class || type == FloatKey.class) {
                return type == IntKey.class ? Setup::intState : Setup::floatState;
            }
            return type == Function.class ? objectState(typeArgument(1)) : null;
        }
        if (type == Function.class) {
            return choice(typeArgument(1));
        }
        if (type == ObjectValue.class || type == ObjectKey.class) {
            Class<?> held = typeArgument(0);
            return described((node, it) ->
                    type == ObjectKey.class ? node.objectOut(it.name(), held) : node.object(it.name(), held));
        }
        return HANDLES.containsKey(type) ? asking(type) : null;
    }

    /**
     * Returns what makes the reader of a method's parameter at a node. That of a primitive is its handle, and that of
     * anything else is a function of the agent.
     */
    Function<Setup, ?> reader() {
        Function<Setup, ?> handle = asHandle();
        if (handle != null) {
            return handle.andThen(made -> reading(agent -> made));
        }
        if (isState) {
            return objectState(type);
        }
        if (type.isEnum()) {
            return choice(type);
        }
        if (types.hasObjectType(type)) {
            return described((node, it) -> reading(node.object(it.name(), type)::get));
        }
        Class<?> through = Body.class.isAssignableFrom(type) ? TargetValue.class : PLAIN.get(type);
        if (through == null) {
            throw new IllegalArgumentException("files have no type for " + settings.name() + ", which is "
                    + type.getSimpleName()
                    + "; use boolean, int, float, double, String, an enum, Vector, Target, Entity,"
                    + " a Body, a ListValue or a key, or declare its class first with objectType");
        }
        return type.isPrimitive() ? asking(through) : asking(through).andThen(this::readerOf);
    }

    private Function<Agent, @Nullable Object> readerOf(Object handle) {
        if (handle instanceof StringValue text) {
            return text::get;
        }
        if (handle instanceof VectorValue vector) {
            return vector::get;
        }
        TargetValue target = (TargetValue) handle;
        if (type == Target.class) {
            return target::get;
        }
        FaultException misfit =
                new FaultException(settings.name() + " is not an entity that this code can take; give it one"
                        + (type == Entity.class ? "" : " whose body is a " + type.getSimpleName()));
        return agent -> {
            Target given = target.get(agent);
            Entity entity = given == null ? null : given.entity();
            Object value = entity == null || type == Entity.class ? entity : entity.body();
            if (given != null && !type.isInstance(value)) {
                throw misfit;
            }
            return value;
        };
    }

    private static Function<Agent, @Nullable Object> reading(Function<Agent, @Nullable Object> reader) {
        return reader;
    }

    private Function<Setup, Object> asking(Class<?> handle) {
        return described(requireNonNull(HANDLES.get(handle)));
    }

    private Function<Setup, Object> described(BiFunction<Setup, ParameterSettings, Object> ask) {
        return node -> {
            Object handle = ask.apply(node, settings);
            settings.describe(node);
            return handle;
        };
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // The constant is one of this very enum.
    private Function<Setup, Object> choice(Class<?> kind) {
        if (!kind.isEnum() || kind.getEnumConstants().length == 0) {
            throw new IllegalArgumentException(
                    settings.name() + " must give an enum that has constants, or be marked @PerAgent");
        }
        Enum usual = settings.enumDefault((Enum<?>[]) kind.getEnumConstants());
        return described((node, it) -> node.choice(it.name(), usual));
    }

    private static Function<Setup, ?> objectState(Class<?> kind) {
        MethodHandle constructor;
        try {
            constructor = Handles.of(kind.getDeclaredConstructor());
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(
                    "@PerAgent needs an IntKey, a FloatKey or a class with a constructor without parameters, and not "
                            + kind.getSimpleName(),
                    e);
        }
        return node -> node.objectState(() -> Handles.call(constructor));
    }

    private Class<?> typeArgument(int index) {
        Type argument = generic instanceof ParameterizedType given ? given.getActualTypeArguments()[index] : null;
        if ((argument instanceof ParameterizedType inner ? inner.getRawType() : argument) instanceof Class<?> known) {
            return known;
        }
        throw new IllegalArgumentException(
                "its " + type.getSimpleName() + " does not say what it holds; name a class in its angle brackets");
    }
}
