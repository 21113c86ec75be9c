package dev.wits.runtime.engine.event;

import dev.wits.runtime.EventData;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes in the events that a game sends. Those from the thread that ticked last go straight to their agents. Those from
 * any other wait here, in order, until the simulation is next ticked, saved or sent something. Under a limit of time
 * nothing waits for a thread that may still be filling its event in, so such an event comes a tick or so later.
 */
public final class Mailbox {
    private final Thread maker = Thread.currentThread();
    private final UnknownEvents unknown = new UnknownEvents();
    private volatile @Nullable Thread ticker;
    private volatile boolean hasIncoming;

    // These are guarded by the mailbox's own lock.
    private final List<IncomingEvent> queued = new ArrayList<>();
    private final Map<Thread, IncomingEvent> latest = new HashMap<>();
    private final Map<LiveAgent, Integer> counts = new HashMap<>();

    /** Any thread may call it. */
    public EventData send(LiveAgent receiver, String name) {
        LiveSimulation simulation = receiver.simulation();
        EventTypes types = simulation.programs().events();
        if (!Thread.currentThread().equals(ticker)) {
            return enqueue(new IncomingEvent(receiver, name, types));
        }
        deliverQueued(simulation.budget().clock());
        return deliver(simulation.router().draft(name, types.named(name), null), receiver);
    }

    private synchronized IncomingEvent enqueue(IncomingEvent incoming) {
        IncomingEvent previous = latest.put(Thread.currentThread(), incoming);
        if (previous != null) {
            previous.finish();
        }
        int waiting = counts.getOrDefault(incoming.receiver, 0);
        boolean isSettingUp = ticker == null && Thread.currentThread().equals(maker);
        if (waiting >= Inbox.PLACES && !isSettingUp) {
            throw new IllegalStateException(Inbox.PLACES + " events from other threads are waiting for this agent, so"
                    + " this one is not sent; send fewer between two ticks");
        }
        // One too many is enough for the inbox to report that it overflows.
        if (waiting <= Inbox.PLACES) {
            counts.put(incoming.receiver, waiting + 1);
            queued.add(incoming);
            hasIncoming = true;
        }
        return incoming;
    }

    /** Makes the calling thread the one that ticks, and delivers what is waiting. */
    public void beginTick(@Nullable LongSupplier budgetClock) {
        if (!Thread.currentThread().equals(ticker)) {
            ticker = Thread.currentThread();
        }
        deliverQueued(budgetClock);
    }

    /** Delivers all that is waiting. Only the thread that is using the simulation may call it. */
    public void deliver() {
        deliverQueued(null);
    }

    private void deliverQueued(@Nullable LongSupplier budgetClock) {
        if (hasIncoming) {
            for (IncomingEvent incoming : takeQueued(budgetClock)) {
                Event event = incoming.collect(incoming.receiver.eventTypes(), budgetClock == null);
                if (event != null) {
                    deliver(event, incoming.receiver);
                }
            }
        }
    }

    private Event deliver(Event event, LiveAgent receiver) {
        Event delivered = receiver.receive(event);
        unknown.check(delivered, receiver);
        return delivered;
    }

    private synchronized List<IncomingEvent> takeQueued(@Nullable LongSupplier budgetClock) {
        // Those that are being collected stay, so that their threads' next events can say that they are finished.
        latest.values().retainAll(new HashSet<>(queued));
        List<IncomingEvent> all = List.copyOf(queued);
        List<IncomingEvent> taken = new ArrayList<>();
        queued.clear();
        counts.clear();
        for (IncomingEvent incoming : all) {
            if (budgetClock != null && incoming.needsTime(budgetClock.getAsLong())) {
                queued.add(incoming);
                counts.merge(incoming.receiver, 1, Integer::sum);
            } else {
                taken.add(incoming);
            }
        }
        hasIncoming = !queued.isEmpty();
        return taken;
    }
}
