package dev.wits.runtime.engine;

import dev.wits.program.expression.Variable;
import dev.wits.runtime.Status;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A behaviour with all its calls expanded: one graph of nodes that any number of agents share. */
public final class LinkedBehavior {
    private final Task root;
    private final Rounds rounds;
    private final Frame frame;
    private final List<Task> nodes;
    private final @Nullable Cell[] shared;
    private final List<Configuration> machines;
    private final List<Cell> facts;
    private final Store template;
    private final boolean endsForGood;
    private final int intCount;
    private final int[] parents;
    private final List<Keeper.Entry> entries;
    private @Nullable Map<String, Keeper.Entry> kept;

    /**
     * Makes a program.
     *
     * @param nodes in the order of their numbers
     * @param parents the number of the node that each node runs inside, or -1
     * @param shared the blackboard variables that its agents have, by their numbers in the library
     */
    public LinkedBehavior(
            Task root,
            Rounds rounds,
            Frame frame,
            List<Task> nodes,
            List<Integer> parents,
            @Nullable Cell[] shared,
            List<Configuration> machines,
            Collection<Cell> facts,
            Layout layout) {
        this.facts = List.copyOf(facts);
        this.parents = parents.stream().mapToInt(Integer::intValue).toArray();
        this.entries = List.copyOf(layout.kept);
        this.root = root;
        this.rounds = rounds;
        this.frame = frame;
        this.endsForGood = frame.machine() != null;
        this.nodes = List.copyOf(nodes);
        this.shared = shared.clone();
        this.machines = List.copyOf(machines);
        this.template = layout.template();
        this.intCount = layout.intCount();
    }

    public String name() {
        return frame.behavior().name();
    }

    public Task root() {
        return root;
    }

    /** Ticks the root, which starts again at once if it ends while events are left for it. */
    Status tick(LiveAgent agent) {
        if (endsForGood || !rounds.open(agent)) {
            return root.tick(agent);
        }
        try {
            Status status = root.tick(agent);
            while (status != Status.RUNNING && rounds.beginExtraRound(agent)) {
                status = root.tick(agent);
            }
            return status;
        } finally {
            rounds.close(agent, true);
        }
    }

    /** Returns whether any of its waits or transitions could take an event. */
    boolean listensFor(Event event) {
        return rounds.listensFor(event);
    }

    /** Returns the frame of the behaviour that the agent was spawned with. */
    public Frame frame() {
        return frame;
    }

    /** Returns every node, parents first. An element that is reached by several calls has a node for each. */
    public List<Task> nodes() {
        return nodes;
    }

    /** Returns each use of a state machine in it, outermost first. */
    public List<Configuration> machines() {
        return machines;
    }

    /** Returns the table of each kind of fact that it uses. */
    public List<Cell> facts() {
        return facts;
    }

    /** A finished root starts again on the next tick, unless it is a machine. */
    boolean endsForGood() {
        return endsForGood;
    }

    /** Returns a blackboard variable by its number in the library, or null if these agents lack it. */
    public @Nullable Cell shared(int number) {
        return shared[number];
    }

    List<Cell> sharedIn(Variable.Home home) {
        return Arrays.stream(shared)
                .filter(cell -> cell != null && cell.home() == home)
                .toList();
    }

    int parentOf(Task task) {
        return parents[task.index()];
    }

    /** Returns what a save holds of its nodes, by key. The keys are worked out for the first save. */
    synchronized Map<String, Keeper.Entry> kept() {
        if (kept == null) {
            kept = new LinkedHashMap<>();
            for (Keeper.Entry entry : entries) {
                kept.put(entry.key(), entry);
            }
        }
        return kept;
    }

    Store template() {
        return template;
    }

    int[] newInts() {
        return new int[intCount];
    }

    /** Makes an agent's memory for this program, keeping the blackboard values that it had under another. */
    Store inherit(LinkedBehavior previous, Store old) {
        Store fresh = new Store(0, 0);
        fresh.become(template);
        for (int number = 0; number < shared.length; number++) {
            Cell from = previous.shared[number];
            Cell to = shared[number];
            if (from != null && to != null && to.home() == Variable.Home.AGENT) {
                to.slot().copy(fresh, from.slot(), old);
            }
        }
        return fresh;
    }
}
