package dev.wits.runtime.engine.observe;

import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.ListElements;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hears all that comes into one agent's tick from outside its behaviour, so that the tick can be run again without the
 * game. Values are held as {@link ListElements} are.
 */
public interface InputObserver extends Observer {
    /** Who gives an answer. */
    enum Source {
        /** An action, a condition or a function of the game's, with a status or a Boolean. */
        RESULT,
        /** A consideration, filter, target or other function of the game's, with a number, a Boolean or a spot. */
        VALUE,
        /** The world, with a Boolean, a list or a spot; or the agent's random stream. */
        WORLD
    }

    /** The agent is about to tick. It last did so at this time, in microseconds. */
    void waking(long since);

    void resting();

    /** The behaviour has found an entity by its name. */
    void met(LiveEntity entity);

    /** The behaviour has read an attribute of {@code <Entity>}, a tag after "#", or a property after ".". */
    void read(LiveEntity entity, String what, @Nullable Object value);

    /** The behaviour has read, or changed, a memory of its team or the world. */
    void recalled(int key, long value, boolean changed);

    /** An action is starting. The arguments that only the game's code could work out are left out. */
    void started(String type, Map<String, @Nullable Object> arguments);

    /** The control whose answer comes next has ticked a child. */
    void tickedChild();

    /** The game has answered. A spot must not be kept. */
    void answered(Source source, String name, @Nullable Object answer, Map<String, LinkedVariable> outputs);

    /** The game or a debugger has changed a variable in the middle of the tick, perhaps while working out an answer. */
    void overwritten(LinkedVariable variable, boolean answering);

    /** Something has happened that cannot be run again. */
    void spoil(String why);
}
