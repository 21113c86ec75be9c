package dev.wits.runtime.engine;

import dev.wits.program.Palette;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.engine.event.EventTypes;
import dev.wits.runtime.engine.save.SharedMemoryNames;
import dev.wits.runtime.engine.state.BlackboardSlots;
import dev.wits.runtime.engine.state.ObjectClass;
import dev.wits.runtime.engine.state.Value;
import java.util.Map;

/** What a simulation needs from its library. Any thread may use it. */
public interface LinkedBehaviors extends ObjectClass.Source {
    /** What messages call the game's code, in place of a file. */
    String GAME = "(the game's palette)";

    LoadedProgram loaded();

    /** Returns the types that it runs with: the game's own, and its files' events and facts. */
    Palette palette();

    /** Returns a behaviour file that declares the game's types. */
    String paletteXml();

    /**
     * Returns a behaviour, or an archetype's behaviour, linked.
     *
     * @throws IllegalArgumentException if there is none of that name
     */
    LinkedBehavior program(String behavior);

    /** Returns the same for an agent that is spawned in a variant: with an archetype's name, and its extensions of sets. */
    LinkedBehavior program(String name, String variant);

    /** Returns what a saved agent goes on with: its behaviour, as its archetype now has it if that still runs it. */
    LinkedBehavior programOf(Map<?, ?> saved);

    /** Loads its files again from where they came from, or throws a {@code LoadException}. */
    LinkedBehaviors reread();

    /** Joins another program to the same game's code, or throws a {@code LoadException}. */
    LinkedBehaviors relink(LoadedProgram other);

    /** Gives a new agent the settings of the archetype that it was spawned as, if the name is an archetype's. */
    void outfit(LiveAgent agent, String name, String variant, SpawnArguments given);

    /** Tells whether a name is that of an archetype which, in a variant, gives a parameter its value. */
    boolean givesArgument(String name, String variant, String parameter);

    /** Links an expression that was checked at one place. Its random durations are drawn whenever they are read. */
    Value link(Expr expr, NodeSite site);

    EventTypes events();

    SharedMemoryNames memories();

    BlackboardSlots blackboards();
}
