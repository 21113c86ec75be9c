package dev.wits.runtime.engine.event;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.Team;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries events between the agents of a simulation. */
public final class EventRouter {
    private final Event draft;
    private @Nullable EventQueue forSelf;

    public EventRouter(EventTypes types) {
        this.draft = types.newEvent();
    }

    /** Starts an event in the one draft, which the next event overwrites. */
    public Event draft(String name, EventTypes.Type type, @Nullable LiveEntity sender) {
        return draft.reset(name, type, sender);
    }

    /** Makes events to {@code Self} go to a machine's queue, or with null to the inbox. Returns where they went before. */
    public @Nullable EventQueue divertSelfTo(@Nullable EventQueue queue) {
        EventQueue before = forSelf;
        forSelf = queue;
        return before;
    }

    public void sendToSelf(LiveAgent sender, Event event) {
        tell(sender, event);
        if (forSelf == null) {
            sender.receive(event);
        } else {
            forSelf.add(event);
        }
    }

    /** Sends an event to the external queue of the machine whose own node is running, or else to the inbox. */
    public void sendToMachine(LiveAgent sender, Event event) {
        tell(sender, event);
        if (forSelf == null) {
            sender.receive(event);
        } else {
            forSelf.addExternal(event);
        }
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
        deliverToTeam(sender, event, sender.team());
    }

    /** Delivers the delayed events whose time has come. */
    public static void deliverDue(DelayedEventQueue schedule, long now) {
        for (DelayedEvent due = schedule.firstDueBy(now); due != null; due = schedule.firstDueBy(now)) {
            LiveAgent sender = due.owner;
            sender.openOutbox().remove(due);
            if (due.event.isOwn) {
                tell(sender, due.event);
            }
            if (due.recipient == null) {
                deliverToTeam(sender, due.event, sender.simulation().team(due.side));
            } else if (due.recipient.agent != null) {
                due.recipient.agent.receive(due.event);
            }
        }
    }

    private static void deliverToTeam(LiveAgent sender, Event event, Team team) {
        List<LiveAgent> members = sender.simulation().teams.membersOf(team);
        for (int i = 0; i < members.size(); i++) {
            LiveAgent member = members.get(i);
            if (member != sender && member.entity().exists && member.team() == team) {
                member.receive(event);
            }
        }
    }

    private static void tell(LiveAgent sender, Event event) {
        if (sender.observers != null) {
            sender.observers.call(sender.observers.data, observer -> observer.sent(sender, event));
        }
    }
}
