package dev.wits.runtime.engine.event;

import dev.wits.runtime.engine.LiveAgent;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One agent's events in one loop. Between ticks it holds those that the loop has kept. While the loop is ticked it is
 * open: it also holds copies of the events on offer outside, and is what the nodes inside are offered.
 */
final class LoopBacklog extends AvailableEvents {
    private final LoopEvents loopEvents;
    private final Inbox inbox;

    /** The offer that it stands in for while it is open. */
    private @Nullable AvailableEvents outer;

    /** The events before this one have been taken in earlier rounds. */
    private int first;

    private long openedAt;
    private long roundBeganAt;
    private long takesBeforeRound;
    private boolean roundIsResumed;
    private boolean wasInExtraRound;

    LoopBacklog(LoopEvents loopEvents, Inbox inbox) {
        this.loopEvents = loopEvents;
        this.inbox = inbox;
    }

    /**
     * Puts its events on offer, followed by those from outside that the loop listens for. Returns false, and stays
     * closed, if there are none.
     *
     * @param resumed whether the round began in an earlier tick
     */
    boolean open(long now, boolean resumed) {
        dropExpired(now);
        AvailableEvents source = inbox.current;
        for (int i = source.passed; i < source.end; i++) {
            Event event = source.events.get(i);
            if (loopEvents.admits(event)) {
                Event copy = add(event, inbox.types);
                copy.isOld = event.isOld;
                copy.keptUntil = event.keptUntil;
                copy.origin = i;
            }
        }
        if (size > 0) {
            outer = source;
            inbox.current = this;
            end = size;
            openedAt = inbox.stamp();
            wasInExtraRound = inbox.isInExtraRound();
            beginRound(resumed);
        }
        return size > 0;
    }

    private void dropExpired(long now) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (events.get(i).keptUntil >= now) {
                Collections.swap(events, kept++, i);
            }
        }
        size = kept;
    }

    private void beginRound(boolean resumed) {
        passed = first;
        roundIsResumed = resumed;
        roundBeganAt = inbox.stamp();
        takesBeforeRound = inbox.takes();
    }

    /**
     * Begins another round in this tick, if events are left for one. Only the first round may have taken none, so there
     * cannot be more rounds than events.
     */
    boolean beginExtraRound() {
        if (!roundIsResumed && inbox.takes() == takesBeforeRound) {
            return false;
        }
        dropTaken();
        if (!isAnyAwaited() && !inbox.hasLeftOverSince(roundBeganAt)) {
            return false;
        }
        beginRound(false);
        inbox.setInExtraRound(true);
        return true;
    }

    private boolean isAnyAwaited() {
        for (int i = first; i < end; i++) {
            if (loopEvents.waitsFor(events.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** Drops the events that this round has taken. Those that it has only passed move up, for the next round. */
    private void dropTaken() {
        int kept = passed;
        for (int i = passed - 1; i >= first; i--) {
            Event event = events.get(i);
            passOutside(event, event.isTaken);
            if (!event.isTaken) {
                event.isOld = true;
                Collections.swap(events, --kept, i);
            }
        }
        first = kept;
    }

    /** Does to an event's original what has happened to its copy. */
    private void passOutside(Event copy, boolean taken) {
        if (outer != null && copy.origin != Event.NO_ORIGIN) {
            outer.events.get(copy.origin).isTaken |= taken;
            outer.passed = Math.max(outer.passed, copy.origin + 1);
        }
    }

    /**
     * Ends the tick's work, and returns false if there was no room for all that the loop's waits would keep.
     *
     * @param keeps false to leave the events from outside to the nodes that come after the loop
     */
    boolean close(LiveAgent agent, boolean keeps) {
        dropTaken();
        boolean hadRoom = true;
        int kept = 0;
        for (int i = first; i < size; i++) {
            Event event = events.get(i);
            long span = keeps && event.origin != Event.NO_ORIGIN ? loopEvents.keepSpan(agent, event, openedAt) : 0;
            if (span > 0 || event.origin == Event.NO_ORIGIN) {
                passOutside(event, true);
                event.keptUntil = event.keptUntil == Event.NOT_KEPT ? agent.now() + span : event.keptUntil;
                event.isOld = true;
                event.origin = Event.NO_ORIGIN;
                Collections.swap(events, kept++, i);
                hadRoom = kept <= Inbox.PLACES;
            }
        }
        size = Math.min(kept, Inbox.PLACES);
        first = 0;
        inbox.current = outer == null ? inbox.current : outer;
        inbox.setInExtraRound(wasInExtraRound);
        outer = null;
        return hadRoom;
    }

    List<?> save(long now) {
        return events.subList(0, size).stream()
                .filter(event -> event.keptUntil >= now)
                .map(event -> List.of(event.keptUntil - now, event.save()))
                .toList();
    }

    void restore(List<?> saved, long now) {
        size = 0;
        for (Object item : saved) {
            List<?> pair = (List<?>) item;
            Event event = add(inbox.types.newEvent().restore((Map<?, ?>) pair.get(1), inbox.types), inbox.types);
            event.keptUntil = now + (Long) pair.get(0);
            event.isOld = true;
        }
    }
}
