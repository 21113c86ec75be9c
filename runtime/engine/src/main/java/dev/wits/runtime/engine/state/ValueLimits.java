package dev.wits.runtime.engine.state;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.Team;
import dev.wits.runtime.engine.event.DelayedEvent;
import dev.wits.runtime.engine.event.Inbox;
import dev.wits.runtime.engine.job.ParkedJob;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Limits the texts and lists that behaviours make: the length of each, and the total of a simulation's long ones, since
 * every agent of a crowd can make the same mistake. A value's size is its characters and its items.
 */
public final class ValueLimits {
    public static final int MOST_CHARACTERS = 100_000;
    public static final int MOST_ITEMS = 1_000_000;

    private static final int MOST_CHARACTERS_IN_A_LIST = 1_000_000;
    private static final int LONGEST_UNCOUNTED = 1_000;
    private static final long MOST_IN_TOTAL = 10_000_000;

    /** Counting visits every agent, so it waits until this much has been made beyond the limit. */
    private static final long COUNT_AT = MOST_IN_TOTAL + 2_000_000;

    private static final int TICKS_BETWEEN_COUNTS_WHEN_FULL = 64;

    private static final FaultException TEXT_TOO_LONG = new FaultException(
            "a text would have more than 100,000 characters, which is the limit; make sure that it stops growing");
    private static final FaultException LIST_TOO_LONG =
            new FaultException("a list would have more than 1,000,000 items, which is the limit; take some out");
    private static final FaultException TOO_MUCH_TEXT_IN_A_LIST = new FaultException(
            "the texts of a list would have more than 1,000,000 characters together, which is the limit; take some out");
    private static final FaultException FULL = new FaultException(
            "the long texts and lists of all agents have more than 10,000,000 characters and items together, which is"
                    + " the limit; look for one that grows without end");

    private final LiveSimulation simulation;

    /** The last count, plus all that has been made since. Much of that may be garbage by now. */
    private long estimate;

    private boolean isFull;
    private long countedAt;

    public ValueLimits(LiveSimulation simulation) {
        this.simulation = simulation;
    }

    public static void checkText(long characters) {
        if (characters > MOST_CHARACTERS) {
            throw TEXT_TOO_LONG;
        }
    }

    public static void checkList(long items, long characters) {
        if (items > MOST_ITEMS) {
            throw LIST_TOO_LONG;
        }
        if (characters > MOST_CHARACTERS_IN_A_LIST) {
            throw TOO_MUCH_TEXT_IN_A_LIST;
        }
    }

    /** Throws a fault unless a new text of this length may be made. */
    public void admitText(int characters) {
        checkText(characters);
        requireRoom(characters);
        add(characters);
    }

    /** Throws a fault unless a new list may be made of the items of these two. */
    public void admitList(List<?> first, List<?> second) {
        long items = (long) first.size() + second.size();
        checkList(items, 0);
        requireRoom(items);
        long characters = charactersIn(first) + charactersIn(second);
        checkList(items, characters);
        requireRoom(items + characters);
        add(items + characters);
    }

    public static long charactersIn(List<?> list) {
        long characters = 0;
        for (Object item : list) {
            if (item instanceof CharSequence text) {
                characters += text.length();
            } else if (item != null) {
                // A list's items are all of one type.
                break;
            }
        }
        return characters;
    }

    private void add(long size) {
        estimate += size > LONGEST_UNCOUNTED ? size : 0;
    }

    private void requireRoom(long size) {
        if (size <= LONGEST_UNCOUNTED) {
            return;
        }
        if (isFull ? simulation.ticks() - countedAt >= TICKS_BETWEEN_COUNTS_WHEN_FULL : estimate > COUNT_AT) {
            estimate = count();
            isFull = estimate > MOST_IN_TOTAL;
            countedAt = simulation.ticks();
        }
        if (isFull) {
            throw FULL;
        }
    }

    private long count() {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        long total = count(simulation.shared.refs, seen);
        for (Team team : simulation.teams.bySide.values()) {
            total += count(team.refs, seen);
        }
        for (LiveAgent agent : simulation.liveAgents()) {
            total += count(agent.refs, seen);
            for (ParkedJob parked = ParkedJob.firstOf(agent); parked != null; parked = parked.next) {
                total += count(parked.refs, seen);
            }
            Inbox inbox = agent.inbox();
            if (inbox != null) {
                total += countEvents(inbox, seen);
            }
            for (DelayedEvent delayed : agent.pendingEvents()) {
                total += count(delayed.event.data().values().toArray(), seen) + count(new Object[] {delayed.key}, seen);
            }
        }
        return total;
    }

    private static long countEvents(Inbox inbox, Set<Object> seen) {
        long total = 0;
        for (Object events : inbox.save(any -> true).values()) {
            for (Object event : events instanceof List<?> list ? list : List.of()) {
                total += event instanceof Map<?, ?> data ? count(data.values().toArray(), seen) : 0;
            }
        }
        return total;
    }

    /** A value that several variables share is counted once. */
    private static long count(@Nullable Object[] values, Set<Object> seen) {
        long total = 0;
        for (Object value : values) {
            long size = seen.contains(value) ? 0 : sizeOf(value);
            if (size > LONGEST_UNCOUNTED) {
                seen.add(value);
                total += size;
            }
        }
        return total;
    }

    private static long sizeOf(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return list.size() + charactersIn(list);
        }
        return value instanceof String text ? text.length() : 0;
    }
}
