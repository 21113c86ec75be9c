package dev.wits.editor.world;

import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.history.Moment;
import dev.wits.protocol.message.AgentInfo;
import org.jspecify.annotations.Nullable;

/**
 * A game or a recording as it is on show.
 *
 * @param agent the followed one, or null
 * @param mind what is known of that agent
 * @param present whether this is a running game's latest moment
 */
public record Sight(Moment moment, @Nullable AgentInfo agent, AgentState mind, boolean present) {}
