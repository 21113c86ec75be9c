package dev.wits.debug.testcapture;

import dev.wits.protocol.message.TickRecord;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.observe.InputObserver;
import dev.wits.runtime.engine.observe.SimulationObserver;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gives each watched agent a recorder. */
public final class TickRecorders implements SimulationObserver {
    private final Predicate<LiveAgent> watched;
    private final Map<LiveAgent, TickRecorder> byAgent = new HashMap<>();

    public TickRecorders(Predicate<LiveAgent> watched) {
        this.watched = watched;
    }

    /** Returns an agent's tapes since the last call, or null if there are none. */
    public @Nullable List<TickRecord> take(LiveAgent agent) {
        TickRecorder recorder = byAgent.get(agent);
        return recorder == null ? null : recorder.take();
    }

    public void forgetTheUnwatched() {
        byAgent.keySet().removeIf(watched.negate());
    }

    /** Says why the tick that an agent is in cannot be run again. */
    public void spoil(LiveAgent agent, String why) {
        Optional.ofNullable(byAgent.get(agent)).ifPresent(recorder -> recorder.spoil(why));
    }

    @Override
    public boolean watches(LiveAgent agent) {
        return watched.test(agent);
    }

    @Override
    public InputObserver inputObserver(LiveAgent agent) {
        return byAgent.computeIfAbsent(agent, TickRecorder::new);
    }

    @Override
    public void removed(LiveEntity entity) {
        byAgent.values().forEach(recorder -> recorder.removed(entity));
    }

    @Override
    public void logged(LiveAgent agent, String message) {
        Optional.ofNullable(byAgent.get(agent)).ifPresent(recorder -> recorder.logged(agent, message));
    }

    @Override
    public void reloaded(List<String> notes) {
        byAgent.values().forEach(recorder -> recorder.interrupt("the game reloaded its files"));
    }
}
