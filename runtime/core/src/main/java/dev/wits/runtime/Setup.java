package dev.wits.runtime;

import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Hands one of the game's types its parameters and state. Asking for a parameter also declares it, so a
 * factory must ask for the same ones every time: it is called once to describe the type, then once for each node. Keep
 * the handles, and read them while ticking.
 */
public interface Setup {
    BoolValue bool(String name, boolean byDefault);

    IntValue integer(String name, int byDefault);

    FloatValue number(String name, double byDefault);

    /** Asks for a Duration, in seconds. */
    FloatValue duration(String name, double byDefault);

    StringValue text(String name, String byDefault);

    /** Asks for one of an enum's constants. The palette gains an {@code Enum} of its name, with BIG_CAT as BigCat. */
    <E extends Enum<E>> Function<Agent, E> choice(String name, E byDefault);

    VectorValue vector(String name);

    TargetValue target(String name);

    /** Asks for a list. The type of its items is named as in files: "Vector", "Float" and so on. */
    ListValue list(String name, String itemType);

    /** Asks for a parameter that stands for one of the designer's variables, as all the {@code Out} methods do. */
    BoolKey boolOut(String name);

    IntKey integerOut(String name);

    FloatKey numberOut(String name);

    StringKey textOut(String name);

    VectorKey vectorOut(String name);

    TargetKey targetOut(String name);

    /** Reads what a consideration or filter is about: its {@code Target}, or else the candidate. It may be null. */
    TargetValue subject();

    /** Reserves a whole number for each agent. It is 0 on each start. */
    IntKey intState();

    /** Reserves a number for each agent. It is 0 on each start. */
    FloatKey floatState();

    /** Reserves an object for each agent. It is made on first use and then kept, so reset it in {@code start}. */
    <T> Function<Agent, T> objectState(Supplier<T> make);

    /** Explains the type to designers, in a sentence. */
    Setup help(String sentence);

    /** Words its settings for the editor's cards, with parameters in braces: {@code "to {To} at {Speed}"}. */
    Setup summary(String template);

    /** Gives its heading in the editor's palette. */
    Setup group(String heading);

    /** Promises that an action never returns {@link Status#RUNNING}. */
    Setup instant();

    /** Says that a control takes exactly one child. */
    Setup decorator();

    /** Says more about a parameter that has been asked for. */
    Description describe(String name);

    /** What designers are told about a parameter. */
    interface Description {
        Description help(String sentence);

        Description unit(String unit);

        /** Limits the literals that a designer may write. An end may be infinite. */
        Description range(double min, double max);

        /** Makes it an error to leave the parameter out. */
        Description required();
    }
}
