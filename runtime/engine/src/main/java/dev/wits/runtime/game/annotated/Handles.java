package dev.wits.runtime.game.annotated;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.UndeclaredThrowableException;

/** Gets method handles to a game's members. */
final class Handles {
    private Handles() {}

    /** Returns a handle that calls a method or a constructor, or reads a field. */
    static <M extends AccessibleObject & Member> MethodHandle of(M member) {
        if (!member.trySetAccessible()) {
            throw closed(member.getDeclaringClass());
        }
        try {
            MethodHandles.Lookup lookup = MethodHandles.lookup();
            if (member instanceof Method method) {
                return lookup.unreflect(method).asFixedArity();
            }
            return member instanceof Field field
                    ? lookup.unreflectGetter(field)
                    : lookup.unreflectConstructor((Constructor<?>) member).asFixedArity();
        } catch (IllegalAccessException e) {
            throw closed(member.getDeclaringClass());
        }
    }

    private static IllegalArgumentException closed(Class<?> owner) {
        Module wits = Handles.class.getModule();
        String opens = "opens " + owner.getPackageName() + (wits.isNamed() ? " to " + wits.getName() : "") + ";";
        return new IllegalArgumentException("Wits cannot reach it; add '" + opens + "' to the module "
                + owner.getModule().getName() + ", or make it public in a public class of an exported package");
    }

    /** Calls a constructor. */
    static Object call(MethodHandle constructor, Object... arguments) {
        try {
            return constructor.invokeWithArguments(arguments);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    /** Returns what a game's code threw, as something that can be thrown on. A fault then names the game's own line. */
    static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown instanceof RuntimeException unchecked) {
            return unchecked;
        }
        RuntimeException wrapped = new UndeclaredThrowableException(thrown, thrown.toString());
        wrapped.setStackTrace(thrown.getStackTrace());
        return wrapped;
    }
}
