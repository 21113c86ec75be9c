package dev.wits.runtime.expression;

import dev.wits.program.expression.Expr;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.StoreSlot;
import dev.wits.runtime.engine.state.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that the event which the agent took last carries. */
final class EventField extends Value {
    private final int number;
    private final FaultException noEvent;
    private final FaultException noField;

    /** Makes a field by its number; a negative one stands for the sender. */
    EventField(Expr.EventField field, int number) {
        super(field.type());
        this.number = number;
        this.noEvent =
                new FaultException("event." + field.name() + " is read before any event has come; put a WaitFor first");
        this.noField = new FaultException("the latest event has no " + field.name() + "; wait for one that has");
    }

    private Event event(LiveAgent agent) {
        Event event = agent.takenEvent();
        if (event == null) {
            throw noEvent;
        }
        return event;
    }

    private StoreSlot slot(LiveAgent agent) {
        StoreSlot slot = event(agent).type().field(number);
        if (slot == null) {
            throw noField;
        }
        return slot;
    }

    @Override
    public boolean bool(LiveAgent agent) {
        return slot(agent).bool(event(agent));
    }

    @Override
    public int whole(LiveAgent agent) {
        return slot(agent).whole(event(agent));
    }

    @Override
    public double number(LiveAgent agent) {
        return slot(agent).number(event(agent));
    }

    @Override
    public @Nullable String text(LiveAgent agent) {
        return slot(agent).text(event(agent));
    }

    @Override
    public @Nullable MutableTarget spot(LiveAgent agent) {
        return number < 0
                ? agent.scratch().on(event(agent).sender())
                : slot(agent).spot(event(agent), agent.scratch());
    }

    @Override
    public List<?> items(LiveAgent agent) {
        return slot(agent).items(event(agent));
    }

    @Override
    public @Nullable Object object(LiveAgent agent) {
        return slot(agent).object(event(agent));
    }
}
