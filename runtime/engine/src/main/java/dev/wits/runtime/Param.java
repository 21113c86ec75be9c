package dev.wits.runtime;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Describes a parameter of an {@link ActionType} or a {@link ConditionType}, which designers set.
 *
 * <p>A method takes plain values: a boolean, an int, a float, a double, a String, an enum, a {@link Vector}, a
 * {@link dev.wits.runtime.Target}, an {@link Entity}, or the body of one. A record takes the handles that {@link Setup}
 * gives. For both, a key such as {@link FloatKey} stands for a variable that the designer names. A method may also take
 * the {@link Agent}, its world, and its own body, which are not the designer's to set.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.RECORD_COMPONENT})
public @interface Param {
    /** Its name in files. By default that is its own with a capital, for which a method needs {@code javac -parameters}. */
    String value() default "";

    /** Explains it to designers, in a sentence. */
    String help() default "";

    /** Its value when it is left out, as a designer would write it: "true", "2.5", "250ms", "Angry", "4, 0, 2". */
    String byDefault() default "";

    /** Its type as files name it, where Java's does not tell: "Duration", "DoorName", or a list such as "Vector[]". */
    String type() default "";

    /** Its unit, such as "m/s". See {@link Setup.Description#unit}. */
    String unit() default "";

    /** The least literal that a designer may write. An expression may give less. */
    double min() default Double.NEGATIVE_INFINITY;

    /** The greatest literal that a designer may write. An expression may give more. */
    double max() default Double.POSITIVE_INFINITY;

    /** Makes it an error to leave it out. */
    boolean required() default false;
}
