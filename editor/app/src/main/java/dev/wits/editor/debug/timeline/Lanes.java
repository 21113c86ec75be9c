package dev.wits.editor.debug.timeline;

import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.message.AgentInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A lane for everyone who has been in a game, in the order of their arrival. */
final class Lanes {
    private final GameHistory history;
    private final List<Lane> all = new ArrayList<>();
    private final Map<Long, Integer> rowsById = new HashMap<>();
    private final Map<String, List<Integer>> rowsByName = new HashMap<>();

    Lanes(GameHistory history) {
        this.history = history;
    }

    /** Returns them, with any newcomers. */
    List<Lane> all() {
        List<AgentInfo> arrivals = history.agents();
        if (arrivals.size() > rowsById.size()) {
            Set<Long> present =
                    history.latest().agents().stream().map(AgentInfo::id).collect(Collectors.toSet());
            arrivals.subList(rowsById.size(), arrivals.size()).forEach(agent -> add(agent, present));
        }
        return all;
    }

    /** Returns the row of an agent, or -1. */
    int rowOf(AgentInfo agent) {
        all();
        return rowsById.getOrDefault(agent.id(), -1);
    }

    /** A newcomer takes the lane of a namesake who has gone. Namesakes who live side by side have one each. */
    private void add(AgentInfo agent, Set<Long> present) {
        List<Integer> namesakes = rowsByName.computeIfAbsent(agent.name(), unused -> new ArrayList<>());
        int row = namesakes.stream()
                .filter(other -> !present.contains(all.get(other).last().id()))
                .filter(other -> endsBefore(all.get(other).last(), agent))
                .findFirst()
                .orElse(all.size());
        if (row == all.size()) {
            namesakes.add(row);
            all.add(new Lane(agent.name(), List.of(agent)));
        } else {
            all.set(
                    row,
                    new Lane(
                            agent.name(),
                            Stream.concat(all.get(row).lives().stream(), Stream.of(agent))
                                    .toList()));
        }
        rowsById.put(agent.id(), row);
    }

    private boolean endsBefore(AgentInfo earlier, AgentInfo later) {
        return history.activities(later.id(), 0, Long.MAX_VALUE).stream()
                .limit(1)
                .allMatch(first -> history.activities(earlier.id(), first.from() + 1, Long.MAX_VALUE)
                        .isEmpty());
    }
}
