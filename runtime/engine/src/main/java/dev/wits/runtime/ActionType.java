package dev.wits.runtime;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares an action, for {@code Library.Builder.types} to find.
 *
 * <p>On a method, that is the action's tick. It returns a {@link Status} or, if it is instant, a boolean or nothing. One
 * that returns a {@code CompletionStage} is called once for each start, and waits as an {@link AsyncAction} does. On
 * a record that implements {@link Action}, one record is made for each node, and its components are handles such as
 * {@link FloatValue}. See {@link Param} for the parameters of both.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface ActionType {
    /** Its name in files. By default that is the method's or the record's, with a capital. */
    String value() default "";

    /** See {@link Setup#help}. */
    String help() default "";

    /** See {@link Setup#summary}. */
    String summary() default "";

    /** See {@link Setup#group}. */
    String group() default "";

    /** Promises that it never returns {@link Status#RUNNING}. A method that returns a boolean or nothing need not. */
    boolean instant() default false;
}
