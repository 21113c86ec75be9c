package dev.wits.editor.world;

import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.AgentInfo;
import org.jspecify.annotations.Nullable;

/**
 * A game or a recording as it is on show.
 *
 * @param agent the followed one, or null
 * @param mind what is known of that agent
 * @param present whether this is a running game's latest snapshot
 */
public record ShownGame(GameSnapshot snapshot, @Nullable AgentInfo agent, AgentState mind, boolean present) {
    @Nullable
    Long followedId() {
        return agent == null ? null : agent.id();
    }
}
