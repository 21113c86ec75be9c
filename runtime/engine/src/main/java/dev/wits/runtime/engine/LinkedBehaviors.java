package dev.wits.runtime.engine;

import dev.wits.program.Palette;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.runtime.engine.event.EventTypes;
import dev.wits.runtime.engine.event.KnownEvents;
import dev.wits.runtime.engine.save.SharedMemoryNames;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Store;
import dev.wits.runtime.engine.state.Value;
import java.util.List;
import java.util.Set;

/** What a simulation needs from its library. Any thread may use it. */
public interface LinkedBehaviors {
    /** What messages call the game's code, in place of a file. */
    String GAME = "(the game's palette)";

    LoadedProgram loaded();

    /** Returns the types that it runs with: the game's own, and its files' events and facts. */
    Palette palette();

    /** Returns a behaviour file that declares the game's types. */
    String paletteXml();

    /** Returns the names of the variants that any archetype has. */
    Set<String> variants();

    /**
     * Returns a behaviour, or an archetype's behaviour, linked.
     *
     * @throws IllegalArgumentException if there is none of that name
     */
    LinkedBehavior program(String behavior);

    /** Returns whether it has a behaviour or an archetype of this name. */
    boolean canSpawn(String name);

    /** Loads its files again from where they came from, or throws a {@code LoadException}. */
    LinkedBehaviors reread();

    /** Joins another program to the same game's code, or throws a {@code LoadException}. */
    LinkedBehaviors relink(LoadedProgram other);

    /** Gives a new agent the settings of the archetype that it was spawned as, if the name is an archetype's. */
    void outfit(LiveAgent agent, String name, String variant);

    /** Links an expression that was checked in the scope of a frame's behaviour, for a tool or a test. */
    Value link(Expr expr, CallFrame frame);

    /** Links an expression that was checked at one node, where {@code candidate} and {@code timeInState} may differ. */
    Value link(Expr expr, NodeSite site);

    EventTypes events();

    KnownEvents knownEvents();

    SharedMemoryNames memories();

    /** Returns the variables of teams, or of the world. */
    List<LinkedVariable> variablesIn(Variable.Home home);

    Store teamTemplate();

    Store worldTemplate();
}
