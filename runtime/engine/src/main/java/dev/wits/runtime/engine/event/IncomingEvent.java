package dev.wits.runtime.engine.event;

import dev.wits.program.text.Spelling;
import dev.wits.runtime.Entity;
import dev.wits.runtime.EventData;
import dev.wits.runtime.engine.LiveAgent;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * An event in the {@link Mailbox}. Its sender fills it in after sending it, and never says when it has finished. So
 * {@link #collect} gives a sender that is still running a short time to do so, and later data is refused.
 */
final class IncomingEvent implements EventData {
    private static final int POLL_MILLIS = 2;

    /** Long enough for a thread that was put aside in the middle of a statement to get its turn again. */
    private static final int POLLS_FOR_DATA = 50;

    /** Most events never get a sender, so the wait for one must be short. */
    private static final int POLLS_FOR_SENDER = 1;

    final LiveAgent receiver;

    private final Thread author = Thread.currentThread();
    private final EventTypes types;
    private final Event event;
    private final Set<String> given = new HashSet<>();
    private boolean hasSender;
    private boolean finished;
    private boolean collected;
    private boolean isWithdrawn;
    private boolean wasPassedOver;
    private long passedOverAt;

    IncomingEvent(LiveAgent receiver, String name, EventTypes types) {
        this.receiver = receiver;
        this.types = types;
        this.event = types.newEvent().reset(name, types.named(name), null);
    }

    /** Says that its thread has gone on to another event. */
    synchronized void finish() {
        finished = true;
        notifyAll();
    }

    /** Tells whether {@link #collect} would still be waiting, had it begun when this was first asked. It takes nanoseconds. */
    synchronized boolean needsTime(long now) {
        passedOverAt = wasPassedOver ? passedOverAt : now;
        wasPassedOver = true;
        return mayGetMore(TimeUnit.NANOSECONDS.toMillis(now - passedOverAt) / POLL_MILLIS);
    }

    /** Returns the event, as one of the types that are in use by now, or null if its data was refused. */
    synchronized @Nullable Event collect(EventTypes current, boolean mayWait) {
        try {
            for (int polls = 0; mayWait && mayGetMore(polls); polls++) {
                wait(POLL_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (isWithdrawn) {
            return null;
        }
        collected = true;
        return current.equals(types) ? event : current.newEvent().restore(event.save(), current);
    }

    private boolean mayGetMore(long polls) {
        boolean hasData = given.size() == event.type().fields().size();
        Thread.State state = author.getState();
        return !finished
                && !(hasData && hasSender)
                && !author.equals(Thread.currentThread())
                && (state == Thread.State.RUNNABLE || state == Thread.State.BLOCKED)
                && polls < (hasData ? POLLS_FOR_SENDER : POLLS_FOR_DATA);
    }

    private synchronized EventData fill(@Nullable String field, Runnable change) {
        if (collected) {
            throw new IllegalStateException("Another thread has delivered the event " + Spelling.quote(event.name())
                    + " without " + (field == null ? "its sender" : Spelling.quote(field))
                    + "; work the values out before send, and give them in the same statement");
        }
        try {
            change.run();
        } catch (RuntimeException refusal) {
            isWithdrawn = true;
            finish();
            throw refusal;
        }
        if (field == null) {
            hasSender = true;
        } else {
            given.add(field);
        }
        return this;
    }

    @Override
    public EventData from(@Nullable Entity sender) {
        return fill(null, () -> event.from(sender));
    }

    @Override
    public EventData with(String name, boolean value) {
        return fill(name, () -> event.with(name, value));
    }

    @Override
    public EventData with(String name, int value) {
        return fill(name, () -> event.with(name, value));
    }

    @Override
    public EventData with(String name, double value) {
        return fill(name, () -> event.with(name, value));
    }

    @Override
    public EventData with(String name, String value) {
        return fill(name, () -> event.with(name, value));
    }

    @Override
    public EventData with(String name, @Nullable Entity value) {
        return fill(name, () -> event.with(name, value));
    }

    @Override
    public EventData with(String name, double x, double y, double z) {
        return fill(name, () -> event.with(name, x, y, z));
    }

    @Override
    public EventData withObject(String name, @Nullable Object value) {
        return fill(name, () -> event.withObject(name, value));
    }
}
