package dev.wits.runtime.game.annotated;

import dev.wits.program.catalogue.Definitions;
import dev.wits.runtime.Action;
import dev.wits.runtime.ActionType;
import dev.wits.runtime.Body;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.ConditionType;
import dev.wits.runtime.PropertyType;
import dev.wits.runtime.Setup;
import dev.wits.runtime.game.GameTypes;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what is annotated in a game's classes, and adds it to the game's types. */
public final class AnnotatedTypes {
    private final GameTypes types;

    /** Each with the object that it is called on. Two classes may inherit one member, which is then added once. */
    private final Set<List<?>> added = new HashSet<>();

    public AnnotatedTypes(GameTypes types) {
        this.types = types;
    }

    /** Adds what a class declares or inherits, or what an object's class does, to be called on that object. */
    public void add(Object source) {
        Class<?> owner = source instanceof Class<?> given ? given : source.getClass();
        Object receiver = source instanceof Class<?> ? null : source;
        if (receiver instanceof Body) {
            throw new IllegalArgumentException("Every agent would use this one " + owner.getSimpleName() + "; give "
                    + owner.getSimpleName() + ".class, so that each uses its own body");
        }
        List<AnnotatedElement> found = annotatedIn(owner);
        if (found.isEmpty()) {
            throw new IllegalArgumentException(
                    owner.getName() + " has nothing marked @ActionType, @ConditionType or @PropertyType");
        }
        for (AnnotatedElement element : found) {
            try {
                if (added.add(Arrays.asList(element, element instanceof Method ? receiver : null))) {
                    add(element, receiver);
                }
            } catch (IllegalArgumentException misuse) {
                throw new IllegalArgumentException(placeOf(element) + ": " + misuse.getMessage(), misuse);
            }
        }
    }

    /** Java lists members in no fixed order, and a palette should not change from one run to the next. */
    private static List<AnnotatedElement> annotatedIn(Class<?> owner) {
        Stream<AnnotatedElement> members = lineageOf(owner).flatMap(AnnotatedTypes::membersOf);
        return Stream.concat(Stream.of(owner), members)
                .filter(element -> Stream.of(ActionType.class, ConditionType.class, PropertyType.class)
                        .anyMatch(element::isAnnotationPresent))
                .sorted(Comparator.comparing(AnnotatedTypes::placeOf).thenComparing(Object::toString))
                .toList();
    }

    private static Stream<Class<?>> lineageOf(Class<?> type) {
        Stream<Class<?>> parents =
                Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
        return Stream.concat(Stream.of(type), parents.flatMap(AnnotatedTypes::lineageOf));
    }

    /** The compiler copies an annotation to a bridge method, and from a record's component to its field and accessor. */
    private static Stream<AnnotatedElement> membersOf(Class<?> type) {
        Stream<Method> methods = Stream.of(type.getDeclaredMethods()).filter(method -> !method.isBridge());
        Stream<Field> fields = Stream.of(type.getDeclaredFields())
                .filter(field -> !type.isRecord() || Modifier.isStatic(field.getModifiers()));
        return Stream.concat(Stream.concat(methods, fields), Stream.of(type.getDeclaredClasses()));
    }

    private static String placeOf(AnnotatedElement element) {
        return element instanceof Member member
                ? member.getDeclaringClass().getSimpleName() + "." + member.getName()
                : ((Class<?>) element).getSimpleName();
    }

    private void add(AnnotatedElement element, @Nullable Object receiver) {
        ActionType action = element.getAnnotation(ActionType.class);
        if (action != null) {
            Function<Setup, Action> factory = element instanceof Method method
                    ? new AnnotatedMethod(method, receiver, types).asAction()
                    : new AnnotatedRecord((Class<?>) element, types).as(Action.class);
            types.addType(Definitions.ACTION_TYPE, nameOf(element, action.value()), node -> {
                node.help(action.help()).summary(action.summary()).group(action.group());
                return factory.apply(action.instant() ? node.instant() : node);
            });
        }
        ConditionType condition = element.getAnnotation(ConditionType.class);
        if (condition != null) {
            Function<Setup, BoolValue> factory = element instanceof Method method
                    ? new AnnotatedMethod(method, receiver, types).asCondition()
                    : new AnnotatedRecord((Class<?>) element, types).as(BoolValue.class);
            types.addType(
                    Definitions.CONDITION_TYPE,
                    nameOf(element, condition.value()),
                    node -> factory.apply(node.help(condition.help())
                            .summary(condition.summary())
                            .group(condition.group())));
        }
        PropertyType property = element.getAnnotation(PropertyType.class);
        if (property != null) {
            AnnotatedProperty.add((Member) element, property, receiver, types);
        }
    }

    private static String nameOf(AnnotatedElement element, String given) {
        String own = element instanceof Member member ? member.getName() : ((Class<?>) element).getSimpleName();
        return given.isEmpty() ? AnnotatedParameter.capitalized(own) : given;
    }
}
