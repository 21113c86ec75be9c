package dev.wits.debug.watch;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.expression.Expr;
import dev.wits.protocol.message.AgentUpdate;
import dev.wits.protocol.message.FailureCause;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.NodeState.Status;
import dev.wits.protocol.message.TickRecord;
import dev.wits.protocol.message.VariableState;
import dev.wits.runtime.engine.LinkedBehavior;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.PlannerView;
import dev.wits.runtime.engine.observe.Rejection;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.schema.check.PlanSubject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that is noted of one agent, for as long as it is watched and runs the same program. */
final class AgentWatch {
    final LinkedBehavior program;
    final VariableWatcher variables;
    final DecisionTracker decisions;
    final PlanTracker searches;
    final EntryTracker entries;
    final TickStack stack = new TickStack();

    private final LiveAgent agent;
    private final SourceMap sourceMap;
    private final WriteTracker writes;
    private final RewriteWatcher rewrites;
    private final PendingEvents pending;
    private final IdentityHashMap<NodeSite, NodeTracker> notes = new IdentityHashMap<>();
    private final IdentityHashMap<NodeSite, Map<String, GuardExplainer>> clauses = new IdentityHashMap<>();
    private final List<NodeTracker> listed = new ArrayList<>();
    private final Map<CompiledNode, FailureCause> failures = new HashMap<>();
    private final Map<Task, String> excuses = new HashMap<>();
    private long tick;
    private long tickBefore;
    private boolean reported;

    AgentWatch(LiveAgent agent, SourceMap sourceMap, WriteTracker writes) {
        this.agent = agent;
        this.sourceMap = sourceMap;
        this.writes = writes;
        this.rewrites = new RewriteWatcher(agent, sourceMap, writes);
        this.pending = new PendingEvents(agent);
        this.program = agent.program();
        this.variables = new VariableWatcher(agent, sourceMap, writes);
        this.decisions = new DecisionTracker(sourceMap, agent.simulation().space);
        this.searches = new PlanTracker(sourceMap);
        this.entries = new EntryTracker(agent, sourceMap, this);
        this.tick = agent.simulation().ticks();
        for (Task node : agent.nodes()) {
            if (node.isSuspended(agent)) {
                notesWithParts(node).forEach(note -> note.findSuspended(tick));
            } else if (node.isRunning(agent) && !node.isRestarting(agent)) {
                notesWithParts(node).forEach(note -> note.findRunning(tick));
                if (node instanceof PlannerView) {
                    searches.begin(node, tick, false);
                }
            }
        }
    }

    /** Keeps what a reload has left as it was: since when and why things run, and how the work of each active state ended. */
    void goOnFrom(AgentWatch old) {
        Map<List<Object>, NodeTracker> before = new HashMap<>();
        old.notes.values().forEach(note -> before.put(note.identity(), note));
        Set<CompiledNode> running = notes.keySet().stream().map(NodeSite::node).collect(Collectors.toSet());
        for (Task node : agent.nodes()) {
            NodeSite site = node.site();
            boolean isWorkOfActiveState = site.node()
                    .parent()
                    .filter(work -> work.is(MachineParts.DO))
                    .flatMap(CompiledNode::parent)
                    .filter(state -> state.is(MachineParts.STATE) && running.contains(state))
                    .isPresent();
            NodeTracker ended = isWorkOfActiveState ? before.get(newNote(site).identity()) : null;
            if (ended != null && ended.ending() != null) {
                noteOf(site);
            }
        }
        for (NodeTracker note : notes.values()) {
            Optional.ofNullable(before.get(note.identity())).ifPresent(note::goOnFrom);
            note.entry = entries.afterReload(note.entry, old.sourceMap);
        }
        tick = old.tick;
        tickBefore = old.tickBefore;
    }

    /** Returns the tick before the agent's latest. */
    long tickBefore() {
        return tickBefore;
    }

    /** Says that the agent is being ticked, which not every agent is in every tick. */
    void wake() {
        if (tick != agent.simulation().ticks()) {
            tickBefore = tick;
            tick = agent.simulation().ticks();
        }
    }

    void start(NodeSite site) {
        wake();
        noteOf(site).start(tick);
    }

    void end(NodeSite site, Status status) {
        FailureCause cause = failures.isEmpty() ? null : failures.remove(site.node());
        if (cause == null && status == Status.FAILURE) {
            cause = whyFalse(site, "That").orElse(null);
        }
        if (status == Status.SUCCESS) {
            rewrites.succeeded(site);
        }
        noteOf(site).end(status, cause, agent.simulation().ticks(), tickBefore);
    }

    void suspend(Task node) {
        notesWithParts(node)
                .forEach(note ->
                        note.end(Status.SUSPENDED, null, agent.simulation().ticks(), tickBefore));
    }

    void goOn(Task node) {
        notesWithParts(node).forEach(note -> note.wake(agent.simulation().ticks()));
    }

    /** Returns the notes of a node, and of its active states, option or parts of a plan. */
    private Stream<NodeTracker> notesWithParts(Task node) {
        return Stream.concat(Stream.of(node.site()), node.activeParts(agent).stream())
                .map(this::noteOf);
    }

    /** Gives the reason for the ending that an element is about to have. */
    void explain(CompiledNode element, String reason) {
        failures.put(element, new FailureCause(reason, null));
    }

    /** Keeps the reason that the game's code gives, for the node that is at work. */
    void excuse(String reason) {
        Task node = stack.innermost();
        if (node != null) {
            excuses.put(node, reason);
        }
    }

    /** Takes back the latest reason, which a filter gave for one candidate, and not for its node. */
    @Nullable
    String takeExcuse() {
        return excuses.isEmpty() ? null : excuses.remove(stack.innermost());
    }

    /** An inverted filter lets through what it has given a reason for, so with one there, the reason may be another filter's. */
    void ruledOut(CompiledNode filter, MutableTarget candidate) {
        String reason = takeExcuse();
        boolean isItsOwn =
                reason != null && filter.parent().orElseThrow().parts().stream().noneMatch(each -> each.flag("Invert"));
        decisions.ruledOut(filter, candidate, isItsOwn ? reason : null);
    }

    /** An action may give a reason and then go on after all, or have a fault, which says more. */
    void settleExcuse(Task node, boolean failed) {
        String reason = excuses.isEmpty() ? null : excuses.remove(node);
        if (reason != null && failed) {
            failures.putIfAbsent(node.site().node(), new FailureCause(reason, null));
        }
    }

    void heldBack(NodeSite site, String attribute) {
        wake();
        failures.remove(site.node());
        String written = sourceMap.elementOf(site.node()).value(attribute);
        FailureCause cause = switch (attribute) {
            case "After" -> new FailureCause("It fires once, `" + written + "` after its state was entered", null);
            case "Cooldown" -> new FailureCause("It is cooling down, for `" + written + "` after it last ended", null);
            default -> whyFalse(site, attribute).orElseThrow();
        };
        noteOf(site).refuse(cause, tick, tickBefore);
    }

    /** Notes why a planner passed a part over, or has failed, while the variables are still as it imagined them. */
    void reject(NodeSite part, NodeSite culprit, Rejection why) {
        Supplier<String> reason = () -> {
            Optional<FailureCause> clause = switch (why) {
                case GUARD -> Optional.ofNullable(noteOf(culprit).cause());
                case CHECK -> whyFalse(culprit, "That");
                case OUT_OF_REACH -> whyOutOfReach(culprit.node());
                default -> Optional.empty();
            };
            return clause.map(FailureCause::text).orElseGet(() -> why.about(culprit.node()));
        };
        if (part.node().parent().isEmpty() && why != Rejection.PAUSED) {
            explain(part.node(), "It has no plan. " + reason.get());
        } else {
            searches.reject(part.node(), culprit.node(), reason);
        }
    }

    private Optional<FailureCause> whyOutOfReach(CompiledNode goal) {
        return goal.parent()
                .map(planner -> PlanSubject.beyondEffects(planner, goal))
                .filter(subjects -> !subjects.isEmpty())
                .map(subjects -> subjects.stream()
                        .map(subject -> subject.describe(name -> "`" + name + "`"))
                        .collect(Collectors.joining(" or ")))
                .map(names -> new FailureCause(
                        Rejection.OUT_OF_REACH.about(goal) + ". No step's effects set " + names, null));
    }

    Optional<FailureCause> whyFalse(NodeSite site, String attribute) {
        return why(false, site, attribute);
    }

    /** Explains how a test has just come out, unless the element has no such attribute. */
    Optional<FailureCause> why(boolean outcome, NodeSite site, String attribute) {
        Map<String, GuardExplainer> known = clauses.computeIfAbsent(site, unused -> new HashMap<>());
        Expr test = known.containsKey(attribute)
                ? null
                : sourceMap.checked(site.node()).values().get(attribute);
        if (test != null) {
            String text = sourceMap
                    .elementOf(site.node())
                    .attribute(attribute)
                    .orElseThrow()
                    .value();
            known.put(
                    attribute,
                    new GuardExplainer(test, text, expr -> sourceMap.programs().link(expr, site)));
        }
        return Optional.ofNullable(known.get(attribute)).map(clause -> clause.why(outcome, agent, writes));
    }

    NodeTracker noteOf(NodeSite site) {
        NodeTracker note = notes.get(site);
        if (note == null) {
            note = newNote(site);
            notes.put(site, note);
        }
        if (!note.listed) {
            note.listed = true;
            listed.add(note);
        }
        return note;
    }

    private NodeTracker newNote(NodeSite site) {
        return new NodeTracker(sourceMap.keyOf(site.node()), sourceMap.callsOf(site));
    }

    /** Returns what has changed since the last call. */
    AgentUpdate news(@Nullable List<TickRecord> tapes) {
        searches.report(agent, (planner, plan) -> noteOf(planner).plan = plan);
        List<NodeState> nodes = new ArrayList<>();
        for (NodeTracker note : listed) {
            NodeState state = note.news(tick);
            if (state != null) {
                nodes.add(state);
            }
            note.listed = note.repeats();
        }
        listed.removeIf(note -> !note.listed);
        List<VariableState> changed = new ArrayList<>();
        List<String> gone = new ArrayList<>();
        variables.report(changed, gone);
        boolean whole = !reported;
        reported = true;
        long id = agent.entity().id();
        return new AgentUpdate(id, tick, whole, nodes, changed, gone, decisions.news(tick), tapes, pending.news());
    }
}
