package dev.wits.runtime.scoring;

import dev.wits.runtime.engine.Clock;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.SplitMix;
import dev.wits.runtime.engine.save.StateAllocator;
import java.util.function.ToDoubleFunction;

/** An option's track record for each agent, which its cooldown and its History and Random considerations read. */
final class OptionHistory {
    private final int running;
    private final int starts;
    private final int since;
    private final int luck;
    private int draws;

    OptionHistory(StateAllocator allocator) {
        running = allocator.count("running");
        starts = allocator.count("starts");
        since = allocator.time("since");
        luck = allocator.layout().oneLong();
    }

    /** Forgets that it was running, as it must if its selector starts again after a restore. */
    void reset(LiveAgent agent) {
        agent.ints[running] = 0;
    }

    boolean isRunning(LiveAgent agent) {
        return agent.ints[running] == 1;
    }

    void setRunning(LiveAgent agent, boolean value) {
        agent.ints[running] = value ? 1 : 0;
        agent.ints[starts] += value ? 1 : 0;
        agent.longs[since] = agent.now();
    }

    /** Keeps the time of a suspension out of how long it has been running. */
    void postpone(LiveAgent agent, long micros) {
        agent.longs[since] += isRunning(agent) ? micros : 0;
    }

    ToDoubleFunction<LiveAgent> history(String measure) {
        return switch (measure) {
            case "Count" -> agent -> agent.ints[starts];
            case "Running" -> agent -> agent.ints[running] == 1 ? sinceChange(agent) : 0;
            default ->
                agent -> {
                    if (agent.ints[starts] == 0) {
                        return Double.POSITIVE_INFINITY;
                    }
                    return agent.ints[running] == 1 ? 0 : sinceChange(agent);
                };
        };
    }

    private double sinceChange(LiveAgent agent) {
        return Clock.seconds(agent.now() - agent.longs[since]);
    }

    /** All of an option's random considerations follow from one number, so holding that holds them all. */
    ToDoubleFunction<LiveAgent> newDraw() {
        int which = draws++;
        return agent -> SplitMix.fraction(SplitMix.fold(agent.longs[luck], which));
    }

    double drawLuck(LiveAgent agent) {
        return draws == 0 ? 0 : agent.random();
    }

    void useLuck(LiveAgent agent, double value) {
        agent.longs[luck] = Double.doubleToRawLongBits(value);
    }
}
