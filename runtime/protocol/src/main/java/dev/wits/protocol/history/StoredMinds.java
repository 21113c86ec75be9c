package dev.wits.protocol.history;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The minds of a past frame, by agent. Each is read when it is first asked for, since few of a crowd ever are. */
final class StoredMinds extends AbstractMap<Long, AgentState> {
    private final Tracks tracks;
    private final long frame;
    private final long tick;
    private final Map<Long, Optional<AgentState>> read = new ConcurrentHashMap<>();

    StoredMinds(Tracks tracks, long frame, long tick) {
        this.tracks = tracks;
        this.frame = frame;
        this.tick = tick;
    }

    /** Does not read the agent's mind. */
    Activity activity(long agent) {
        return tracks.of(agent).map(track -> track.activities.at(tick)).orElse(Activity.NONE);
    }

    @Override
    public @Nullable AgentState get(@Nullable Object key) {
        return key instanceof Long agent
                ? read.computeIfAbsent(agent, id -> tracks.of(id).map(track -> track.at(frame)))
                        .orElse(null)
                : null;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return get(key) != null;
    }

    @Override
    public Set<Entry<Long, AgentState>> entrySet() {
        Map<Long, AgentState> all = new LinkedHashMap<>();
        for (Long agent : tracks.byAgent().keySet()) {
            Optional.ofNullable(get(agent)).ifPresent(mind -> all.put(agent, mind));
        }
        return Collections.unmodifiableMap(all).entrySet();
    }
}
