package dev.wits.runtime.engine.job;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledBehavior;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.event.EventConsumer;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One use of a {@code Run} with an expression. It links each job when that is first run, and loads it into the agent's
 * arrays. Sites that never run at once share a lane, and a lane has one job loaded at a time.
 */
public abstract class JobSite {
    public final LinkedJob owner;
    public final NodeSite run;

    /** Every behaviour that is given as a value. A job is known by its place here, its choice. */
    public final List<CompiledBehavior> behaviors;

    /** The first of two ints of the agent: the number of the site that has the lane, or 0, and its choice. */
    public final int lane;

    /** The index of its task. */
    final int index;

    /** Its place among its owner's sites, from 1. */
    private final int number;

    /** For each choice, the job or the fault that running it gives. */
    private final AtomicReferenceArray<@Nullable Object> linked;

    /** Where each job's nodes start in a trace, once that has been asked. */
    volatile int @Nullable [] traceOffsets;

    protected JobSite(NodeSite run, int index, int lane, List<CompiledBehavior> behaviors) {
        this.owner = run.frame().job();
        this.run = run;
        this.index = index;
        this.lane = lane;
        this.behaviors = behaviors;
        this.number = owner.sites.size() + 1;
        this.linked = new AtomicReferenceArray<>(behaviors.size());
    }

    /** Links a job, or throws the {@link FaultException} that says why it cannot run here. */
    protected abstract LinkedJob link(int choice);

    /** Returns the choice of the behaviour that has a name, or -1 for null. A name that is no job is a fault. */
    public abstract int choiceOf(@Nullable String behavior);

    /** Returns every wait and machine that any job has. */
    public abstract List<EventConsumer> possibleListeners();

    private Object linked(int choice) {
        Object known = linked.get(choice);
        return known != null ? known : linkOnce(choice);
    }

    private synchronized Object linkOnce(int choice) {
        if (linked.get(choice) == null) {
            try {
                linked.set(choice, link(choice));
            } catch (FaultException refusal) {
                linked.set(choice, refusal);
            }
        }
        return requireNonNull(linked.get(choice));
    }

    public final boolean canRun(int choice) {
        return choice >= 0 && choice < behaviors.size() && linked(choice) instanceof LinkedJob;
    }

    /** Returns its job that an agent has loaded, if any. Its owner must be loaded. */
    public final @Nullable LinkedJob loaded(LiveAgent agent) {
        return agent.ints[lane] == number ? (LinkedJob) linked.get(agent.ints[lane + 1]) : null;
    }

    private @Nullable LinkedJob loadedInLane(LiveAgent agent) {
        return agent.ints[lane] == 0
                ? null
                : owner.sites.get(agent.ints[lane] - 1).loaded(agent);
    }

    /** Loads a job, unless it is loaded, and parks the one that had the lane. */
    public final LinkedJob load(LiveAgent agent, int choice) {
        if (!(linked(choice) instanceof LinkedJob job)) {
            throw (FaultException) linked(choice);
        }
        LinkedJob before = loadedInLane(agent);
        if (before != job) {
            if (before != null) {
                if (before.roots()[0].isRunning(agent)) {
                    throw new IllegalStateException("Two jobs that share a lane are running at once");
                }
                before.park(agent);
            }
            agent.ints[lane] = number;
            agent.ints[lane + 1] = choice;
            job.load(agent);
        }
        return job;
    }

    /** Returns the choices that an agent has parked, or has parked a job inside. */
    public final BitSet remembered(LiveAgent agent) {
        BitSet choices = new BitSet();
        for (ParkedJob parked = ParkedJob.firstOf(agent); parked != null; parked = parked.next) {
            for (LinkedJob job = parked.job; job.site != null; job = job.site.owner) {
                if (job.site == this) {
                    choices.set(job.choice);
                }
            }
        }
        return choices;
    }

    /** Returns the choices that the keys of a save may be about. A key holds those of its node and of all its calls. */
    public final BitSet namedIn(Collection<String> keys) {
        String call = " < " + NodeSite.keyOf(run.frame().caller(), run.node()) + " : ";
        List<String> inside = keys.stream().filter(key -> key.contains(call)).toList();
        BitSet choices = new BitSet();
        for (int choice = 0; choice < behaviors.size(); choice++) {
            String definition = behaviors.get(choice).definition().key();
            choices.set(choice, inside.stream().anyMatch(key -> key.contains(definition)) && canRun(choice));
        }
        return choices;
    }

    /** Visits the job that is loaded here, and some others, each of which is loaded for just that long. */
    public final void visit(LiveAgent agent, BitSet choices, Consumer<LinkedJob> visitor) {
        LinkedJob loaded = loaded(agent);
        if (loaded != null) {
            visitor.accept(loaded);
            choices.clear(loaded.choice);
        }
        choices.stream().forEach(choice -> visitAside(agent, choice, visitor));
    }

    /** The job that has the lane may be running, so it is copied out of the way whole, and not parked. */
    private void visitAside(LiveAgent agent, int choice, Consumer<LinkedJob> visitor) {
        int[] ints = agent.ints;
        long[] longs = agent.longs;
        Object[] refs = agent.refs;
        int[] intsBefore = ints.clone();
        Object[] before = {intsBefore, longs.clone(), refs.clone()};
        LinkedJob displaced = loadedInLane(agent);
        agent.ints[lane] = 0;
        LinkedJob job = load(agent, choice);
        try {
            visitor.accept(job);
        } finally {
            job.park(agent);
            // The arrays may have grown for the visit.
            System.arraycopy(agent.ints, 0, ints, 0, ints.length);
            System.arraycopy(agent.longs, 0, longs, 0, longs.length);
            System.arraycopy(agent.refs, 0, refs, 0, refs.length);
            agent.ints = ints;
            agent.longs = longs;
            agent.refs = refs;
            System.arraycopy(intsBefore, lane, ints, lane, 2);
            if (displaced != null) {
                displaced.anyLoaded(agent, JobSite::putBack, before);
            }
        }
    }

    private static boolean putBack(LinkedJob job, LiveAgent agent, Object[] before) {
        job.memory().copy(before, new Object[] {agent.ints, agent.longs, agent.refs});
        return false;
    }

    /**
     * Passes what a loop has to say on to the waits in its jobs, as if each were a child. Those of a parked job count too,
     * since one may have taken an event earlier in the round.
     *
     * @param event the one whose {@link EventConsumer#keepSpan} is returned, or null to begin a round
     */
    public final long tellWaits(LiveAgent agent, @Nullable Event event, long since, boolean innermost) {
        LinkedJob loaded = loaded(agent);
        long span = loaded == null ? 0 : tell(loaded, true, agent, event, since, innermost);
        for (ParkedJob parked = ParkedJob.firstOf(agent); parked != null; parked = parked.next) {
            LinkedJob job = parked.job;
            if (!job.listeners.isEmpty() && serves(job, false) && !job.isLoaded(agent)) {
                job.memory().exchange(agent, parked);
                span = Math.max(span, tell(job, false, agent, event, since, innermost && serves(job, true)));
                job.memory().exchange(agent, parked);
            }
        }
        return span;
    }

    /** Tells whether a job is inside it with no machine between them or, if that is asked, with no loop either. */
    private boolean serves(LinkedJob job, boolean withNoLoop) {
        for (JobSite at = job.site; at != null; at = at.owner.site) {
            if (at == this) {
                return true;
            }
            Object task = at.owner.nodes.get(at.index - at.owner.firstIndex);
            if (!(withNoLoop ? at.owner.unlooped : at.owner.listeners).contains(task)) {
                return false;
            }
        }
        return false;
    }

    private static long tell(
            LinkedJob job, boolean isLoaded, LiveAgent agent, @Nullable Event event, long since, boolean innermost) {
        long span = 0;
        for (int i = 0; i < job.listeners.size(); i++) {
            EventConsumer listener = job.listeners.get(i);
            boolean inNoLoop = innermost && i < job.unlooped.size();
            // The jobs inside a parked one are parked too, and are told in their turn.
            if (!isLoaded && listener.runsJobs()) {
                continue;
            }
            if (event == null && inNoLoop) {
                listener.beginRound(agent);
            } else if (event != null && listener.listensFor(event)) {
                span = Math.max(span, listener.keepSpan(agent, event, since, inNoLoop));
            }
        }
        return span;
    }
}
