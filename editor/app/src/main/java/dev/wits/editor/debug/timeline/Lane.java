package dev.wits.editor.debug.timeline;

import dev.wits.protocol.history.Activity;
import dev.wits.protocol.history.ActivitySpan;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.AgentInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One character's row of the timeline.
 *
 * @param lives the agents that it has been, in order, since a game brings a character back as a new agent
 */
public record Lane(String name, List<AgentInfo> lives) {
    /** A stretch under one outermost decision, with what was decided inside that. */
    public record Block(long from, long to, List<ActivitySpan> parts) {
        public String name() {
            return parts.get(0).activity().name();
        }
    }

    /** Returns what it did in some ticks. */
    public List<Block> blocks(GameHistory history, long from, long to) {
        List<Block> blocks = new ArrayList<>();
        for (AgentInfo life : lives) {
            List<ActivitySpan> spans = history.activities(life.id(), from, to);
            int first = 0;
            for (int i = 1; i <= spans.size(); i++) {
                if (i == spans.size() || !goesOn(spans.get(i - 1), spans.get(i))) {
                    blocks.add(
                            new Block(spans.get(first).from(), spans.get(i - 1).to(), spans.subList(first, i)));
                    first = i;
                }
            }
        }
        return blocks;
    }

    private static boolean goesOn(ActivitySpan before, ActivitySpan span) {
        return before.to() + 1 == span.from()
                && before.activity().name().equals(span.activity().name());
    }

    Optional<Activity> activityAt(GameHistory history, long tick) {
        return blocks(history, tick, tick).stream()
                .findFirst()
                .map(block -> block.parts().get(0).activity());
    }

    /** Returns the agent that it is in a snapshot, or else the last that it has been. */
    AgentInfo agentIn(GameSnapshot snapshot) {
        return lives.stream()
                .flatMap(life -> snapshot.agent(life.id()).stream())
                .findFirst()
                .orElseGet(this::last);
    }

    AgentInfo last() {
        return lives.get(lives.size() - 1);
    }
}
