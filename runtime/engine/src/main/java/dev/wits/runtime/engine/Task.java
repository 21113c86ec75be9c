package dev.wits.runtime.engine;

import dev.wits.program.CompiledNode;
import dev.wits.runtime.Ending;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.state.Value;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A linked node, shared by every agent that runs its program. This class owns starting, ending, aborting, guards,
 * faults and the observer's hooks, so a subclass says only what its kind of node does.
 */
public abstract class Task {
    /** Each has two flags in an agent's ints: running, and restored but due to start again. */
    public static final int PER_WORD = Integer.SIZE / 2;

    protected final Task[] children;

    private final NodeSite site;
    private final int index;
    private final int runningWord;
    private final int runningBit;
    private final int restartingBit;
    private final @Nullable Value when;
    private final @Nullable Value during;
    private final boolean guarded;
    private final StartDraws draws;
    private final Task[] onExit;

    private boolean brief;
    private boolean drawing;
    private boolean stopping;

    protected Task(TaskContext basis) {
        this.children = basis.children().toArray(Task[]::new);
        this.site = basis.site();
        this.index = basis.index();
        this.runningWord = basis.runningWord();
        this.runningBit = 1 << (2 * (index % PER_WORD));
        this.restartingBit = runningBit << 1;
        this.when = basis.when();
        this.during = basis.during();
        this.guarded = when != null || during != null;
        this.draws = basis.draws();
        this.onExit = basis.onExit().toArray(Task[]::new);
    }

    /** Notes what its ticks can leave out. The linker calls it once the node is made. */
    public final void seal() {
        drawing = !draws.isEmpty();
        stopping = hasStop();
        brief = isBrief() && !drawing && onExit.length == 0;
    }

    /** Returns true if {@link #run} is all there is to it: it never gives Running, and has no start or stop. */
    protected boolean isBrief() {
        return false;
    }

    /** May return false if {@link #stop} does nothing, which saves the call. */
    protected boolean hasStop() {
        return true;
    }

    /** Prepares the agent's state for a fresh run. */
    protected void start(LiveAgent agent) {}

    /** Does one tick's work. A node that ends while children run must call {@link #abortChildren}. */
    protected abstract Status run(LiveAgent agent);

    /** Called exactly once for each start, after the children have ended. */
    protected void stop(LiveAgent agent, Ending ending) {}

    /** Returns whether the state that a save has given it makes sense for the files as they now are. */
    public boolean fits(LiveAgent agent) {
        return true;
    }

    /** Called in place of {@link #start} when it is restored while running. Returns false to start again. */
    protected boolean resume(LiveAgent agent) {
        return true;
    }

    /** Returns the elements of its children, by which a save knows them. */
    protected final List<CompiledNode> childElements() {
        CompiledNode[] elements = new CompiledNode[children.length];
        Arrays.setAll(elements, i -> children[i].site.node());
        return List.of(elements);
    }

    /** Returns whether it runs the game's code, which may have read its settings when it started. */
    public boolean isTheGames() {
        return false;
    }

    /** Returns whether the game's own side of it goes on through a reload, without being asked to {@link #resume}. */
    protected boolean outlivesReloads() {
        return isTheGames();
    }

    /**
     * Marks it as running after a restore, and returns whether it goes on rather than starts again.
     *
     * @param neverStopped whether the game's own side of it is still there, as it is after a reload
     */
    public final boolean restore(LiveAgent agent, boolean mayGoOn, boolean neverStopped) {
        boolean goesOn = false;
        try {
            goesOn = mayGoOn && ((neverStopped && outlivesReloads()) || resume(agent));
        } catch (Throwable thrown) {
            agent.report(site.node(), thrown);
        }
        agent.ints[runningWord] |= goesOn ? runningBit : runningBit | restartingBit;
        return goesOn;
    }

    public final boolean isRestarting(LiveAgent agent) {
        return (agent.ints[runningWord] & restartingBit) != 0;
    }

    /** Returns the states, or the option, that it is in just now. It is for tools, and allocates. */
    public List<NodeSite> activeParts(LiveAgent agent) {
        return List.of();
    }

    public final NodeSite site() {
        return site;
    }

    /** Returns the name by which a save knows it. */
    public final String key() {
        return NodeSite.keyOf(site.frame().caller(), site.node());
    }

    /** Returns its place in {@link LinkedBehavior#nodes()}. */
    public final int index() {
        return index;
    }

    public final boolean isRunning(LiveAgent agent) {
        return (agent.ints[runningWord] & runningBit) != 0;
    }

    public final Status tick(LiveAgent agent) {
        if (!guarded || ((isRunning(agent) || allows(when, "When", agent)) && allows(during, "While", agent))) {
            return tickPastGuards(agent);
        }
        abort(agent);
        Notify.refused(agent, this);
        return Status.FAILURE;
    }

    /** Checks both guards, for a parent that must know before it ticks. */
    public final boolean guardsHold(LiveAgent agent) {
        boolean allowed = allows(when, "When", agent) && allows(during, "While", agent);
        if (!allowed) {
            Notify.refused(agent, this);
        }
        return allowed;
    }

    /** Ticks it once its guards are known to hold. */
    public final Status tickPastGuards(LiveAgent agent) {
        return brief && agent.observers == null ? runBriefly(agent) : tickInFull(agent);
    }

    /** Nobody can see a brief node run, so it need not be marked as running. */
    private Status runBriefly(LiveAgent agent) {
        try {
            return run(agent);
        } catch (Throwable thrown) {
            agent.report(site.node(), thrown);
            return Status.FAILURE;
        }
    }

    private Status tickInFull(LiveAgent agent) {
        boolean fresh = (agent.ints[runningWord] & (runningBit | restartingBit)) != runningBit;
        if (fresh) {
            begin(agent);
        }
        if (agent.observers != null) {
            Status forced = agent.observers.ticking(agent, this);
            if (forced != null) {
                return endAs(forced, fresh, agent);
            }
        }
        Status status;
        try {
            if (fresh) {
                start(agent);
            }
            status = run(agent);
        } catch (Throwable thrown) {
            agent.report(site.node(), thrown);
            abortChildren(agent);
            status = Status.FAILURE;
        }
        if (status != Status.RUNNING) {
            end(agent, status == Status.SUCCESS ? Ending.SUCCESS : Ending.FAILURE);
        }
        Notify.ticked(agent, this, status);
        return status;
    }

    /** Ends it with a result that a debugger has forced. What has not started is not stopped. */
    private Status endAs(Status forced, boolean fresh, LiveAgent agent) {
        if (fresh) {
            agent.ints[runningWord] &= ~runningBit;
            runAll(onExit, agent);
        } else {
            abortChildren(agent);
            end(agent, forced == Status.SUCCESS ? Ending.SUCCESS : Ending.FAILURE);
        }
        Notify.ticked(agent, this, forced);
        return forced;
    }

    /** Aborts it if it is running, innermost nodes first. */
    public final void abort(LiveAgent agent) {
        if (isRestarting(agent)) {
            agent.ints[runningWord] &= ~(runningBit | restartingBit);
        } else if (isRunning(agent)) {
            abortChildren(agent);
            end(agent, Ending.ABORT);
            Notify.aborted(agent, this);
        }
    }

    protected final void abortChildren(LiveAgent agent) {
        for (Task child : children) {
            child.abort(agent);
        }
    }

    private boolean allows(@Nullable Value guard, String attribute, LiveAgent agent) {
        if (holds(guard, agent)) {
            return true;
        }
        Notify.heldBack(agent, site, attribute);
        return false;
    }

    /** Evaluates a test, where a fault counts as false and no test as true. */
    protected final boolean holds(@Nullable Value test, LiveAgent agent) {
        try {
            return test == null || test.bool(agent);
        } catch (Throwable thrown) {
            agent.report(site.node(), thrown);
            return false;
        }
    }

    /** Runs instant nodes in order. One's failure does not stop the next. */
    public static void runAll(Task[] instant, LiveAgent agent) {
        for (Task node : instant) {
            node.tick(agent);
            node.abort(agent);
        }
    }

    private void begin(LiveAgent agent) {
        agent.ints[runningWord] = (agent.ints[runningWord] | runningBit) & ~restartingBit;
        if (drawing) {
            draws.draw(agent);
        }
        Notify.starting(agent, this);
    }

    private void end(LiveAgent agent, Ending ending) {
        agent.ints[runningWord] &= ~runningBit;
        try {
            if (stopping) {
                stop(agent, ending);
            }
        } catch (Throwable thrown) {
            agent.report(site.node(), thrown);
        }
        runAll(onExit, agent);
    }
}
