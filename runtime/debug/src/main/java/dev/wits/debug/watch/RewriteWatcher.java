package dev.wits.debug.watch;

import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.protocol.message.VariableWrite;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.state.LinkedVariable;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;

/** Notes each {@code Set} that works out the value which its variable has already. The engine reports only changes. */
final class RewriteWatcher {
    private final LiveAgent agent;
    private final SourceMap sourceMap;
    private final WriteTracker writes;
    private final IdentityHashMap<NodeSite, Optional<LinkedVariable>> targets = new IdentityHashMap<>();

    RewriteWatcher(LiveAgent agent, SourceMap sourceMap, WriteTracker writes) {
        this.agent = agent;
        this.sourceMap = sourceMap;
        this.writes = writes;
    }

    void succeeded(NodeSite site) {
        if (site.node().is(TreeNodes.SET)) {
            targets.computeIfAbsent(site, this::targetOf)
                    .ifPresent(variable -> writes.noteRewrite(agent, variable, () -> rewriteBy(site)));
        }
    }

    /** Setting a constant again surprises nobody, so that is left out. */
    private Optional<LinkedVariable> targetOf(NodeSite site) {
        Map<String, Expr> values = sourceMap.checked(site.node()).values();
        Expr value = values.get("Value");
        if (value == null || value instanceof Expr.Constant) {
            return Optional.empty();
        }
        return Optional.ofNullable(values.get("Variable"))
                .map(variable -> sourceMap.programs().link(variable, site))
                .filter(LinkedVariable.class::isInstance)
                .map(LinkedVariable.class::cast);
    }

    private WriteTracker.Rewrite rewriteBy(NodeSite site) {
        VariableWrite write = new VariableWrite(
                sourceMap.label(site.node()),
                sourceMap.keyOf(site.node()),
                agent.simulation().ticks());
        return new WriteTracker.Rewrite(write, sourceMap.elementOf(site.node()).value("Value"));
    }
}
