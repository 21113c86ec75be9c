package dev.wits.runtime.engine.event;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.save.StateAllocator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One sensor's view of an agent's inbox. The sensor takes copies, and has an {@code event} of its own, so that the rest
 * of the behaviour finds the inbox as if there were no sensor.
 */
public final class SensorInbox extends AvailableEvents {
    /** The latest {@link Event#arrival} that it has been offered. A loop around it may offer an event in several rounds. */
    private long heardUpTo;

    private @Nullable Event taken;

    private SensorInbox() {}

    /** Reserves the agent's ref that holds one. */
    public static int reserve(StateAllocator allocator) {
        int ref = allocator.layout().oneRef();
        allocator.keep("sensed event", agent -> of(agent, ref).save(), (agent, saved) -> {
            for (Object event : (List<?>) saved) {
                of(agent, ref).taken = agent.eventTypes().newEvent().restore((Map<?, ?>) event, agent.eventTypes());
            }
            return true;
        });
        return ref;
    }

    public static SensorInbox of(LiveAgent agent, int ref) {
        if (agent.refs[ref] instanceof SensorInbox made) {
            return made;
        }
        SensorInbox made = new SensorInbox();
        agent.refs[ref] = made;
        return made;
    }

    /** Ticks the sensor with those of the events on offer that are new to it. */
    public void tick(LiveAgent agent, LoopEvents sensor) {
        Inbox inbox = agent.openInbox();
        AvailableEvents outer = inbox.current;
        Event takenOutside = inbox.taken;
        long takes = inbox.takes;
        long leftOverAt = inbox.leftOverAt;
        copyNews(outer, sensor, inbox.types);
        inbox.current = this;
        inbox.taken = taken;
        try {
            sensor.tickInRounds(agent);
        } finally {
            taken = inbox.taken;
            inbox.current = outer;
            inbox.taken = takenOutside;
            inbox.takes = takes;
            inbox.leftOverAt = leftOverAt;
        }
    }

    private void copyNews(AvailableEvents offer, LoopEvents sensor, EventTypes types) {
        size = 0;
        passed = 0;
        for (int i = offer.passed; i < offer.end; i++) {
            Event event = offer.events.get(i);
            if (!event.isOld && event.arrival > heardUpTo && sensor.listensFor(event)) {
                heardUpTo = event.arrival;
                add(event, types);
            }
        }
        end = size;
    }

    private List<?> save() {
        return taken == null ? List.of() : List.of(taken.save());
    }
}
