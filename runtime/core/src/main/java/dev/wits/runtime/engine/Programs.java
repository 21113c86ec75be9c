package dev.wits.runtime.engine;

import dev.wits.schema.expression.Expr;
import dev.wits.schema.expression.Variable;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import java.util.List;

/** What a simulation needs from its library. Any thread may use it. */
public interface Programs {
    Project project();

    /**
     * Returns a behaviour, or an archetype's behaviour, linked.
     *
     * @throws IllegalArgumentException if there is none of that name
     */
    Program program(String behavior);

    /** Returns whether it has a behaviour or an archetype of this name. */
    boolean canSpawn(String name);

    /** Loads its files again from where they came from, or throws a {@code LoadException}. */
    Programs reread();

    /** Joins other files to the same game's code, or throws a {@code LoadException}. */
    Programs relink(List<Document> files);

    /** Gives a new agent the settings of the archetype that it was spawned as, if the name is an archetype's. */
    void outfit(LiveAgent agent, String name, String variant);

    /** Links an expression that was checked in the scope of a frame's behaviour, for a tool or a test. */
    Value link(Expr expr, Frame frame);

    /** Links an expression that was checked at one element, where {@code candidate} and {@code timeInState} may differ. */
    Value link(Expr expr, Site site);

    EventTypes events();

    KnownEvents knownEvents();

    StateKeys keys();

    Memories memories();

    /** Returns the variables of teams, or of the world. */
    List<Cell> variablesIn(Variable.Home home);

    Store teamTemplate();

    Store worldTemplate();
}
