package dev.wits.debug.session;

import dev.wits.protocol.message.AgentInfo;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The agents as the debugger knows them, and the one that it follows. */
final class Roster {
    /** Up to this many, every agent is watched, so that one has results to show the moment it is followed. */
    private static final int SMALL_CAST = 200;

    private final LiveSimulation simulation;
    private @Nullable List<AgentInfo> known;
    private @Nullable LiveAgent followed;
    private boolean smallCast;

    Roster(LiveSimulation simulation) {
        this.simulation = simulation;
        List<LiveAgent> agents = simulation.liveAgents();
        this.smallCast = agents.size() <= SMALL_CAST;
        this.followed = agents.isEmpty() ? null : agents.get(0);
    }

    boolean isWorthWatching(LiveAgent agent) {
        return smallCast || follows(agent);
    }

    boolean follows(LiveAgent agent) {
        return agent.equals(followed);
    }

    @Nullable
    LiveAgent followed() {
        return followed != null && followed.entity().exists() ? followed : null;
    }

    /** Follows an agent by its id, and returns whether there is one. */
    boolean follow(long id) {
        Optional<LiveAgent> found = simulation.liveAgents().stream()
                .filter(agent -> agent.entity().id() == id)
                .findFirst();
        found.ifPresent(this::follow);
        return found.isPresent();
    }

    void follow(LiveAgent agent) {
        if (!follows(agent)) {
            followed = agent;
            simulation.observers().refresh();
        }
    }

    /** Returns the list of agents if it has changed since the last call. */
    Optional<List<AgentInfo>> update() {
        List<LiveAgent> agents = simulation.liveAgents();
        if (followed() == null) {
            // Games bring a character back as a new agent, and the designer means the character.
            LiveAgent gone = followed;
            agents.stream()
                    .filter(agent -> gone == null || agent.name().equals(gone.name()))
                    .findFirst()
                    .ifPresent(this::follow);
        }
        if (smallCast != (agents.size() <= SMALL_CAST)) {
            smallCast = !smallCast;
            simulation.observers().refresh();
        }
        if (isKnown(agents)) {
            return Optional.empty();
        }
        known = agents.stream()
                .map(agent -> new AgentInfo(agent.entity().id(), agent.name(), agent.behavior()))
                .toList();
        return Optional.of(known);
    }

    private boolean isKnown(List<LiveAgent> agents) {
        if (known == null || known.size() != agents.size()) {
            return false;
        }
        for (int i = 0; i < agents.size(); i++) {
            LiveAgent agent = agents.get(i);
            if (known.get(i).id() != agent.entity().id()
                    || !known.get(i).behavior().equals(agent.behavior())) {
                return false;
            }
        }
        return true;
    }
}
