package dev.wits.testkit;

import dev.wits.runtime.replay.ActivityLog;
import java.util.List;
import java.util.Optional;

/** What the agent has done that was new, for {@code <Expect Did>}. */
final class RecentActivity extends ActivityLog {
    private List<String> inLatestTick = List.of();
    private List<String> firstMissed = List.of();
    private long ticksSinceMissed;

    @Override
    public void beforeTick() {
        beginTick();
    }

    @Override
    public void afterTick() {
        if (firstMissed.isEmpty()) {
            firstMissed = inLatestTick;
            ticksSinceMissed = 0;
        }
        ticksSinceMissed++;
        inLatestTick = endTick();
    }

    /** Words the first thing that it did before the latest tick and since the last {@link #take}, if anything. */
    Optional<String> early() {
        return firstMissed.isEmpty()
                ? Optional.empty()
                : Optional.of("it did \"" + String.join(", ", firstMissed) + "\" " + ticksSinceMissed
                        + (ticksSinceMissed == 1 ? " tick" : " ticks") + " earlier");
    }

    List<String> take() {
        List<String> taken = inLatestTick;
        inLatestTick = List.of();
        firstMissed = List.of();
        return taken;
    }
}
