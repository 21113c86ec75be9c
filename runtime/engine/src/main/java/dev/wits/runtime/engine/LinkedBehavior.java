package dev.wits.runtime.engine;

import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.event.EventConsumer;
import dev.wits.runtime.engine.event.LoopEvents;
import dev.wits.runtime.engine.job.LinkedJob;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Store;
import dev.wits.runtime.engine.state.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A behaviour with all its calls expanded: one graph of nodes that any number of agents share. */
public final class LinkedBehavior implements Cloneable {
    private final Task root;
    private final @Nullable Task sensors;
    private final LoopEvents loopEvents;
    private final @Nullable Value thinkEvery;

    /** Whether that is a range, which spreads agents by itself. */
    final boolean drawsItsPace;

    private final CallFrame frame;
    private final LinkedJob jobs;
    private final @Nullable LinkedVariable[] shared;
    private final List<LinkedVariable> facts;
    private final Store template;
    private final boolean endsForGood;
    private final int intCount;
    private SpawnedAs spawnedAs = SpawnedAs.NONE;

    /**
     * Takes what the linker has made.
     *
     * @param shared the blackboard variables that its agents have, by their numbers in the library
     */
    public LinkedBehavior(
            Task root,
            LoopEvents loopEvents,
            @Nullable Value thinkEvery,
            @Nullable LinkedVariable[] shared,
            Collection<LinkedVariable> facts) {
        this.jobs = root.site().frame().job();
        this.facts = List.copyOf(facts);
        this.root = root;
        int lastOutermost = jobs.parents.lastIndexOf(-1);
        this.sensors = lastOutermost == root.index() ? null : jobs.nodes.get(lastOutermost);
        this.loopEvents = loopEvents;
        this.thinkEvery = thinkEvery;
        this.frame = root.site().frame();
        this.drawsItsPace =
                frame.behavior().definition().find("ThinkEvery").orElse(null) instanceof Expr.RandomDuration;
        this.endsForGood = frame.machine() != null;
        this.shared = shared.clone();
        this.template = jobs.layout.template();
        this.intCount = jobs.layout.intCount();
    }

    public String name() {
        return frame.behavior().name();
    }

    public SpawnedAs spawnedAs() {
        return spawnedAs;
    }

    /** Returns a copy that shares all its nodes, by which an archetype's agents know it with no field of their own. */
    public LinkedBehavior copyFor(SpawnedAs archetype) {
        try {
            LinkedBehavior copy = (LinkedBehavior) clone();
            copy.spawnedAs = archetype;
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    public Task root() {
        return root;
    }

    /** Returns the time that its agents want between their turns, if it says. */
    @Nullable
    Value thinkEvery() {
        return thinkEvery;
    }

    /** Ticks its sensors, and then the root, which starts again at once if it ends while events are left for it. */
    Status tick(LiveAgent agent) {
        if (sensors != null) {
            sensors.tick(agent);
        }
        if (!endsForGood) {
            return loopEvents.tickInRounds(agent);
        }
        Status status = root.tick(agent);
        if (status != Status.RUNNING) {
            abort(agent);
        }
        return status;
    }

    /** Ends all that an agent is running of it. */
    public void abort(LiveAgent agent) {
        root.abortForGood(agent);
        if (sensors != null) {
            sensors.abortForGood(agent);
        }
    }

    /** Returns whether any of its waits or transitions could take an event. */
    public boolean listensFor(Event event) {
        return loopEvents.listensFor(event)
                || (sensors instanceof EventConsumer listener && listener.listensFor(event));
    }

    /** Returns the frame of the behaviour that the agent was spawned with. */
    public CallFrame frame() {
        return frame;
    }

    /** Returns its nodes outside any job, which hold its jobs. */
    public LinkedJob jobs() {
        return jobs;
    }

    /** Returns those nodes, and one use of each that a job has. An element that several calls reach has a node for each. */
    public List<Task> possibleNodes() {
        List<Task> nodes = new ArrayList<>(jobs.nodes);
        jobs.samples.forEach(sample -> nodes.addAll(sample.nodes));
        return nodes;
    }

    /** Returns the table of each kind of fact that it uses. */
    public List<LinkedVariable> facts() {
        return facts;
    }

    /** A finished root starts again on the next tick, unless it is a machine. */
    public boolean endsForGood() {
        return endsForGood;
    }

    /** Returns a blackboard variable by its number in the library, or null if these agents lack it. */
    public @Nullable LinkedVariable shared(int number) {
        return shared[number];
    }

    public List<LinkedVariable> sharedIn(Variable.Home home) {
        return Arrays.stream(shared)
                .filter(cell -> cell != null && cell.home() == home)
                .toList();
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
            LinkedVariable from = previous.shared[number];
            LinkedVariable to = shared[number];
            if (from != null && to != null && to.home() == Variable.Home.AGENT) {
                to.slot().copy(fresh, from.slot(), old);
            }
        }
        return fresh;
    }
}
