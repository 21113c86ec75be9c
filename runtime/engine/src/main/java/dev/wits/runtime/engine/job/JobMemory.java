package dev.wits.runtime.engine.job;

import static dev.wits.runtime.engine.state.StoreLayout.INTS;
import static dev.wits.runtime.engine.state.StoreLayout.LONGS;
import static dev.wits.runtime.engine.state.StoreLayout.REFS;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.Store;
import dev.wits.runtime.engine.state.StoreLayout;
import java.util.Arrays;
import java.util.Objects;

/** The stretch of an agent's arrays that one job uses. It moves what lasts between runs into and out of a {@link ParkedJob}. */
final class JobMemory {
    private final LinkedJob job;
    private final int[] start;
    private final int[] end;

    /** The stretch as it is at first. Its ints are zero. */
    private final Store template;

    private final int[] lastingInts;
    private final int[] lastingLongs;
    private final int[] lastingRefs;

    JobMemory(LinkedJob job, boolean allLasts) {
        StoreLayout layout = job.layout;
        this.job = job;
        this.start = layout.start();
        this.end = layout.end();
        this.template = layout.template();
        this.lastingInts = layout.lasting(INTS, allLasts);
        this.lastingLongs = layout.lasting(LONGS, allLasts);
        this.lastingRefs = layout.lasting(REFS, allLasts);
    }

    /** Writes the job over whatever is in its stretch. */
    void load(LiveAgent agent) {
        makeRoom(agent);
        Arrays.fill(agent.ints, start[INTS], end[INTS], 0);
        System.arraycopy(template.longs, 0, agent.longs, start[LONGS], template.longs.length);
        System.arraycopy(template.refs, 0, agent.refs, start[REFS], template.refs.length);
        ParkedJob parked = ParkedJob.of(agent, job);
        if (parked != null) {
            exchange(agent, parked);
        }
    }

    /** Takes what lasts out of its stretch. A job that has nothing to remember costs nothing from then on. */
    void park(LiveAgent agent) {
        ParkedJob parked = ParkedJob.of(agent, job);
        if (parked == null && remembersAnything(agent)) {
            parked = new ParkedJob(agent, job, lastingInts.length + lastingLongs.length, lastingRefs.length);
        }
        if (parked != null) {
            exchange(agent, parked);
        }
        Arrays.fill(agent.refs, start[REFS], end[REFS], null);
    }

    private boolean remembersAnything(LiveAgent agent) {
        boolean differs = false;
        for (int index : lastingInts) {
            differs |= agent.ints[index] != 0;
        }
        for (int index : lastingLongs) {
            differs |= agent.longs[index] != template.longs[index - start[LONGS]];
        }
        for (int index : lastingRefs) {
            differs |= !Objects.equals(template.refs[index - start[REFS]], agent.refs[index]);
        }
        return differs;
    }

    /** Swaps what lasts between the agent's arrays and the parked job. Doing so twice changes nothing. */
    void exchange(LiveAgent agent, ParkedJob parked) {
        makeRoom(agent);
        int at = 0;
        for (int index : lastingInts) {
            long held = parked.longs[at];
            parked.longs[at++] = agent.ints[index];
            agent.ints[index] = (int) held;
        }
        for (int index : lastingLongs) {
            long held = parked.longs[at];
            parked.longs[at++] = agent.longs[index];
            agent.longs[index] = held;
        }
        for (int i = 0; i < lastingRefs.length; i++) {
            Object held = parked.refs[i];
            parked.refs[i] = agent.refs[lastingRefs[i]];
            agent.refs[lastingRefs[i]] = held;
        }
    }

    /** Copies its stretch from one agent's ints, longs and refs to another's. */
    void copy(Object[] from, Object[] to) {
        for (int array = 0; array < from.length; array++) {
            System.arraycopy(from[array], start[array], to[array], start[array], end[array] - start[array]);
        }
    }

    /** The arrays never shrink, so that going back to a larger job allocates nothing. */
    private void makeRoom(LiveAgent agent) {
        if (agent.ints.length < end[INTS]) {
            agent.ints = Arrays.copyOf(agent.ints, end[INTS]);
        }
        if (agent.longs.length < end[LONGS]) {
            agent.longs = Arrays.copyOf(agent.longs, end[LONGS]);
        }
        if (agent.refs.length < end[REFS]) {
            agent.refs = Arrays.copyOf(agent.refs, end[REFS]);
        }
    }
}
