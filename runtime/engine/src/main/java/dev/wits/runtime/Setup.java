package dev.wits.runtime;

import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Hands one of the game's types its parameters and state. Asking for a parameter also declares it, so a
 * factory must ask for the same ones every time: it is called once to describe the type, then once for each node. Keep
 * the handles, and read them while ticking.
 */
public interface Setup {
    /** Asks for a Bool. */
    BoolValue bool(String name, boolean byDefault);

    /** Asks for an Int. */
    IntValue integer(String name, int byDefault);

    /** Asks for a Float. */
    FloatValue number(String name, double byDefault);

    /** Asks for a Duration, in seconds. */
    FloatValue duration(String name, double byDefault);

    /** Asks for a String. */
    StringValue text(String name, String byDefault);

    /** Asks for a Behavior, by its name. Null, which it is if it is left out, reads as "". */
    StringValue behavior(String name);

    /** Asks for one of an enum's constants. The palette gains an {@code Enum} of its name, with BIG_CAT as BigCat. */
    <E extends Enum<E>> Function<Agent, E> choice(String name, E byDefault);

    /** Asks for a Vector, which is 0, 0, 0 if it is left out. */
    VectorValue vector(String name);

    /** Asks for a Vector that has a default. */
    VectorValue vector(String name, Vector byDefault);

    /** Asks for a Target, which is null if it is left out. */
    TargetValue target(String name);

    /** Asks for a list. The type of its items is named as in files: "Vector", "Float" and so on. */
    ListValue list(String name, String itemType);

    /** Asks for one of the game's own objects, which is null if it is left out. See {@code Library.Builder.objectType}. */
    <T> ObjectValue<T> object(String name, Class<T> type);

    /** Asks for a parameter that stands for a Bool variable of the designer's, which the game can then read and change. */
    BoolKey boolOut(String name);

    /** Asks for an Int variable, as {@link #boolOut} does. */
    IntKey integerOut(String name);

    /** Asks for a Float variable, as {@link #boolOut} does. */
    FloatKey numberOut(String name);

    /** Asks for a String variable, as {@link #boolOut} does. */
    StringKey textOut(String name);

    /** Asks for a Vector variable, as {@link #boolOut} does. */
    VectorKey vectorOut(String name);

    /** Asks for a Target variable, as {@link #boolOut} does. */
    TargetKey targetOut(String name);

    /** Asks for a list variable, as {@link #boolOut} does. The type of its items is named as for {@link #list}. */
    ListKey listOut(String name, String itemType);

    /** Asks for a variable that holds one of the game's own objects, as {@link #boolOut} does. */
    <T> ObjectKey<T> objectOut(String name, Class<T> type);

    /** Tells a Target that is left out, or is written as null, from an expression that may come to give null. */
    boolean isGiven(String name);

    /** Reads what a consideration or filter is about: its {@code Target}, or else the candidate. It may be null. */
    TargetValue subject();

    /** Reserves a whole number for each agent. It is 0 on each start. */
    IntKey intState();

    /** Reserves a number for each agent. It is 0 on each start. */
    FloatKey floatState();

    /** Reserves an object for each agent. It is made on first use and then kept, so reset it in {@code start}. A save holds it if it is {@link Saveable}. */
    <T> Function<Agent, T> objectState(Supplier<T> make);

    /** Explains the type to designers, in a sentence. */
    Setup help(String sentence);

    /** Words its settings for the editor's cards, with parameters in braces: {@code "to {To} at {Speed}"}. */
    Setup summary(String template);

    /** Gives its heading in the editor's palette. */
    Setup group(String heading);

    /** Promises that an action never returns {@link Status#RUNNING}. */
    Setup instant();

    /** Says that an action or a control never succeeds, so that {@code wits check} can tell what waits for it in vain. */
    Setup endless();

    /** Says the same of one that never succeeds if a Bool parameter is true, such as a patrol's {@code Loop}. */
    Setup endlessWith(String parameter);

    /** Says that a control takes exactly one child. */
    Setup decorator();

    /** Says more about a parameter that has been asked for. */
    Description describe(String name);

    /** What designers are told about a parameter. */
    interface Description {
        /** Explains it, in a sentence. */
        Description help(String sentence);

        /**
         * Names its unit, for the inspector to show. With "m", "m/s" or "m/s²", its default and its range are in metres, and
         * are scaled to the project's unit on loading.
         */
        Description unit(String unit);

        /** Limits the literals that a designer may write. An end may be infinite. */
        Description range(double min, double max);

        /** Makes it an error to leave the parameter out. */
        Description required();

        /**
         * Says what a text, or each of a list of texts, names. The palette then gives it a type such as {@code DoorName}, by
         * which tools check, offer, find and rename the names. It still takes any String.
         */
        Description names(NameKind kind);

        /** Says the same of a name that this type gives to something new, which other nodes may then use. */
        Description creates(NameKind kind);
    }
}
