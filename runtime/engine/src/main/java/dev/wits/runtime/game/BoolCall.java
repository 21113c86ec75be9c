package dev.wits.runtime.game;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.observe.InputObserver.Source;
import dev.wits.runtime.engine.state.Value;

/** A call to one of the game's functions that gives a Bool. Guards are full of them, so it does its own tapping. */
public final class BoolCall extends Value {
    private final String name;
    private final BoolValue function;

    public BoolCall(String name, BoolValue function) {
        super(ValueType.BOOL);
        this.name = name;
        this.function = function;
    }

    @Override
    public boolean bool(LiveAgent agent) {
        return agent.isOverheard()
                ? agent.simulation().capture().ask(Source.RESULT, name, () -> function.get(agent))
                : function.get(agent);
    }
}
