package dev.wits.testkit;

import dev.wits.program.catalogue.Definitions;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LinkedBehavior;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.NodeObserver;
import dev.wits.runtime.engine.observe.SimulationObserver;
import dev.wits.schema.compiler.Compilation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The decisions that an agent has made, for {@code <ExpectDecision>}. To take the same alternative as the last time is no
 * new decision, so their number does not depend on how long anything takes.
 */
final class DecisionLog implements NodeObserver, SimulationObserver {
    /** More than any file could expect, so that a long {@code Advance} cannot fill the memory. */
    private static final int MOST = 100_000;

    private final Compilation sources;
    private final IdentityHashMap<NodeSite, Optional<Alternative>> alternatives = new IdentityHashMap<>();
    private final Map<LinkedBehavior, Boolean> choosing = new HashMap<>();
    private final Set<Alternative> inTick = new LinkedHashSet<>();

    /** What each chooser took when it last took anything. */
    private final Map<String, Set<Alternative>> standing = new HashMap<>();

    private final List<String> unread = new ArrayList<>();

    DecisionLog(Compilation sources) {
        this.sources = sources;
    }

    /** Returns those that have been made and not yet expected, oldest first. Whoever expects them takes them out. */
    List<String> unread() {
        return unread;
    }

    private Optional<Alternative> at(LiveAgent agent, NodeSite site) {
        return alternatives.computeIfAbsent(
                site,
                unused -> Alternative.at(site, choosing.computeIfAbsent(agent.program(), Alternative::anyIn), sources));
    }

    @Override
    public @Nullable Status ticking(LiveAgent agent, Task node) {
        at(agent, node.site()).ifPresent(inTick::add);
        return null;
    }

    /** A branch that fails was only tried, and so was all inside it. */
    @Override
    public void ticked(LiveAgent agent, Task node, Status status) {
        if (status == Status.FAILURE) {
            at(agent, node.site())
                    .ifPresent(failed -> inTick.removeIf(other -> other.equals(failed) || other.isInside(failed)));
        } else if (status == Status.RUNNING) {
            node.activeParts(agent).forEach(part -> taking(agent, part));
        }
    }

    @Override
    public void entered(LiveAgent agent, NodeSite state, int index) {
        if (!state.node().is(Definitions.MACHINE)) {
            taking(agent, state);
        }
    }

    @Override
    public void taking(LiveAgent agent, NodeSite part) {
        if (Alternative.isPart(part.node())) {
            at(agent, part).ifPresent(inTick::add);
        }
    }

    @Override
    public void afterTick() {
        List<Alternative> outermostFirst = inTick.stream()
                .sorted(Comparator.comparingInt(taken -> taken.around().size()))
                .toList();
        for (Alternative taken : outermostFirst) {
            if (!standing.getOrDefault(taken.chooser(), Set.of()).contains(taken)) {
                // What is chosen inside it is news again.
                standing.values().forEach(earlier -> earlier.removeIf(inner -> inner.isInside(taken)));
                if (unread.size() < MOST) {
                    unread.add(taken.word());
                }
            }
        }
        standing.putAll(inTick.stream().collect(Collectors.groupingBy(Alternative::chooser, Collectors.toSet())));
        inTick.clear();
    }
}
