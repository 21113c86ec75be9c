package dev.wits.runtime.engine;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.TreeNodes;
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
    /**
     * Each has two flags in an agent's ints. With the first alone it is running; with both, it counts as running but
     * is due to start again; and with the second alone it is suspended.
     */
    public static final int PER_WORD = Integer.SIZE / 2;

    protected final Task[] children;

    private final NodeSite site;
    private final int index;
    private final int runningWord;
    private final int runningBit;
    private final int suspendedBit;
    private final int bothBits;
    private final @Nullable Value when;
    private final @Nullable Value during;
    private final boolean guarded;
    private final StartDraws draws;
    private final Task[] onExit;

    /** The nodes directly inside it: its children, and those in its parts. */
    private Task[] inside;

    private boolean ticked;
    private boolean holdsResumable;
    private boolean brief;
    private boolean drawing;
    private boolean stopping;

    protected Task(TaskContext basis) {
        this.children = basis.children().toArray(Task[]::new);
        this.site = basis.site();
        this.index = basis.index();
        this.runningWord = basis.runningWord();
        this.runningBit = 1 << (2 * (index % PER_WORD));
        this.suspendedBit = runningBit << 1;
        this.bothBits = runningBit | suspendedBit;
        this.inside = children;
        this.when = basis.when();
        this.during = basis.during();
        this.guarded = when != null || during != null;
        this.draws = basis.draws();
        this.onExit = basis.onExit().toArray(Task[]::new);
    }

    /**
     * Notes what its ticks can leave out. The linker calls it once the node is made.
     *
     * @param within its children, and then the nodes in its parts
     * @param isTicked false for a part of a planner, which never runs although the steps in it do
     */
    public final void seal(List<Task> within, boolean isTicked) {
        inside = within.size() == children.length ? children : within.toArray(Task[]::new);
        ticked = isTicked;
        holdsResumable = site.node().is(TreeNodes.RESUMABLE) || site.node().runsAJob();
        for (Task inner : inside) {
            holdsResumable |= inner.holdsResumable;
        }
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

    /**
     * Lets go of what others may need while it is suspended. It takes that back in {@link #run}, since {@link #stop}
     * may come first.
     */
    protected void release(LiveAgent agent) {}

    /** Moves its clocks on by the microseconds for which it was suspended. */
    protected void postpone(LiveAgent agent, long micros) {}

    /** Returns the nodes directly inside it that are suspended and woken along with it. */
    protected Task[] inside(LiveAgent agent) {
        return inside;
    }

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
    protected boolean outlivesReloads(LiveAgent agent) {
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
            goesOn = mayGoOn && ((neverStopped && outlivesReloads(agent)) || resume(agent));
        } catch (Throwable thrown) {
            agent.report(site.node(), thrown);
        }
        agent.ints[runningWord] |= goesOn ? runningBit : bothBits;
        return goesOn;
    }

    public final boolean isRestarting(LiveAgent agent) {
        return flags(agent) == bothBits;
    }

    public final boolean isSuspended(LiveAgent agent) {
        return flags(agent) == suspendedBit;
    }

    /** Marks it as suspended, and does nothing else. */
    public final void markSuspended(LiveAgent agent) {
        setFlags(agent, suspendedBit);
    }

    /** Returns whether it can stay suspended while its parent does not run. */
    public final boolean isChildOfResumable() {
        return site.node().parent().orElse(site.node()).is(TreeNodes.RESUMABLE);
    }

    private int flags(LiveAgent agent) {
        return agent.ints[runningWord] & bothBits;
    }

    private void setFlags(LiveAgent agent, int flags) {
        agent.ints[runningWord] = (agent.ints[runningWord] & ~bothBits) | flags;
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

    /** Returns a number that no other node of its program has. It counts up through a job, parents first. */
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
        boolean fresh = flags(agent) != runningBit;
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

    /** Aborts it if it is running or suspended, innermost nodes first. */
    public final void abort(LiveAgent agent) {
        if (isRestarting(agent)) {
            setFlags(agent, 0);
        } else if (flags(agent) != 0) {
            interruptChildren(agent);
            end(agent, Ending.ABORT);
            Notify.aborted(agent, this);
        }
    }

    /** Passes its own abort on to its children. */
    protected void interruptChildren(LiveAgent agent) {
        abortChildren(agent);
    }

    /** Aborts it, and also all that is suspended inside it. It is for nodes whose state is about to be thrown away. */
    public final void abortForGood(LiveAgent agent) {
        endSuspended(agent);
        abort(agent);
    }

    /** Returns whether work may stay suspended inside it after it has ended. */
    public final boolean holdsResumable() {
        return holdsResumable;
    }

    /** Ends the child of each {@code Resumable} inside it, whether or not that is running. */
    protected void endSuspended(LiveAgent agent) {
        if (holdsResumable) {
            for (Task inner : inside(agent)) {
                inner.endSuspended(agent);
            }
        }
    }

    /**
     * Suspends it if it is running, innermost nodes first. The game's own code knows nothing of that, so it is aborted
     * and left due to start again.
     */
    public final void suspend(LiveAgent agent) {
        boolean underWay = flags(agent) == runningBit;
        if (underWay && isTheGames()) {
            abort(agent);
            setFlags(agent, bothBits);
            return;
        }
        if (underWay || !ticked) {
            for (Task inner : inside(agent)) {
                inner.suspend(agent);
            }
        }
        if (underWay) {
            markSuspended(agent);
            try {
                release(agent);
            } catch (Throwable thrown) {
                agent.report(site.node(), thrown);
            }
            Notify.suspended(agent, this);
        }
    }

    /** Has it run on if it is suspended, as if so many microseconds had not passed. */
    public final void wake(LiveAgent agent, long micros) {
        if (isSuspended(agent)) {
            setFlags(agent, runningBit);
            postpone(agent, micros);
            Notify.woken(agent, this);
        } else if (ticked) {
            return;
        }
        for (Task inner : inside(agent)) {
            inner.wake(agent, micros);
        }
    }

    protected void abortChildren(LiveAgent agent) {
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
        setFlags(agent, runningBit);
        if (drawing) {
            draws.draw(agent);
        }
        Notify.starting(agent, this);
    }

    private void end(LiveAgent agent, Ending ending) {
        setFlags(agent, 0);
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
