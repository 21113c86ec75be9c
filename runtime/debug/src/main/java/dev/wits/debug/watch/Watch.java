package dev.wits.debug.watch;

import dev.wits.program.CompiledNode;
import dev.wits.program.Planning;
import dev.wits.protocol.message.Cause;
import dev.wits.protocol.message.Mind;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.NodeState.Status;
import dev.wits.protocol.message.Tape;
import dev.wits.protocol.message.VariableState;
import dev.wits.runtime.engine.LinkedBehavior;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Planned;
import dev.wits.runtime.engine.Rejection;
import dev.wits.runtime.engine.Site;
import dev.wits.runtime.engine.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** All that is noted of one agent, for as long as it is watched and runs the same program. */
final class Watch {
    final LinkedBehavior program;
    final Variables variables;
    final Decisions decisions;
    final Searches searches;
    final Trail trail = new Trail();

    private final LiveAgent agent;
    private final Atlas atlas;
    private final Writes writes;
    private final PendingEvents pending;
    private final IdentityHashMap<Site, Note> notes = new IdentityHashMap<>();
    private final IdentityHashMap<Site, Map<String, Clause>> clauses = new IdentityHashMap<>();
    private final List<Note> listed = new ArrayList<>();
    private final Map<CompiledNode, Cause> failures = new HashMap<>();
    private final Map<Task, String> excuses = new HashMap<>();
    private long tick;
    private long tickBefore;
    private boolean reported;

    Watch(LiveAgent agent, Atlas atlas, Writes writes) {
        this.agent = agent;
        this.atlas = atlas;
        this.writes = writes;
        this.pending = new PendingEvents(agent);
        this.program = agent.program();
        this.variables = new Variables(agent, atlas, writes);
        this.decisions = new Decisions(atlas);
        this.searches = new Searches(atlas);
        this.tick = agent.simulation().ticks();
        for (Task node : program.nodes()) {
            if (node.isRunning(agent)) {
                noteOf(node.site()).findRunning(tick);
                node.activeParts(agent).forEach(part -> noteOf(part).findRunning(tick));
                if (node instanceof Planned) {
                    searches.begin(node, tick);
                }
            }
        }
    }

    /** Says that the agent is being ticked, which not every agent is in every tick. */
    void wake() {
        if (tick != agent.simulation().ticks()) {
            tickBefore = tick;
            tick = agent.simulation().ticks();
        }
    }

    void start(Site site) {
        wake();
        noteOf(site).start(tick);
    }

    void end(Site site, Status status) {
        Cause cause = failures.isEmpty() ? null : failures.remove(site.node());
        if (cause == null && status == Status.FAILURE) {
            cause = whyFalse(site, "That").orElse(null);
        }
        noteOf(site).end(status, cause, agent.simulation().ticks(), tickBefore);
    }

    /** Gives the reason for the ending that an element is about to have. */
    void explain(CompiledNode element, String reason) {
        failures.put(element, new Cause(reason, null));
    }

    /** Keeps the reason that the game's code gives, for the node that is at work. */
    void excuse(String reason) {
        Task node = trail.innermost();
        if (node != null) {
            excuses.put(node, reason);
        }
    }

    /** An action may give a reason and then go on after all, or have a fault, which says more. */
    void settleExcuse(Task node, boolean failed) {
        String reason = excuses.isEmpty() ? null : excuses.remove(node);
        if (reason != null && failed) {
            failures.putIfAbsent(node.site().node(), new Cause(reason, null));
        }
    }

    void heldBack(Site site, String attribute) {
        wake();
        failures.remove(site.node());
        String written = atlas.elementOf(site.node()).value(attribute);
        Cause cause = switch (attribute) {
            case "After" -> new Cause("It fires once, `" + written + "` after its state was entered", null);
            case "Cooldown" -> new Cause("It is cooling down, for `" + written + "` after it last ended", null);
            default -> whyFalse(site, attribute).orElseThrow();
        };
        noteOf(site).refuse(cause, tick, tickBefore);
    }

    /** Notes why a planner passed a part over, or has failed, while the variables are still as it imagined them. */
    void reject(Site part, Site culprit, Rejection why) {
        Supplier<String> reason = () -> {
            Optional<Cause> clause = switch (why) {
                case GUARD -> Optional.ofNullable(noteOf(culprit).cause());
                case CHECK -> whyFalse(culprit, "That");
                case OUT_OF_REACH -> whyOutOfReach(culprit.node());
                default -> Optional.empty();
            };
            return clause.map(Cause::text).orElseGet(() -> why.about(culprit.node()));
        };
        if (part.node().parent().isEmpty()) {
            explain(part.node(), "It has no plan. " + reason.get());
        } else {
            searches.reject(part.node(), culprit.node(), reason);
        }
    }

    private Optional<Cause> whyOutOfReach(CompiledNode goal) {
        return goal.parent()
                .map(planner -> Planning.beyondEffects(planner, goal))
                .filter(variables -> !variables.isEmpty())
                .map(variables -> variables.stream()
                        .map(variable -> "`" + variable.name() + "`")
                        .collect(Collectors.joining(" or ")))
                .map(names -> new Cause(Rejection.OUT_OF_REACH.about(goal) + ". No step's effects set " + names, null));
    }

    Optional<Cause> whyFalse(Site site, String attribute) {
        Map<String, Clause> known = clauses.computeIfAbsent(site, unused -> new HashMap<>());
        if (!known.containsKey(attribute)) {
            Optional.ofNullable(atlas.checked(site.node()).values().get(attribute))
                    .ifPresent(test -> known.put(
                            attribute,
                            new Clause(
                                    test,
                                    atlas.elementOf(site.node())
                                            .attribute(attribute)
                                            .orElseThrow()
                                            .value(),
                                    expr -> atlas.programs().link(expr, site))));
        }
        return Optional.ofNullable(known.get(attribute)).map(clause -> clause.whyFalse(agent, writes));
    }

    private Note noteOf(Site site) {
        Note note = notes.get(site);
        if (note == null) {
            note = new Note(atlas.keyOf(site.node()), atlas.callsOf(site));
            notes.put(site, note);
        }
        if (!note.listed) {
            note.listed = true;
            listed.add(note);
        }
        return note;
    }

    /** Returns what has changed since the last call. */
    Mind news(@Nullable List<Tape> tapes) {
        searches.report(agent, (planner, plan) -> noteOf(planner).plan = plan);
        List<NodeState> nodes = new ArrayList<>();
        for (Note note : listed) {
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
        Mind mind = new Mind(
                agent.entity().id(),
                tick,
                !reported,
                nodes,
                changed,
                gone,
                decisions.news(tick),
                tapes,
                pending.news());
        reported = true;
        return mind;
    }
}
