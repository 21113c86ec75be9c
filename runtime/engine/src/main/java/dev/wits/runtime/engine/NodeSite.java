package dev.wits.runtime.engine;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.runtime.engine.state.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a linked node came from: its compiled node, in one use of its behaviour. */
public record NodeSite(CompiledNode node, CallFrame frame) {
    /** Returns the {@code Run}s that lead to it, outermost first. */
    public List<CompiledNode> calls() {
        Deque<CompiledNode> calls = new ArrayDeque<>();
        for (NodeSite run = frame.caller(); run != null; run = run.frame.caller()) {
            calls.push(run.node);
        }
        return List.copyOf(calls);
    }

    /** Returns the name by which a save knows one use of a node: its key, and those of the calls that lead to it. */
    public static String keyOf(@Nullable NodeSite caller, CompiledNode node) {
        StringBuilder key = new StringBuilder(node.key());
        for (NodeSite run = caller; run != null; run = run.frame.caller()) {
            key.append(" < ").append(run.node.key());
        }
        return key.toString();
    }

    /** Returns what {@code candidate} means here. A named consideration or target has that of whatever refers to it. */
    public Optional<Value> candidate() {
        Optional<Value> own = candidateOwner().map(frame.candidates());
        NodeSite caller = frame.caller();
        return own.isPresent() || caller == null || caller.node.is(TreeNodes.RUN) ? own : caller.candidate();
    }

    /**
     * Returns a picker or count for its filters and considerations, an option with a target for its scoring, or that
     * option's {@code Do} for the candidate that was chosen.
     */
    private Optional<CompiledNode> candidateOwner() {
        CompiledNode below = node;
        for (CompiledNode at = node; at != null; below = at, at = at.parent().orElse(null)) {
            if (at.is(ScoringParts.FILTERS) || at.is(ScoringParts.PICKER)) {
                return at.parent();
            }
            if (at.is(ScoringParts.OPTION)
                    && !at.parts(ScoringParts.TARGET).isEmpty()
                    && !below.is(ScoringParts.TARGET)) {
                return Optional.of(below.is(MachineParts.DO) ? below : at);
            }
        }
        return Optional.empty();
    }
}
