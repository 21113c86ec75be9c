package dev.wits.runtime.scoring;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.ScoredCandidates;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code First}: tries its targets in order, and stops at one that finds something. */
final class FirstOf extends Value {
    /** Whether any of its targets keeps a chosen point as a candidate. */
    final boolean drifts;

    private final NodeSite site;
    private final List<CompiledNode> elements;
    private final LinkedTargets[] targets;

    /** If it drifts, the int that says which target, from 1, gave the latest candidates. Only that one may keep the chosen. */
    private final int giver;

    FirstOf(ScoringContext first) {
        super(ValueType.TARGET);
        site = first.site();
        elements = first.source().parts(ScoringParts.TARGET);
        List<ScoringContext> inner = first.parts(ScoringParts.TARGET);
        targets = new LinkedTargets[inner.size()];
        boolean anyDrifts = false;
        for (int i = 0; i < targets.length; i++) {
            targets[i] = LinkedTargets.of(inner.get(i));
            anyDrifts |= targets[i].drifts();
        }
        drifts = anyDrifts;
        giver = drifts ? first.allocator().choice("giver", 1, elements) : -1;
    }

    @Override
    public @Nullable MutableTarget spot(LiveAgent agent) {
        Notify.gathering(agent, site);
        for (int i = 0; i < targets.length; i++) {
            MutableTarget found = targets[i].spot(agent);
            Notify.tried(agent, elements.get(i), found != null);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** Adds the candidates of the first target that has one with a score, and returns whether the chosen was kept. */
    boolean gather(LiveAgent agent, ScoredCandidates scored, @Nullable MutableTarget chosen, boolean ranks) {
        Notify.gathering(agent, site);
        int start = scored.size();
        for (int i = 0; i < targets.length; i++) {
            boolean gave = drifts && agent.ints[giver] == i + 1;
            boolean kept = targets[i].gather(agent, scored, gave ? chosen : null, ranks);
            boolean found = scored.anyScoresFrom(start);
            Notify.tried(agent, elements.get(i), found);
            if (found) {
                if (drifts) {
                    agent.ints[giver] = i + 1;
                }
                return kept;
            }
            scored.truncate(start);
        }
        return false;
    }
}
