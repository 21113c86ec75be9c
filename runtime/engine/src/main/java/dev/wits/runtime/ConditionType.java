package dev.wits.runtime;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a condition, for {@code Library.Builder.types} to find: a method that returns a boolean, or a record that
 * implements {@link BoolValue}. See {@link Param} for the parameters of both.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface ConditionType {
    /** Its name in files. By default that is the method's or the record's, with a capital. */
    String value() default "";

    /** See {@link Setup#help}. */
    String help() default "";

    /** See {@link Setup#summary}. */
    String summary() default "";

    /** See {@link Setup#group}. */
    String group() default "";
}
