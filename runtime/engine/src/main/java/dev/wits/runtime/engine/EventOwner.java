package dev.wits.runtime.engine;

import dev.wits.runtime.engine.event.DelayedEvent;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.event.EventTypes;
import dev.wits.runtime.engine.event.Inbox;
import dev.wits.runtime.engine.event.Outbox;
import dev.wits.runtime.engine.state.StateOwner;
import dev.wits.runtime.engine.state.Store;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An agent's inbox and outbox, each made when it is first needed. It is the agent's superclass, and not one of its
 * fields, so that a tick has no further object to fetch.
 */
public abstract class EventOwner extends StateOwner {
    @Nullable
    Inbox inbox;

    private @Nullable Outbox outbox;

    EventOwner(Store template) {
        super(template);
    }

    public abstract EventTypes eventTypes();

    abstract Outbox newOutbox();

    /** Returns what expressions know as {@code event}, if anything. */
    public @Nullable Event takenEvent() {
        return inbox == null ? null : inbox.taken();
    }

    /** Returns its inbox, or null if it has never been sent anything. */
    public @Nullable Inbox inbox() {
        return inbox;
    }

    public Inbox openInbox() {
        if (inbox == null) {
            inbox = new Inbox(eventTypes());
        }
        return inbox;
    }

    /** Returns how many of this tick's events the branch that is being ticked has moved past. */
    public int eventsPassed() {
        return inbox == null ? 0 : inbox.passed();
    }

    public void passEvents(int count) {
        if (inbox != null) {
            inbox.pass(count);
        }
    }

    public Outbox openOutbox() {
        if (outbox == null) {
            outbox = newOutbox();
        }
        return outbox;
    }

    /** Drops all of its delayed events. */
    void closeOutbox() {
        if (outbox != null) {
            outbox.clear();
            outbox = null;
        }
    }

    /** Drops its delayed events that have a key. */
    public void cancel(@Nullable String key) {
        if (outbox != null && key != null) {
            outbox.cancel(key);
        }
    }

    /** Returns its delayed events in the order of delivery. It is for tools. They must not be kept. */
    public List<DelayedEvent> pendingEvents() {
        return outbox == null ? List.of() : outbox.pending();
    }
}
