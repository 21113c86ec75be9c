package dev.wits.runtime.game.annotated;

import dev.wits.runtime.Setup;
import dev.wits.runtime.game.GameTypes;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A record as an action or a condition. One is made for each node, from that node's handles. */
final class AnnotatedRecord {
    private final Class<?> type;
    private final MethodHandle constructor;
    private final List<AnnotatedParameter> parameters = new ArrayList<>();
    private final List<Function<Setup, ?>> handles = new ArrayList<>();

    AnnotatedRecord(Class<?> type, GameTypes types) {
        if (!type.isRecord()) {
            throw new IllegalArgumentException("it is not a record; make it one, or annotate a method");
        }
        this.type = type;
        RecordComponent[] components = type.getRecordComponents();
        Constructor<?> canonical = canonicalConstructor(components);
        this.constructor = Handles.of(canonical);

        for (int i = 0; i < components.length; i++) {
            RecordComponent component = components[i];
            // A constructor that is written out in full has annotations of its own, and not those of the components.
            AnnotatedElement annotated = component.getAnnotations().length > 0
                    ? component
                    : canonical.getParameters()[i];
            parameters.add(new AnnotatedParameter(
                    component.getName(), component.getType(), component.getGenericType(), annotated, types));
        }
        AnnotatedParameter.requireDistinct(parameters);
        parameters.forEach(parameter -> handles.add(parameter.handle()));
    }

    private Constructor<?> canonicalConstructor(RecordComponent[] components) {
        try {
            return type.getDeclaredConstructor(
                    Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException("its constructor has been removed; tell your shrinker to keep it", e);
        }
    }

    <T> Function<Setup, T> as(Class<T> role) {
        if (!role.isAssignableFrom(type)) {
            throw new IllegalArgumentException("it must implement " + role.getName());
        }
        return node -> {
            AnnotatedParameter.resumeIfSaved(parameters, node);
            return role.cast(Handles.call(
                    constructor,
                    handles.stream().map(handle -> handle.apply(node)).toArray()));
        };
    }
}
