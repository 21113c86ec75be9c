package dev.wits.editor.stop;

import dev.wits.protocol.message.Forced;
import dev.wits.schema.xml.Document;
import java.util.List;
import java.util.Optional;

/**
 * A node that is to give a fixed result.
 *
 * @param agent the only agent that it applies to, or "" for all
 */
record Forcing(Anchor anchor, boolean success, String agent) {
    /** Returns "forced to fail for guard-1", or the like. */
    String words() {
        return (success ? "forced to succeed" : "forced to fail") + (agent.isEmpty() ? "" : " for " + agent);
    }

    Optional<Forced> in(List<Document> version) {
        return anchor.keyIn(version).map(key -> new Forced(key, success, agent.isEmpty() ? null : agent));
    }
}
