package dev.wits.runtime;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets expressions read something from bodies, as in {@code enemy.health}, once {@code Library.Builder.types} has found
 * it. It goes on a body's field, on its method without parameters, or on a static method that takes the body.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.FIELD})
public @interface PropertyType {
    /** Its name in expressions. By default that is the field's, or the method's without "get" or "is". */
    String value() default "";

    /** Explains it to designers, in a sentence. */
    String help() default "";
}
