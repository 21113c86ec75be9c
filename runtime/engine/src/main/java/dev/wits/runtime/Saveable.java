package dev.wits.runtime;

/**
 * State of the game's own that a save holds. A {@link World} may implement it, and so may the object of a
 * {@link Setup#objectState}.
 */
public interface Saveable {
    /** Writes its state, and changes nothing. */
    void save(StateWriter out);

    /** Takes on a saved state. The save's entities have been added, and no action has resumed yet. */
    void restore(StateReader in);

    /** Writes what a world keeps about one agent, for {@link Agent#save}. */
    default void saveAgent(Entity entity, StateWriter out) {}

    /** Takes on what {@link #saveAgent} wrote, for the entity that the agent is being restored on to. */
    default void restoreAgent(Entity entity, StateReader in) {}
}
