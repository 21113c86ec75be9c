package dev.wits.debug.tape;

import dev.wits.protocol.message.Tape;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.SimulationObserver;
import dev.wits.runtime.engine.Witness;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gives each watched agent a taper. */
public final class Tapes implements SimulationObserver {
    private final Predicate<LiveAgent> watched;
    private final Map<LiveAgent, Taper> byAgent = new HashMap<>();

    public Tapes(Predicate<LiveAgent> watched) {
        this.watched = watched;
    }

    /** Returns an agent's tapes since the last call, or null if there are none. */
    public @Nullable List<Tape> take(LiveAgent agent) {
        Taper taper = byAgent.get(agent);
        return taper == null ? null : taper.take();
    }

    public void forgetTheUnwatched() {
        byAgent.keySet().removeIf(watched.negate());
    }

    /** Says why the tick that an agent is in cannot be run again. */
    public void spoil(LiveAgent agent, String why) {
        Optional.ofNullable(byAgent.get(agent)).ifPresent(taper -> taper.spoil(why));
    }

    @Override
    public boolean watches(LiveAgent agent) {
        return watched.test(agent);
    }

    @Override
    public Witness witness(LiveAgent agent) {
        return byAgent.computeIfAbsent(agent, Taper::new);
    }

    @Override
    public void removed(LiveEntity entity) {
        byAgent.values().forEach(taper -> taper.removed(entity));
    }

    @Override
    public void logged(LiveAgent agent, String message) {
        Optional.ofNullable(byAgent.get(agent)).ifPresent(taper -> taper.logged(agent, message));
    }

    @Override
    public void reloaded(List<String> notes) {
        byAgent.values().forEach(taper -> taper.interrupt("the game reloaded its files"));
    }
}
