package dev.wits.debug.watch;

import dev.wits.protocol.message.AgentInfo;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The agents as an audience knows them, those that are watched, and the one that is followed. */
final class WatchedAgents {
    /** Up to this many, every agent is watched, so that any of them can be rewound. */
    static final int MOST_WATCHED = 2000;

    /** Among more than this many, the world is drawn less often than it ticks. */
    static final int SMALL_CAST = 32;

    private final LiveSimulation simulation;
    private final int watchedAmongTooMany;
    private final Set<LiveAgent> watched = new LinkedHashSet<>();
    private List<LiveAgent> agents = List.of();

    private @Nullable List<AgentInfo> known;
    private @Nullable LiveAgent followed;

    /** Among too many to watch, it keeps those that it has, and adds only so many of the first, and whoever is followed. */
    WatchedAgents(LiveSimulation simulation, int watchedAmongTooMany) {
        this.simulation = simulation;
        this.watchedAmongTooMany = watchedAmongTooMany;
    }

    boolean areTooMany() {
        return agents.size() > MOST_WATCHED;
    }

    boolean isCrowd() {
        return agents.size() > SMALL_CAST;
    }

    Set<LiveAgent> watched() {
        return watched;
    }

    @Nullable
    LiveAgent followed() {
        return followed != null && followed.entity().exists() ? followed : null;
    }

    void follow(LiveAgent agent) {
        if (!agent.equals(followed)) {
            followed = agent;
            update();
        }
    }

    /** Looks at who is there. It takes time in proportion to the crowd. */
    void update() {
        agents = simulation.liveAgents();
        if (followed() == null) {
            // Games bring a character back as a new agent, and the designer means the character.
            LiveAgent gone = followed;
            followed = agents.stream()
                    .filter(agent -> gone == null || agent.name().equals(gone.name()))
                    .findFirst()
                    .orElse(gone);
        }
        watched.removeIf(agent -> !agent.entity().exists());
        (areTooMany() ? agents.subList(0, watchedAmongTooMany) : agents).forEach(this::watch);
        Optional.ofNullable(followed()).ifPresent(this::watch);
    }

    private void watch(LiveAgent agent) {
        if (watched.add(agent)) {
            simulation.observers().refresh(agent);
        }
    }

    /** Returns the list of agents if it has changed since the last call. */
    Optional<List<AgentInfo>> news() {
        if (isKnown()) {
            return Optional.empty();
        }
        known = agents.stream()
                .map(agent -> new AgentInfo(agent.entity().id(), agent.name(), agent.behavior()))
                .toList();
        return Optional.of(known);
    }

    private boolean isKnown() {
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
