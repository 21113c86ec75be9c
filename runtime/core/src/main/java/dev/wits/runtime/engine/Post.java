package dev.wits.runtime.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries events between the agents of a simulation. */
public final class Post {
    private final Event draft;

    Post(EventTypes types) {
        this.draft = types.newEvent();
    }

    /** Starts an event in the one draft, which the next event overwrites. */
    public Event draft(String name, EventTypes.Type type, @Nullable LiveEntity sender) {
        return draft.reset(name, type, sender);
    }

    /** Sends an event to an entity. One without an agent does not notice. */
    public void send(LiveAgent sender, Event event, LiveEntity to) {
        tell(sender, event);
        if (to.agent != null) {
            to.agent.receive(event);
        }
    }

    public void sendToTeam(LiveAgent sender, Event event) {
        tell(sender, event);
        List<LiveAgent> members = sender.team().members;
        for (int i = 0; i < members.size(); i++) {
            LiveAgent member = members.get(i);
            if (member != sender && member.entity().exists) {
                member.receive(event);
            }
        }
    }

    private static void tell(LiveAgent sender, Event event) {
        if (sender.observer != null) {
            sender.observer.sent(sender, event);
        }
    }
}
