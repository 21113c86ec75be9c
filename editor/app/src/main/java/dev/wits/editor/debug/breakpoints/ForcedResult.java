package dev.wits.editor.debug.breakpoints;

import dev.wits.protocol.message.ForcedNode;
import dev.wits.schema.xml.Document;
import java.util.List;
import java.util.Optional;

/**
 * A node that is to give a fixed result.
 *
 * @param agent the only agent that it applies to, or "" for all
 */
record ForcedResult(ElementAnchor anchor, boolean success, String agent) {
    /** Returns "forced to fail for guard-1", or the like. */
    String words() {
        return (success ? "forced to succeed" : "forced to fail") + (agent.isEmpty() ? "" : " for " + agent);
    }

    ForcedResult after(NameChanges changes) {
        return new ForcedResult(anchor, success, changes.ofAgent(agent));
    }

    Optional<ForcedNode> in(List<Document> version) {
        return anchor.keyIn(version).map(key -> new ForcedNode(key, success, agent.isEmpty() ? null : agent));
    }
}
