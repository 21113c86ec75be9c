package dev.wits.debug.watch;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.Entry;
import dev.wits.protocol.message.FailureCause;
import dev.wits.protocol.message.NodeState.Status;
import dev.wits.runtime.engine.CallFrame;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Notes, for one agent, the transition that leads to each state, and which branch each branch takes over from. */
final class EntryTracker {
    private final LiveAgent agent;
    private final SourceMap sourceMap;
    private final AgentWatch watch;

    /** By the machine's frame. */
    private final IdentityHashMap<CallFrame, Step> steps = new IdentityHashMap<>();

    /** By the frame, and then the node that chooses. */
    private final IdentityHashMap<CallFrame, Map<CompiledNode, Choice>> choices = new IdentityHashMap<>();

    /** The transitions that a machine takes together, which are several only in parallel states. */
    private static final class Step {
        final List<Taken> transitions = new ArrayList<>();
        boolean hasEntered;
    }

    private record Taken(Element source, Entry entry) {}

    /** The branch that ran last, and one that has started and has yet to show that it will run. */
    private static final class Choice {
        @Nullable
        Task holder;

        long heldAt;

        @Nullable
        Task newcomer;
    }

    EntryTracker(LiveAgent agent, SourceMap sourceMap, AgentWatch watch) {
        this.agent = agent;
        this.sourceMap = sourceMap;
        this.watch = watch;
    }

    /** A transition is about to fire, so its guard's values are still those that it saw. */
    void taking(NodeSite site) {
        Element transition = sourceMap.elementOf(site.node());
        if (transition.value("To").isEmpty()) {
            return;
        }
        Step step = steps.get(site.frame());
        if (step == null || step.hasEntered) {
            step = new Step();
            steps.put(site.frame(), step);
        }
        Element source = transition.parent().orElseThrow();
        String how = "was entered by the transition from " + NodeIndex.label(source) + " to " + transition.value("To")
                + triggerOf(transition, source);
        FailureCause guard = watch.why(true, site, "When").orElse(null);
        step.transitions.add(new Taken(source, new Entry(now(), how, sourceMap.keyOf(site.node()), guard)));
    }

    private static String triggerOf(Element transition, Element source) {
        if (!transition.value("Event").isEmpty()) {
            return ", on the event `" + transition.value("Event") + "`";
        }
        if (!transition.value("On").isEmpty()) {
            return ", when the work of " + NodeIndex.label(source) + " ended in " + transition.value("On");
        }
        return transition.value("After").isEmpty() ? "" : ", after `" + transition.value("After") + "`";
    }

    void entered(NodeSite site) {
        if (SourceMap.isMachine(site)) {
            steps.remove(site.frame());
            return;
        }
        Step step = steps.get(site.frame());
        if (step == null) {
            String machine = sourceMap.label(site.node().definition());
            watch.noteOf(site).entry = new Entry(now(), "was entered when " + machine + " started", null, null);
            return;
        }
        step.hasEntered = true;
        List<Element> around = sourceMap.elementOf(site.node()).outwards().toList();
        watch.noteOf(site).entry = step.transitions.stream()
                .max(Comparator.comparingLong(taken ->
                        taken.source().outwards().filter(around::contains).count()))
                .orElseThrow()
                .entry();
    }

    void starting(Task node) {
        Choice choice = choiceOver(node);
        if (choice == null) {
            return;
        }
        choice.newcomer = node;
        // A choice that has not been made for a while begins afresh.
        Task holder = choice.heldAt >= watch.tickBefore() ? choice.holder : null;
        if (!node.equals(holder)) {
            watch.noteOf(node.site()).entry = holder == null ? null : takeOver(node.site(), holder.site());
        }
    }

    private Entry takeOver(NodeSite branch, NodeSite holder) {
        NodeTracker before = watch.noteOf(holder);
        Status ending = before.ending();
        String outcome = ending == Status.SUCCESS
                ? ", which had succeeded"
                : ending == Status.FAILURE ? ", which had failed" : "";
        Optional<FailureCause> stopped = Optional.ofNullable(ending == null ? null : before.cause());
        FailureCause reason = watch.why(true, branch, "When")
                .or(() -> watch.why(true, branch, "While"))
                .or(() -> stopped)
                .orElse(null);
        String how = "took over from " + sourceMap.label(holder.node()) + outcome;
        return new Entry(now(), how, sourceMap.keyOf(holder.node()), reason);
    }

    void ticked(Task node, boolean runsOn) {
        Choice choice = choiceOver(node);
        if (choice == null) {
            return;
        }
        if (runsOn && (choice.holder == null || node.equals(choice.newcomer))) {
            choice.holder = node;
        }
        if (node.equals(choice.holder)) {
            choice.heldAt = agent.simulation().ticks();
        }
        choice.newcomer = null;
    }

    private @Nullable Choice choiceOver(Task node) {
        CompiledNode parent = node.site().node().parent().orElse(null);
        if (parent == null || !parent.type().has(Trait.CHOOSES)) {
            return null;
        }
        return choices.computeIfAbsent(node.site().frame(), unused -> new HashMap<>())
                .computeIfAbsent(parent, unused -> new Choice());
    }

    /** The key of an element without an Id may be another's in the new files, and is then left out. */
    @Nullable
    Entry afterReload(@Nullable Entry entry, SourceMap old) {
        if (entry == null || entry.node() == null) {
            return entry;
        }
        Element was = old.index().find(entry.node()).orElse(null);
        Element is = sourceMap.index().find(entry.node()).orElse(null);
        boolean isSame = was != null
                && is != null
                && (!is.value("Id").isEmpty()
                        || Stream.of("To", "Event", "On", "When", "While")
                                .allMatch(name -> was.value(name).equals(is.value(name))));
        return isSame ? entry : new Entry(entry.tick(), entry.how(), null, entry.reason());
    }

    private long now() {
        return agent.simulation().ticks();
    }
}
