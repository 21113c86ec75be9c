package dev.wits.runtime.game.annotated;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.AsyncAction;
import dev.wits.runtime.Body;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.IntValue;
import dev.wits.runtime.Param;
import dev.wits.runtime.PerAgent;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Status;
import dev.wits.runtime.Vector;
import dev.wits.runtime.World;
import dev.wits.runtime.game.GameTypes;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A method as an action or a condition. One method handle serves all its nodes: it takes a node's readers and an agent,
 * and passes what each reader gives to the method, with no boxing and no array of arguments.
 */
final class AnnotatedMethod {
    private static final MethodType READER = MethodType.methodType(void.class, int.class, Object[].class, Agent.class);

    /** A {@link Vector} that has been read holds for only so many reads. */
    private static final int MOST_VIEWS = 15;

    /** For each value that the method takes, what makes its reader at a node. */
    private final List<Function<Setup, ?>> readers = new ArrayList<>();

    private final MethodHandle call;
    private final List<AnnotatedParameter> parameters = new ArrayList<>();
    private boolean hasOwnBody;

    AnnotatedMethod(Method method, @Nullable Object receiver, GameTypes types) {
        if (!Modifier.isStatic(method.getModifiers())) {
            addFixed(receiver == null ? receiverOf(method.getDeclaringClass()) : agent -> receiver);
        }

        for (Parameter parameter : method.getParameters()) {
            Function<Agent, ?> fromAgent = fromAgent(parameter);
            if (fromAgent != null) {
                addFixed(fromAgent);
            } else {
                String name = parameter.isNamePresent() ? parameter.getName() : "";
                AnnotatedParameter given = new AnnotatedParameter(
                        name, parameter.getType(), parameter.getParameterizedType(), parameter, types);
                parameters.add(given);
                readers.add(given.reader());
            }
        }
        AnnotatedParameter.requireDistinct(parameters);
        if (Stream.of(method.getParameterTypes())
                        .filter(Vector.class::isAssignableFrom)
                        .count()
                > MOST_VIEWS) {
            throw new IllegalArgumentException(
                    "it takes more than " + MOST_VIEWS + " vectors and targets, which is the limit; take a list");
        }
        MethodHandle handle =
                MethodHandles.dropArguments(Handles.of(method), readers.size(), Object[].class, Agent.class);
        for (int i = readers.size() - 1; i >= 0; i--) {
            handle =
                    MethodHandles.foldArguments(handle, i, read(i, handle.type().parameterType(i)));
        }
        this.call = handle;
    }

    private void addFixed(Function<Agent, ?> reader) {
        readers.add(node -> reader);
    }

    private Function<Agent, ?> receiverOf(Class<?> owner) {
        if (World.class.isAssignableFrom(owner)) {
            return agent -> agent.world(owner);
        }
        if (!canBeABody(owner)) {
            throw new IllegalArgumentException("there is no object to call it on, since " + owner.getSimpleName()
                    + " is not a Body or a World; make it static, or give types() an object in place of the class");
        }
        hasOwnBody = true;
        return agent -> agent.body(owner);
    }

    /** A body may implement an interface, or extend an abstract class, that knows nothing of Wits. */
    static boolean canBeABody(Class<?> type) {
        return Body.class.isAssignableFrom(type)
                || (Modifier.isAbstract(type.getModifiers()) && !type.isPrimitive() && !type.isArray());
    }

    /** Returns how to get what is not the designer's to set, or null. Only the first body is the agent's own. */
    private @Nullable Function<Agent, ?> fromAgent(Parameter parameter) {
        Class<?> type = parameter.getType();
        if (parameter.isAnnotationPresent(Param.class) || parameter.isAnnotationPresent(PerAgent.class)) {
            return null;
        }
        if (type == Agent.class) {
            return agent -> agent;
        }
        if (World.class.isAssignableFrom(type)) {
            return agent -> agent.world(type);
        }
        return Body.class.isAssignableFrom(type) && !hasOwnBody ? receiverOf(type) : null;
    }

    Function<Setup, Action> asAction() {
        Class<?> result = call.type().returnType();
        if (result == Status.class) {
            return node -> {
                Object[] at = readersAt(node);
                AnnotatedParameter.resumeIfSaved(parameters, node);
                return agent -> status(at, agent);
            };
        }
        if (CompletionStage.class.isAssignableFrom(result)) {
            return waiting(call.asType(call.type().changeReturnType(CompletionStage.class)));
        }
        if (result != boolean.class && result != void.class) {
            throw new IllegalArgumentException(
                    "an action returns a Status, a boolean, a CompletionStage or nothing, and not "
                            + result.getSimpleName());
        }
        MethodHandle test = result == void.class
                ? MethodHandles.filterReturnValue(call, MethodHandles.constant(boolean.class, true))
                : call;
        return node -> {
            Object[] at = readersAt(node.instant());
            return agent -> Status.of(holds(test, at, agent));
        };
    }

    private Function<Setup, Action> waiting(MethodHandle begin) {
        return node -> {
            Object[] at = readersAt(node);
            return AsyncAction.<@Nullable Object>of(node, agent -> stage(begin, at, agent));
        };
    }

    Function<Setup, BoolValue> asCondition() {
        if (call.type().returnType() != boolean.class) {
            throw new IllegalArgumentException("a condition returns a boolean, and not "
                    + call.type().returnType().getSimpleName());
        }
        return node -> {
            Object[] at = readersAt(node);
            return agent -> holds(call, at, agent);
        };
    }

    private Object[] readersAt(Setup node) {
        return readers.stream().map(reader -> reader.apply(node)).toArray();
    }

    private Status status(Object[] at, Agent agent) {
        try {
            return (Status) call.invokeExact(at, agent);
        } catch (Throwable thrown) {
            throw Handles.unchecked(thrown);
        }
    }

    @SuppressWarnings("unchecked") // Its result is only read.
    private static CompletionStage<@Nullable Object> stage(MethodHandle begin, Object[] at, Agent agent) {
        try {
            return (CompletionStage<@Nullable Object>) begin.invokeExact(at, agent);
        } catch (Throwable thrown) {
            throw Handles.unchecked(thrown);
        }
    }

    private static boolean holds(MethodHandle test, Object[] at, Agent agent) {
        try {
            return (boolean) test.invokeExact(at, agent);
        } catch (Throwable thrown) {
            throw Handles.unchecked(thrown);
        }
    }

    /** Returns a handle that takes a node's readers and an agent, and gives what one of those readers does. */
    private static MethodHandle read(int index, Class<?> type) {
        Class<?> held = type == float.class ? double.class : type.isPrimitive() ? type : Object.class;
        try {
            MethodHandle read = MethodHandles.lookup()
                    .findStatic(
                            AnnotatedMethod.class,
                            "read" + AnnotatedParameter.capitalized(held.getSimpleName()),
                            READER.changeReturnType(held));
            MethodHandle one = MethodHandles.insertArguments(read, 0, index);
            return MethodHandles.explicitCastArguments(one, one.type().changeReturnType(type));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("A shrinker has removed methods of " + AnnotatedMethod.class.getName(), e);
        }
    }

    static boolean readBoolean(int index, Object[] readers, Agent agent) {
        return ((BoolValue) readers[index]).get(agent);
    }

    static int readInt(int index, Object[] readers, Agent agent) {
        return ((IntValue) readers[index]).get(agent);
    }

    static double readDouble(int index, Object[] readers, Agent agent) {
        return ((FloatValue) readers[index]).get(agent);
    }

    @SuppressWarnings("unchecked") // The reader of every value that is not primitive is such a function.
    static @Nullable Object readObject(int index, Object[] readers, Agent agent) {
        return ((Function<Agent, ?>) readers[index]).apply(agent);
    }
}
