package dev.wits.runtime.engine.event;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import java.util.HashSet;
import java.util.Set;

/** Reports the events that a game sends and nothing knows, once for each name. */
final class UnknownEvents {
    /** Bounds the memory that a game which makes up names can take. */
    private static final int MOST_NAMES = 256;

    private final Set<String> reported = new HashSet<>();

    void check(Event event, LiveAgent receiver) {
        EventTypes known = receiver.eventTypes();
        if (reported.size() == MOST_NAMES || known.includes(event, receiver) || !reported.add(event.name())) {
            return;
        }
        String complaint = known.complaintAbout(event.name())
                + (reported.size() == MOST_NAMES ? " (further unknown events are not reported)" : "");
        receiver.report(receiver.program().frame().behavior().definition(), new FaultException(complaint));
    }
}
