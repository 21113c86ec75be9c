package dev.wits.runtime.engine;

import dev.wits.runtime.engine.state.Store;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A simulation's teams. An agent is in that of its body's side. Reading every body on every tick would slow a crowd
 * down, so a side is read only when something depends on it.
 */
public final class Teams {
    public final Map<String, Team> bySide = new HashMap<>();

    private final List<LiveAgent> agents;
    private boolean sidesAreRead;
    private boolean membersAreListed;

    Teams(List<LiveAgent> agents) {
        this.agents = agents;
    }

    Team of(String side, Store template) {
        Team team = bySide.get(side);
        if (team == null) {
            team = new Team(side, bySide.size(), template);
            bySide.put(side, team);
        }
        return team;
    }

    /** Notes that the game has had a turn, in which any body may have changed side. */
    void sidesMayHaveChanged() {
        sidesAreRead = false;
    }

    /** Notes that an agent has come, or changed team. */
    void membersChanged() {
        membersAreListed = false;
    }

    /** Puts every agent in the team of its side, unless that has been done in this tick. */
    public void readSides() {
        if (!sidesAreRead) {
            sidesAreRead = true;
            for (int i = 0; i < agents.size(); i++) {
                agents.get(i).team();
            }
        }
    }

    public List<LiveAgent> membersOf(Team team) {
        readSides();
        if (!membersAreListed) {
            bySide.values().forEach(each -> each.members.clear());
            agents.forEach(agent -> agent.team().members.add(agent));
            membersAreListed = true;
        }
        return team.members;
    }
}
