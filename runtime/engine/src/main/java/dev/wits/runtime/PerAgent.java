package dev.wits.runtime;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a parameter of an {@link ActionType} or a {@link ConditionType} state that each agent has at that node.
 *
 * <p>An {@link IntKey} or a {@link FloatKey} is 0 on each start. Any other class needs a constructor without parameters,
 * and is kept as {@link Setup#objectState} says. A record takes such a class as a {@code Function<Agent, T>}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.RECORD_COMPONENT})
public @interface PerAgent {}
